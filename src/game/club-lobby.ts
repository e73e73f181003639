import type { GivenRating } from "./club-rating.ts";
import type { ChanceAndClock, Command } from "./commands.ts";
import type { Withdrawal } from "./departures.ts";
import type { GameEvent } from "./events.ts";
import { GameError } from "./game-error.ts";
import { begin, join } from "./lobby.ts";
import type { GameState, Player } from "./state.ts";
import { winWithout } from "./turns.ts";

const CLUB_PLAYERS = 2;
/** Each rating is recorded under the same player, so that it takes the place of the one before. */
const FIRST_TO_JOIN = "p1";

/** What a club decides for its games, and so is refused to the players. */
const LEFT_TO_THE_CLUB = new Set<Command["type"]>([
  "join",
  "rename",
  "remove",
  "setOpen",
  "claimHost",
  "start",
  "joinRematch",
]);

export function refuseInClub({ club }: { readonly club?: unknown }, command: Command["type"]): void {
  if (!club || !LEFT_TO_THE_CLUB.has(command)) return;
  const message =
    "A club seats this game's players and starts it. Ask the club for a game, or to stop waiting.";
  throw new GameError("club_game", message);
}

/** Once the second member arrives, both have the length of one turn to place their fleets. */
export function seatMember(
  state: GameState,
  { name, bot, order, membership }: Command & { type: "seatMember" },
  { now }: ChanceAndClock,
): GameEvent[] {
  const joined = { ...join(state, name, bot, order), membership };
  if (state.players.length + 1 < CLUB_PLAYERS) return [joined];
  const deadline = (now?.() ?? 0) + 1000 * (state.settings.secondsPerTurn ?? 0);
  return [joined, { type: "placingBegan", player: joined.player, deadline }];
}

export function checkPlacing(
  state: GameState,
  deadline: number,
  chanceAndClock: ChanceAndClock,
): GameEvent[] {
  const isTime = state.players.every(({ isReady }) => isReady) || (chanceAndClock.now?.() ?? 0) >= deadline;
  return isTime ? beginInClub(state, chanceAndClock) : [];
}

export function setRating({ players, winner, givenRating }: GameState, rating: GivenRating): GameEvent[] {
  const opener = players.find(({ id }) => id === FIRST_TO_JOIN);
  if (!opener || winner !== null || rating === givenRating) return [];
  return [{ type: "ratingSet", player: opener.id, rating }];
}

export function concede(
  state: GameState,
  player: Player,
  withdrawn: Withdrawal,
  chanceAndClock: ChanceAndClock,
): GameEvent[] {
  const win = winWithout(state, player);
  if (state.winner !== null || !win) return [];
  const start = state.turn ? [] : beginInClub(state, chanceAndClock);
  return [...start, { type: "resigned", player: player.id, withdrawn }, win];
}

/** A fleet that is handed out at the start does not show that its player has turned up. */
function beginInClub(state: GameState, chanceAndClock: ChanceAndClock): GameEvent[] {
  return begin(state, chanceAndClock).map((event) =>
    event.type === "placed" ? { ...event, assigned: true } : event,
  );
}
