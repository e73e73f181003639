/*
 * Reads a scenario in three stages:
 *
 *   1. `line-splitter.ts`  Text becomes lines, without their comments.
 *   2. `grammar/`          A line becomes words or cells, and then a label, a header or records. These are pure functions.
 *   3. `parser.ts`         A state machine takes the corner, the count, the ships, the shots and the answer.
 *
 * `mistakes/` checks what the grammar found, and words the refusals.
 * `fast-paths/` reads the commonest lines sooner and changes no outcome, so you need not open it to know what a file means.
 */

import { decoderFor } from "../../text/decoding.ts";
import { SCENARIO_LIMITS } from "../limits.ts";
import { ScenarioRefusal, tooLarge } from "../refusal.ts";
import { type Report, reportOn } from "../report.ts";
import { FastPaths } from "./fast-paths/fast-paths.ts";
import { HEAD_LENGTH, refuseUnlessText } from "./file-kind.ts";
import { nextWord } from "./grammar/fields.ts";
import { dialectOf, findCorner } from "./grammar/opening.ts";
import type { Line } from "./line.ts";
import { LineSplitter } from "./line-splitter.ts";
import { pastLimit } from "./mistakes/order.ts";
import type { ReaderOptions } from "./options.ts";
import { Parser } from "./parser.ts";

/** Enough for all the titles, the corner and the count, and ships to learn the dialect from. */
const OPENING_LINES = SCENARIO_LIMITS.titleLines + 40;

/**
 * Resolves a scenario from uncompressed bytes, in chunks of any size. Shots are fired as they are read and
 * then forgotten. Both methods throw `ScenarioRefusal`, after which the reader is spent.
 * Mistakes are gathered, so most refusals come only from `finish`.
 */
export class ScenarioReader {
  readonly #options: ReaderOptions;
  readonly #fastPaths = new FastPaths();
  readonly #splitter = new LineSplitter({
    read: (line) => this.#readLine(line),
    takeRun: (text, at, isLineStart) => this.#fastPaths.takeText(text, at, isLineStart),
  });
  /** The file's first bytes, held back until they can tell its kind and its encoding. */
  readonly #head = new Uint8Array(HEAD_LENGTH);
  #decoder: TextDecoder | undefined;
  #bytesRead = 0;
  /** The file's first lines, held back until they can tell where the corner is, and the dialect. */
  readonly #openingLines: Line[] = [];
  #parser: Parser | undefined;

  constructor(options: ReaderOptions = {}) {
    this.#options = options;
  }

  /** Keeps no reference to `chunk`, so the caller may fill it again. */
  push(chunk: Uint8Array): void {
    const { maxBytes = SCENARIO_LIMITS.bytes } = this.#options;
    const ofHead = Math.max(0, HEAD_LENGTH - this.#bytesRead);
    if (ofHead > 0) this.#head.set(chunk.subarray(0, ofHead), this.#bytesRead);
    this.#bytesRead += chunk.length;
    if (this.#bytesRead > maxBytes) throw tooLarge(maxBytes);
    if (this.#bytesRead < HEAD_LENGTH) return;
    this.#readBytes(chunk.subarray(ofHead), this.#decoder ?? this.#readHead());
  }

  /** Ends the file and returns its report. Call it once, after the last chunk. */
  finish(): Report {
    this.#splitter.push((this.#decoder ?? this.#readHead()).decode());
    this.#splitter.end();
    if (!this.#parser) this.#readOpening();
    if (this.#parser) return reportOn(this.#parser.finish());
    const found = this.#openingLines.length > 0 ? "holds only titles" : "is empty";
    throw new ScenarioRefusal("empty_file", `the file ${found}; expected the ocean's corner, such as 6 6`);
  }

  #readHead(): TextDecoder {
    const head = this.#head.subarray(0, this.#bytesRead);
    refuseUnlessText(head);
    this.#decoder = decoderFor(head);
    this.#readBytes(head, this.#decoder);
    return this.#decoder;
  }

  #readBytes(bytes: Uint8Array, decoder: TextDecoder): void {
    for (const rest of this.#fastPaths.bytesToDecode(bytes, decoder.encoding, this.#splitter))
      this.#splitter.push(decoder.decode(rest, { stream: true }));
  }

  /** Returns how much of the line's text has been read. */
  #readLine(line: Line): number {
    if (this.#parser) return this.#parser.read(line);
    if (nextWord(line.text, 0)) this.#openingLines.push(line);
    // A cut line cannot be held back. If the scenario has not opened with it, it is a title.
    const mustOpen = this.#openingLines.length >= OPENING_LINES || line.isCut;
    return (mustOpen ? this.#readOpening() : undefined) ?? line.text.length;
  }

  /** Starts the parser on the lines that were held back. Returns how much of the last it has read, if it started. */
  #readOpening(): number | undefined {
    const corner = findCorner(this.#openingLines);
    const titles = corner < 0 ? this.#openingLines : this.#openingLines.slice(0, corner);
    const spareTitle = titles[SCENARIO_LIMITS.titleLines];
    if (spareTitle) throw ScenarioRefusal.listing([pastLimit(spareTitle, 0, "titleLines")], false);
    if (corner < 0) return undefined;

    const lines = this.#openingLines.slice(corner);
    const parser = new Parser(dialectOf(lines), this.#options);
    this.#parser = parser;
    if (!this.#options.onLine) this.#fastPaths.start(parser);
    for (const [index, title] of titles.entries()) parser.readTitle(title, titles[index - 1]);
    return lines.map((line) => parser.read(line)).at(-1);
  }
}
