import { EventEmitter, once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import { setTimeout as sleep, setImmediate as yieldToEvents } from "node:timers/promises";
import widthOf from "string-width";
import type { Screen } from "../game/drawing/grid-text.ts";
import { ANSI, PLAIN } from "../game/drawing/paint.ts";
import { GameError } from "../game/game-error.ts";
import type { ProcessIo } from "./process-io.ts";

/** The player has left: by `quit`, Ctrl-C or the end of input. It is no error. */
export class Quit extends Error {}

const QUIT_WORDS = /^(q|quit|exit)$/i;
const WINDOW_ROWS = { least: 10, most: 26 };
/** Titles, results, the prompt. */
const OTHER_ROWS = 12;
const CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J";
const CLEAR_LINE = "\r\x1b[K";
const CLEAR_BELOW = "\x1b[J";
const TOP_LEFT = "\x1b[H";

/** A conversation with a player, at a real terminal or through pipes. */
export class Terminal {
  /** Aborts, with `Quit`, when the player interrupts. */
  readonly signal: AbortSignal;
  readonly #io: ProcessIo;
  readonly #leaving = new AbortController();
  readonly #input = new EventEmitter();
  readonly #lines: string[] = [];
  #reader: Interface | undefined;
  #hasEnded = false;
  #hasRedrawn = false;
  /** The cursor stands in a line that a person may be typing. */
  #isAwaitingKeys = false;

  constructor(io: ProcessIo) {
    this.#io = io;
    this.signal = this.#leaving.signal;
    io.interruption().addEventListener("abort", () => this.#leaving.abort(new Quit()));
  }

  /** A person is looking at a screen that can be redrawn. */
  get isLive(): boolean {
    return Boolean(this.#io.stdout.isTTY) && this.#io.env.TERM !== "dumb";
  }

  get isInteractive(): boolean {
    return this.isLive && Boolean(this.#io.stdin.isTTY);
  }

  get screen(): Screen {
    const { stdout, env } = this.#io;
    const rows = Math.max(WINDOW_ROWS.least, Math.min(WINDOW_ROWS.most, (stdout.rows || 32) - OTHER_ROWS));
    const paint = this.isLive && !env.NO_COLOR ? ANSI : PLAIN;
    return { columns: (stdout.columns || 80) - 1, rows, paint, widthOf };
  }

  /** News that comes while a person types goes above their line. */
  say(...lines: readonly string[]): void {
    if (lines.length === 0) return;
    this.#io.stdout.write(`${this.#isAwaitingKeys ? CLEAR_LINE : ""}${lines.join("\n")}\n`);
    if (this.#isAwaitingKeys) this.#reader?.prompt(true);
  }

  /** Replaces the picture on a screen, and follows the last one in a pipe. */
  redraw(...lines: readonly string[]): void {
    const { stdout } = this.#io;
    if (!this.isLive) {
      this.say("", ...lines);
      return;
    }
    // What the screen held before is scrolled away, and not written over.
    const room = this.#hasRedrawn ? "" : "\n".repeat(stdout.rows ?? 0);
    this.#hasRedrawn = true;
    stdout.write(`${room}${TOP_LEFT}${lines.map((line) => `${CLEAR_LINE}${line}\n`).join("")}${CLEAR_BELOW}`);
  }

  /** Forgets what a person has typed for a question that is gone, or it would answer the next one. */
  dropTyping(): void {
    if (!this.isInteractive || this.#hasEnded) return;
    this.#lines.length = 0;
    if (!this.#reader?.line) return;
    for (const name of ["e", "u"]) this.#reader.write(null, { ctrl: true, name });
  }

  clear(): void {
    if (this.isLive) this.#io.stdout.write(CLEAR_SCREEN_AND_SCROLLBACK);
  }

  /** The next line, trimmed. Undefined if the signal aborts first. */
  async ask(prompt: string, withdrawal?: AbortSignal): Promise<string | undefined> {
    if (withdrawal?.aborted) return undefined;
    const reader = this.#open();
    if (this.isInteractive && !this.#hasEnded) {
      reader.setPrompt(prompt);
      reader.prompt(true);
    } else if (prompt) {
      this.say(prompt.trimEnd());
    }
    while (this.#lines.length === 0 && !this.#hasEnded) {
      reader.resume();
      await this.#untilInput(withdrawal);
      if (withdrawal?.aborted) return undefined;
    }
    const line = this.#lines.shift();
    if (line === undefined || QUIT_WORDS.test(line)) throw new Quit();
    return line;
  }

  /** Asks until `read` has an answer, or the signal aborts. Its refusals are told to the player, who may try again. */
  async askUntil<T>(
    prompt: () => string,
    read: (line: string) => Promise<T | undefined> | T | undefined,
    withdrawal?: AbortSignal,
  ): Promise<T | undefined> {
    for (;;) {
      await this.pause(0);
      const line = await this.ask(prompt(), withdrawal);
      if (line === undefined) return undefined;
      try {
        const answer = await read(line);
        if (answer !== undefined) return answer;
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        this.say(error.message);
      }
    }
  }

  /** What a person types before the signal aborts, if anything. Piped lines are left for the next question. */
  async listen(end: AbortSignal): Promise<string | undefined> {
    if (!this.isInteractive) return undefined;
    const line = await this.ask("", end);
    // What is half typed comes back with the next prompt.
    if (line === undefined) this.#io.stdout.write(CLEAR_LINE);
    return line;
  }

  /**
   * Even a pause of 0 ms yields to the event loop, so that a slow reader can catch up, and Ctrl-C or a closed pipe is
   * noticed.
   */
  async pause(ms: number): Promise<void> {
    const { signal } = this;
    const { stdout } = this.#io;
    if (stdout.writableNeedDrain) await this.waitFor(once(stdout, "drain", { signal }));
    await this.waitFor(ms > 0 ? sleep(ms, undefined, { signal }) : yieldToEvents(undefined, { signal }));
  }

  /** The outcome of the work; or `Quit`, as soon as the player interrupts. */
  waitFor<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const quit = (): void => reject(this.signal.reason);
      if (this.signal.aborted) quit();
      this.signal.addEventListener("abort", quit);
      work.then(resolve, reject).finally(() => this.signal.removeEventListener("abort", quit));
    });
  }

  /** Closes the terminal after a game, and says whether the player stayed to its end. */
  async run(game: Promise<unknown>): Promise<boolean> {
    try {
      await game;
      return true;
    } catch (error) {
      if (error instanceof Quit) return false;
      throw error;
    } finally {
      this.close();
    }
  }

  close(): void {
    this.#reader?.close();
    // An open pipe would keep the process alive.
    if (this.#reader && !this.isInteractive) this.#io.stdin.destroy();
  }

  #open(): Interface {
    if (this.#reader) return this.#reader;
    const { stdin, stdout } = this.#io;
    const reader = createInterface({
      input: stdin,
      output: this.isInteractive ? stdout : undefined,
      historySize: 0,
    });
    reader.on("line", (line) => {
      this.#lines.push(line.trim());
      // A pipe may never end, so it is read only as fast as it is needed.
      if (!this.isInteractive) reader.pause();
      this.#input.emit("change");
    });
    reader.on("close", () => {
      this.#hasEnded = true;
      this.#input.emit("change");
    });
    reader.on("SIGINT", () => this.#leaving.abort(new Quit()));
    this.#reader = reader;
    return reader;
  }

  /** Ends early when the signal aborts. */
  async #untilInput(end: AbortSignal | undefined): Promise<void> {
    const wake = (): boolean => this.#input.emit("change");
    end?.addEventListener("abort", wake);
    this.#isAwaitingKeys = this.isInteractive;
    try {
      await this.waitFor(once(this.#input, "change", { signal: this.signal }));
    } finally {
      this.#isAwaitingKeys = false;
      end?.removeEventListener("abort", wake);
    }
  }
}
