import type { GameView } from "../game/view.ts";

/** Names the socket on which a game's changes are told, in replies to `GET /games/{id}`. */
export const SOCKET_HEADER = "Battleship-Socket";

/** The words that travel on a socket. Neither they nor a `TurnPush` are secret, so a watcher needs no token. */
export const MESSAGES = { hello: "hello", changed: "changed", pong: "pong" } as const;

/** A watcher who connects with `turns=true` gets a `TurnPush` in place of `changed`, where there is one. */
export const TURNS_PARAMETER = "turns";

/** Tells of a change that began a turn or ended the game. It travels as JSON. */
export interface TurnPush {
  /** How many shots the game had before the change. They are left out of `game.shots`. */
  readonly after: number;
  /** A spectator's view. */
  readonly game: GameView;
}

/** Whether a turn began, or the game ended, between the other view and this one. */
export function isTurnAhead(view: GameView, other: GameView): boolean {
  if (other.status === "over") return false;
  return view.status === "over" || view.turnNumber > other.turnNumber;
}
