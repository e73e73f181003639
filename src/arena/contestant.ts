import type { Move, Placement } from "../game/commands.ts";
import { GameError } from "../game/game-error.ts";
import type { GameView } from "../game/view.ts";
import { BotFault } from "./bot-fault.ts";
import type { BotKind } from "./bot-name.ts";

/** Built-in bots never wait, so a long game must pause now and then for Ctrl-C to be noticed. */
export const MOVES_BETWEEN_PAUSES = 200;

/** A bot of any kind, which plays one game at a time. Its faults are thrown as `BotFault`. */
export interface Contestant {
  readonly kind: BotKind;
  /** Starts the bot's process, unless it is running. The seed is for a level's or a module's `Random`. */
  beginGame(seed: string): Promise<void>;
  place(view: GameView): Promise<readonly Placement[] | "random">;
  move(view: GameView): Promise<Move>;
  endGame(view: GameView): void;
  /** Makes a fault of its last answer, which the rules have refused for that reason. */
  blame(reason: string): BotFault;
  close(): Promise<void>;
}

export interface ContestantOptions {
  /** For each answer of a module or a program. The levels bound their own work. */
  readonly moveTimeMs: number;
  /** Hears what a module prints, and what a program writes to standard error, in pieces. */
  onLog?(text: string): void;
}

/**
 * The fault behind an error in a bot's turn: either the bot's own, or an answer that the rules have refused.
 * Any other error is not the bot's doing, and is thrown on.
 */
export function faultOf(contestant: Contestant, error: unknown): BotFault {
  if (error instanceof BotFault) return error;
  if (error instanceof GameError) return contestant.blame(error.message);
  throw error;
}
