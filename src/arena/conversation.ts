import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type Child, describeEnding, type Ending } from "../system/child.ts";
import { grouped } from "../text/counts.ts";
import { BotFault, type FaultKind } from "./bot-fault.ts";

/** Extra time for the first answer, so that an interpreter or a compiler can start. */
const START_MS = 10_000;
/** How long a bot may run on after its input ends, to save what it has learnt. */
const EXIT_GRACE_MS = 1000;
const MAX_UNREAD_CHARACTERS = 100_000;

/** What to tell a bot's author. */
interface Advice {
  readonly whenLate: string;
  /** For a process that ends without ever having answered. */
  readonly whenSilent?: string;
}

/** Questions and answers, a line each, with one process. Any fault ends that process. */
export class Conversation {
  readonly #child: Child;
  readonly #advice: Advice;
  #unread = "";
  #lastAnswer: string | undefined;
  #ending: Ending | undefined;
  #wake = (): void => {};

  constructor(child: Child, answers: Readable, advice: Advice) {
    this.#child = child;
    this.#advice = advice;
    answers.setEncoding("utf8").on("data", (text: string) => {
      if (this.#unread.length > MAX_UNREAD_CHARACTERS) void child.stop();
      else this.#unread += text;
      this.#wake();
    });
    void child.ended.then((ending) => {
      this.#ending = ending;
      this.#wake();
    });
  }

  get isOver(): boolean {
    return this.#ending !== undefined;
  }

  tell(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** The line that answers the message. Blank lines do not count. */
  async ask(message: object, limitMs: number): Promise<string> {
    const isFirst = this.#lastAnswer === undefined;
    // Taken as the answer, a stray line would put every later one out of step.
    if (!isFirst && this.#unread.trim() !== "") {
      const advice =
        "Answer place and move with one line each, over with none, and print the rest to standard error";
      throw await this.stopWithFault("malformed", `it wrote without being asked. ${advice}`, this.#unread);
    }
    this.tell(message);

    let isLate = false;
    const flagAsLate = (): void => {
      isLate = true;
      this.#wake();
    };
    // An answer that is already in the pipe is read first, in case it was this process that was held up.
    const timer = setTimeout(() => setImmediate(flagAsLate), limitMs + (isFirst ? START_MS : 0));
    try {
      for (;;) {
        const answer = this.#takeLine();
        if (answer !== undefined) return answer;
        if (this.#unread.length > MAX_UNREAD_CHARACTERS) {
          const reason = `it flooded its output with over ${grouped(MAX_UNREAD_CHARACTERS)} characters and no answer`;
          throw await this.stopWithFault("malformed", reason, this.#unread);
        }
        if (this.#ending) throw await this.#crashFault(this.#ending);
        if (isLate) throw await this.#lateFault(limitMs, isFirst);
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }

  /** Throws if the process ends within that time. */
  async requireRunningFor(ms: number): Promise<void> {
    const ending = await this.#endingWithin(ms);
    if (ending) throw await this.#crashFault(ending);
  }

  /** A fault in the last answer, after which the process may go on. */
  blame(kind: FaultKind, reason: string): BotFault {
    return new BotFault(kind, reason, { said: this.#lastAnswer, errorTail: this.#child.errorTail });
  }

  /** Stops the process first, so that the fault can quote all of its standard error. */
  async stopWithFault(kind: FaultKind, reason: string, said = this.#lastAnswer): Promise<BotFault> {
    await this.#child.stop();
    return new BotFault(kind, reason, { said: said?.trim(), errorTail: this.#child.errorTail });
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    await this.#endingWithin(EXIT_GRACE_MS);
    await this.#child.stop();
  }

  async #endingWithin(ms: number): Promise<Ending | undefined> {
    const timer = new AbortController();
    const ending = await Promise.race([
      this.#child.ended,
      sleep(ms, undefined, timer).catch(() => undefined),
    ]);
    timer.abort();
    return ending;
  }

  #takeLine(): string | undefined {
    const [taken, line] = /^\s*(\S[^\n]*)\n/.exec(this.#unread) ?? [];
    if (taken === undefined) return undefined;
    this.#unread = this.#unread.slice(taken.length);
    this.#lastAnswer = line?.trimEnd();
    return this.#lastAnswer;
  }

  #crashFault(ending: Ending): Promise<BotFault> {
    const isSilent = this.#lastAnswer === undefined;
    const advice = isSilent && this.#advice.whenSilent ? `. ${this.#advice.whenSilent}` : "";
    const reason = `it ${describeEnding(ending)} before it answered${advice}`;
    return this.stopWithFault("crash", reason, this.#unread);
  }

  #lateFault(limitMs: number, isFirst: boolean): Promise<BotFault> {
    const limit = `${grouped(limitMs)} ms${isFirst ? `, and ${START_MS / 1000} s to start` : ""}`;
    const advice = this.#unread.trim() === "" ? this.#advice.whenLate : "An answer must end with a newline";
    return this.stopWithFault(
      "late",
      `it gave no answer within ${limit} (--move-time). ${advice}`,
      this.#unread,
    );
  }
}
