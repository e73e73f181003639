import { printable } from "../text/printable.ts";
import type { Output } from "./process-io.ts";

const MAX_LINES = 200;
const MAX_LINE_LENGTH = 500;

/** Passes on what bots print, as plain text, up to a limit that keeps it from burying the other output. */
export class BotLog {
  readonly #output: Output;
  #linesLeft = MAX_LINES;

  constructor(output: Output) {
    this.#output = output;
  }

  write(text: string): void {
    if (this.#linesLeft < 0 || text === "") return;
    const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
    const shown = lines.slice(0, this.#linesLeft).map((line) => printable(line.slice(0, MAX_LINE_LENGTH)));
    this.#linesLeft -= lines.length;
    if (this.#linesLeft < 0)
      shown.push(`The bots printed more than ${MAX_LINES} lines. The rest is left out.`);
    this.#output.write(`${shown.join("\n")}\n`);
  }
}
