import type { Hint } from "../bots/hint.ts";
import type { BotLevel } from "../bots/levels.ts";
import type { Review } from "../bots/review/reviewed-shots.ts";
import type { Move, Placement, PlaceOptions, PlayerId } from "../game/commands.ts";
import { GameError } from "../game/game-error.ts";
import type { GameView } from "../game/view.ts";
import { ApiError } from "../protocol/api-error.ts";
import { ERROR_STATUSES } from "../protocol/error-codes.ts";

/** How to follow a game. */
export interface WatchOptions {
  /** Ends the watch, without an error. */
  readonly signal?: AbortSignal;
  /**
   * Called with the fault when the view may be stale and the watch is retrying, and with undefined once it recovers.
   */
  onTrouble?(fault: ApiError | undefined): void;
}

/**
 * One game from one seat, or as a spectator, in this process or on a server. A screen follows it with `watch`,
 * drafts a move with `MoveDraft`, and acts. Each action gives the view after it, with the built-in bots' answers.
 * A refusal is a `GameError` here and an `ApiError` from a server, with the same `code`.
 */
export interface GameClient {
  /** The present view. */
  view(): Promise<GameView>;
  /** The present view, and then a view after each change, until the signal or the loop ends it. */
  watch(options?: WatchOptions): AsyncIterable<GameView>;
  /** The time by the clock that deadlines go by, in milliseconds since 1970. */
  serverTime(): number;
  /** Seats a built-in bot. Only the host may. */
  addBot(level: BotLevel): Promise<GameView>;
  /** Places this seat's fleet, which is possible again until the start. */
  place(ships: readonly Placement[] | "random", options?: PlaceOptions): Promise<GameView>;
  /** Changes this seat's name, until the start. */
  rename(name: string): Promise<GameView>;
  /** Frees a seat before the start: your own, or as the host anyone's. Whoever leaves gets a spectator's view. */
  remove(player: PlayerId): Promise<GameView>;
  /** Lets newcomers join the lobby, or keeps them out. Only the host may. */
  setOpen(open: boolean): Promise<GameView>;
  /** Asks to take over from a host who has gone; or, as the host, turns such a claim down. */
  claimHost(): Promise<GameView>;
  /** Starts the game. Only the host may. */
  start(): Promise<GameView>;
  /** Makes this seat's move. */
  fire(move: Move): Promise<GameView>;
  /** Gives up, in or out of turn. */
  resign(): Promise<GameView>;
  /** The likeliest cell on the target's board; by default that of the next opponent afloat. */
  hint(target?: PlayerId): Promise<Hint>;
  /** Once the game is over: that player's ocean and the shots at it, as a scenario file. */
  scenarioOf(player: PlayerId): Promise<string>;
  /** Once the game is over: how much of that player's shooting was skill, and how much luck. */
  review(player: PlayerId): Promise<Review>;
}

/**
 * Says what to do after an action throws. `illegal`: correct it. `untimely`: wait for the next view. `temporary`: send
 * it again. Undefined if none of these would help.
 */
export function kindOfError(error: unknown): "illegal" | "untimely" | "temporary" | undefined {
  if (error instanceof ApiError && error.isTemporary) return "temporary";
  const status = statusOf(error);
  if (status === 409) return "untimely";
  return status === 400 || status === 422 ? "illegal" : undefined;
}

function statusOf(error: unknown): number | undefined {
  if (error instanceof GameError) return ERROR_STATUSES[error.code];
  return error instanceof ApiError ? error.status : undefined;
}
