/*
 * Nearly all of a large scenario is ships and shots as a program writes them. The fast paths read those without
 * splitting them into lines and fields. They only ever accept: at anything else they stop, and the grammar reads it.
 * `test/scenario/fast-paths.test.ts` holds them to the grammar.
 *
 *   `vector-loop.ts`   shots of bare digits, straight from the bytes
 *   `shot-scanner.ts`  shots with signs, decimals, quotes, punctuation or comments, from the decoded text
 *   `ship-scanner.ts`  ships with short ASCII names, from the decoded text
 */

import type { LineSplitter, Run } from "../line-splitter.ts";
import type { Parser } from "../parser.ts";
import { scanShips } from "./ship-scanner.ts";
import { ShotScanner } from "./shot-scanner.ts";
import { MAX_LOOP_BYTES, VectorLoop } from "./vector-loop.ts";

const LF = 0x0a;
const SPACE = 0x20;
/** Fewer bytes than this are read sooner without the vector loop. */
export const MIN_LOOP_BYTES = 1024;
/** Where the vector loop finds little to take, this many bytes are decoded before it is tried again. */
const BYTES_BETWEEN_TRIES = 16 * 1024;
/** How many words are decoded one by one to reach the end of a shot, where the vector loop can go on. */
const WORDS_TO_FINISH_SHOT = 4;

export class FastPaths {
  #parser: Parser | undefined;
  #scanner: ShotScanner | undefined;
  /** Null where WebAssembly cannot run. */
  #loop: VectorLoop | null | undefined;
  /** Whether the decoder has ended on a space or a line feed, and so holds no half of a character or of a CRLF. */
  #isAfterGap = false;

  start(parser: Parser): void {
    this.#parser = parser;
  }

  /** Takes the run of ships or shots that starts at `at`, if one does. */
  takeText(text: string, at: number, isLineStart: boolean): Run | undefined {
    const parser = this.#parser;
    const shots = parser?.shotsInProgress;
    if (!shots) return parser && isLineStart ? scanShips(text, at, parser) : undefined;
    this.#scanner ??= new ShotScanner(shots, parser.dialect);
    return this.#scanner.take(text, at, isLineStart);
  }

  /** Takes what the vector loop can, and yields the bytes in between. Each must reach the splitter before the next. */
  *bytesToDecode(bytes: Uint8Array, encoding: string, splitter: LineSplitter): Generator<Uint8Array> {
    let wordsLeft = WORDS_TO_FINISH_SHOT;
    for (let at = 0; at < bytes.length; ) {
      const canLoop = encoding === "utf-8" && this.#isAfterGap && splitter.isIdle;
      const run = canLoop
        ? this.#runLoop(bytes.subarray(at, at + MAX_LOOP_BYTES), splitter.isAtLineStart)
        : undefined;
      if (run) {
        splitter.pass(run);
        at += run.length;
        wordsLeft = run.length >= MIN_LOOP_BYTES ? WORDS_TO_FINISH_SHOT : 0;
      }

      const takesOneWord = wordsLeft > 0 && this.#parser?.shotsInProgress !== undefined;
      const end = afterGap(bytes, takesOneWord ? at : at + BYTES_BETWEEN_TRIES);
      wordsLeft = takesOneWord ? wordsLeft - 1 : WORDS_TO_FINISH_SHOT;
      if (end === at) return;
      yield bytes.subarray(at, end);
      this.#isAfterGap = isGap(bytes[end - 1]);
      at = end;
    }
  }

  #runLoop(bytes: Uint8Array, isLineStart: boolean): Run | undefined {
    const parser = this.#parser;
    const shots = parser?.shotsInProgress;
    if (!shots || bytes.length < MIN_LOOP_BYTES) return undefined;
    if (this.#loop === undefined) this.#loop = VectorLoop.start(shots, parser.dialect);
    return this.#loop?.take(bytes, isLineStart);
  }
}

/** The index after the next line feed, or on a long line after the next space, if either comes soon. */
function afterGap(bytes: Uint8Array, from: number): number {
  const near = bytes.subarray(from, from + MIN_LOOP_BYTES);
  const lineFeed = near.indexOf(LF);
  const gap = lineFeed >= 0 ? lineFeed : near.indexOf(SPACE);
  return Math.min(bytes.length, from + (gap >= 0 ? gap + 1 : near.length));
}

function isGap(byte: number | undefined): boolean {
  return byte === LF || byte === SPACE;
}
