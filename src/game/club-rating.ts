export const GAME_RATINGS = ["rated", "friendly", "no_show", "removed"] as const;

/**
 * Whether a club's game counts in its table, and if not, why.
 * - `rated`: it will count, or did.
 * - `friendly`: the pair has played all its games that count. The lobby says so once the opponent is known.
 * - `no_show`: it ended before both players had turned up, by placing a fleet or moving.
 * - `removed`: during the game a player was removed from the club, or started afresh.
 */
export type GameRating = (typeof GAME_RATINGS)[number];

/** The ratings that a club gives. Only the game itself can show a no-show. */
export type GivenRating = Exclude<GameRating, "no_show">;

/** As much of a game's state as decides its rating. */
interface RatedGame {
  readonly givenRating: GivenRating;
  readonly winner: string | null;
  readonly players: readonly { readonly hasTurnedUp: boolean }[];
}

/** The one rule for whether a club's game counts. Everything else reads its answer from the game's view. */
export function ratingOf({ givenRating, winner, players }: RatedGame): GameRating {
  if (givenRating !== "rated" || winner === null) return givenRating;
  return players.every(({ hasTurnedUp }) => hasTurnedUp) ? "rated" : "no_show";
}
