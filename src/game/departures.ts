// Why somebody is no longer in a game. The server records it, so that no screen has to guess.

const SEAT_ENDS = ["left", "removed", "replaced"] as const;

/**
 * Why a token no longer holds its seat.
 * - `left`: its holder gave the seat up, on any device.
 * - `removed`: the host freed the seat.
 * - `replaced`: in a club's game, the member has taken the seat with a newer token.
 */
type SeatEnd = (typeof SEAT_ENDS)[number];

export const DEPARTURES = ["left", "removed"] as const;

/** How a seat in a lobby was freed: by its player, or by the host. */
export type Departure = (typeof DEPARTURES)[number];

export const WITHDRAWALS = ["left", "removed", "afresh"] as const;

/** Why a club took a member out of a game: they left the club, were removed from it, or started afresh. */
export type Withdrawal = (typeof WITHDRAWALS)[number];

const SEAT_END_WORDS: Readonly<Record<SeatEnd, string>> = {
  left: "You have left this game.",
  removed: "The host has removed you from this game.",
  replaced: "Your seat has moved to your newest private link to the club.",
};

/** A game that was stored before reasons were kept has none, and a newer server may send one that is new. */
export function describeSeatEnd(reason: string | undefined): string {
  const known = SEAT_ENDS.find((end) => end === reason);
  return known ? SEAT_END_WORDS[known] : "You no longer have a seat in this game.";
}
