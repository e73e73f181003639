// The first stage: text becomes lines.

import { SEPARATORS, withLineFeeds } from "./characters.ts";
import { type Line, lineOf, positionIn } from "./line.ts";

/** A longer line is read in pieces of this length, so that it needs no more memory than a short one. */
const PIECE_LENGTH = 32 * 1024;
const CTRL_Z = "\x1a";
/** More padding than this adds nothing to a record, and must not push the record's end out of its piece. */
const MAX_PADDING = 128;
const LONG_PADDING = new RegExp(`[${SEPARATORS}]{${MAX_PADDING},}|0{${MAX_PADDING},}`, "gu");

/** Text that was read without being split into lines. */
export interface Run {
  readonly length: number;
  readonly lineEnds: number;
  /** How many characters follow its last line end. */
  readonly columns: number;
}

interface LineReader {
  /** Returns how much of the text it has read. That matters for a cut line, whose rest starts the next piece. */
  read(line: Line): number;
  /** May take a run of the text from `at` on, before it is split. */
  takeRun(text: string, at: number, isLineStart: boolean): Run | undefined;
}

/** Cuts chunks of text into lines, and hands them on. */
export class LineSplitter {
  readonly #reader: LineReader;
  /** The start of a line whose end has not yet come. */
  #unread = "";
  #line = 1;
  #column = 1;
  /** Whether the rest of a very long line is of no interest, as in a comment. */
  #isSkipping = false;
  #isAfterCarriageReturn = false;

  constructor(reader: LineReader) {
    this.#reader = reader;
  }

  /** Whether all the text so far has been read. */
  get isIdle(): boolean {
    return this.#unread === "" && !this.#isSkipping;
  }

  get isAtLineStart(): boolean {
    return this.#column === 1;
  }

  push(chunk: string): void {
    if (chunk === "") return;
    const endsCrlf = this.#isAfterCarriageReturn && chunk.startsWith("\n");
    this.#isAfterCarriageReturn = chunk.endsWith("\r");
    let text = this.#unread + withLineFeeds(endsCrlf ? chunk.slice(1) : chunk);
    while (true) {
      text = this.#readWholeLines(text);
      if (text.length <= PIECE_LENGTH) break;
      text = this.#readPiece(text.slice(0, PIECE_LENGTH)) + text.slice(PIECE_LENGTH);
    }
    this.#unread = text;
  }

  end(): void {
    this.#readLine(this.#unread.endsWith(CTRL_Z) ? this.#unread.slice(0, -1) : this.#unread);
  }

  /** Counts the lines and columns of a run that was read elsewhere. */
  pass({ lineEnds, columns }: Run): void {
    this.#line += lineEnds;
    this.#column = (lineEnds > 0 ? 1 : this.#column) + columns;
  }

  /** Returns the text from the first line that is unfinished or very long. */
  #readWholeLines(text: string): string {
    let at = 0;
    while (true) {
      const run = this.#isSkipping ? undefined : this.#reader.takeRun(text, at, this.isAtLineStart);
      if (run) this.pass(run);
      at += run?.length ?? 0;
      const end = text.indexOf("\n", at);
      if (end < 0 || end - at > PIECE_LENGTH) return text.slice(at);
      this.#readLine(text.slice(at, end));
      at = end + 1;
    }
  }

  #readLine(text: string): void {
    if (text !== "" && !this.#isSkipping) this.#reader.read(this.#lineOf(text, false));
    this.#line++;
    this.#column = 1;
    this.#isSkipping = false;
  }

  /** Returns the end of the piece, which is still to be read. */
  #readPiece(typed: string): string {
    if (this.#isSkipping) return "";
    const piece = this.#lineOf(typed, true);
    const text = piece.text.replace(LONG_PADDING, (padding) => padding.slice(-MAX_PADDING));
    if (piece.isCut && text.length < PIECE_LENGTH / 2) return text;

    const line = { ...piece, text };
    const lengthRead = this.#reader.read(line);
    this.#isSkipping = !line.isCut || lengthRead >= text.length;
    this.#column = positionIn(line, lengthRead).column;
    return this.#isSkipping ? "" : text.slice(lengthRead);
  }

  #lineOf(text: string, isCut: boolean): Line {
    return lineOf(text, { line: this.#line, column: this.#column }, isCut);
  }
}
