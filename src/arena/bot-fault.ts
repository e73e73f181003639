import { describeErrorTail } from "../system/child.ts";
import { clipped, printable } from "../text/printable.ts";

/** A bot is `unstartable` if it fails in any way before it has ever given a well-formed answer. */
export type FaultKind = "late" | "crash" | "malformed" | "illegal" | "unstartable";

/** What a bot left behind that may explain its fault. */
interface Traces {
  /** Its answer, or as much of one as it wrote. */
  readonly said?: string;
  readonly errorTail?: string;
}

const MAX_QUOTED_CHARACTERS = 200;

/** A fault of the bot itself. The message gives the reason. */
export class BotFault extends Error {
  readonly kind: FaultKind;
  readonly traces: Traces;

  constructor(kind: FaultKind, reason: string, traces: Traces = {}) {
    super(reason);
    this.kind = kind;
    this.traces = traces;
  }

  /** Lines that are safe to print. `where` reads like `at move 3 of game 7`. */
  describe(bot: string, where: string): string[] {
    const { said, errorTail = "" } = this.traces;
    const reason = this.message.replace(/[^.!?]$/, "$&.");
    return [
      `${bot} failed ${where}: ${reason}${said ? ` It said: ${clipped(said, MAX_QUOTED_CHARACTERS)}` : ""}`,
      ...describeErrorTail(errorTail),
    ].map(printable);
  }
}

/** Where in a run of games a fault happened, for `describe`. Move 0 is the time before the first move. */
export function atMoveOfGame(move: number, game: number): string {
  return `${move > 0 ? `at move ${move}` : "at the start"} of game ${game}`;
}
