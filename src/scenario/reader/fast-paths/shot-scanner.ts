import type { FiredShots } from "../fired-shots.ts";
import { type Dialect, isPlain } from "../grammar/dialect.ts";
import type { Run } from "../line-splitter.ts";
import { NumberScanner } from "./number-scanner.ts";

const [TAB, LF, SPACE, HASH, OPEN, CLOSE, COMMA, SEMICOLON] = [
  0x09, 0x0a, 0x20, 0x23, 0x28, 0x29, 0x2c, 0x3b,
];
const NO_BREAK_SPACE = 0xa0;
const SHOTS_PER_VOLLEY = 4096;

/** Reads shots from decoded text, character by character. Each method returns where it ended, or -1 if it is not sure. */
export class ShotScanner {
  readonly #shots: FiredShots;
  readonly #numbers: NumberScanner;
  readonly #separator: number;
  readonly #isPlain: boolean;
  readonly #allowsParentheses: boolean;
  readonly #volley = new Int32Array(2 * SHOTS_PER_VOLLEY);
  #volleyLength = 0;
  /** Whether the shot that was last read is a pair wherever it stands. `1,200` is one only alone on its line. */
  #isSurePair = false;

  constructor(shots: FiredShots, dialect: Dialect) {
    this.#shots = shots;
    this.#numbers = new NumberScanner(dialect);
    this.#separator = dialect.separator.charCodeAt(0);
    this.#isPlain = isPlain(dialect);
    this.#allowsParentheses = this.#isPlain || (dialect.separator === "," && dialect.marks.length === 0);
  }

  /** Takes lines of one shot or none; and, in a plain file, shots that share a line. */
  take(text: string, from: number, isLineStart: boolean): Run {
    let at = from;
    let lineEnds = 0;
    let lineStart = from;
    let isFirstOnLine = isLineStart;
    while (at < text.length) {
      const shotEnd = this.#shot(text, at);
      const lineEnd = this.#restOfLine(text, shotEnd < 0 ? at : shotEnd);
      const isAlone = isFirstOnLine && lineEnd >= 0;
      if (shotEnd >= 0) {
        if (!isAlone && !this.#mayShareLine(text, shotEnd, lineEnd >= 0)) break;
        this.#keepShot();
      } else if (lineEnd < 0) break;

      isFirstOnLine = lineEnd >= 0;
      at = isFirstOnLine ? lineEnd : skipSpaces(text, shotEnd);
      if (isFirstOnLine) {
        lineEnds++;
        lineStart = at;
      }
    }
    this.#fire();
    return { length: at - from, lineEnds, columns: at - lineStart };
  }

  /** Leaves x and y at the end of the volley, without counting them yet. */
  #shot(text: string, from: number): number {
    const start = skipSpaces(text, from);
    const isInParentheses = text.charCodeAt(start) === OPEN && this.#allowsParentheses;
    const xEnd = this.#numbers.scan(text, isInParentheses ? start + 1 : start);
    if (xEnd < 0) return -1;
    this.#volley[this.#volleyLength] = this.#numbers.value;
    const yStart = this.#gap(text, xEnd);
    const yEnd = yStart < 0 ? -1 : this.#numbers.scan(text, yStart);
    if (yEnd < 0) return -1;
    this.#volley[this.#volleyLength + 1] = this.#numbers.value;
    this.#isSurePair = isInParentheses || text.charCodeAt(yStart - 1) === SPACE;
    if (!isInParentheses) return yEnd;
    return text.charCodeAt(yEnd) === CLOSE ? yEnd + 1 : -1;
  }

  #gap(text: string, at: number): number {
    const first = text.charCodeAt(at);
    const isGap =
      first === this.#separator || (this.#isPlain && (isPadding(first) || first === NO_BREAK_SPACE));
    return isGap ? skipSpaces(text, at + 1) : -1;
  }

  /** Padding, perhaps a comment, and the line's end. A space after the `#` shows that it starts no error value. */
  #restOfLine(text: string, from: number): number {
    let at = from;
    let code = text.charCodeAt(at);
    while (code === SPACE || code === this.#separator || (this.#isPlain && isPadding(code)))
      code = text.charCodeAt(++at);
    if (code === LF) return at + 1;
    const next = text.charCodeAt(at + 1);
    const isComment = code === HASH && (next === SPACE || next === LF);
    const lineFeed = isComment ? text.indexOf("\n", at) : -1;
    return lineFeed < 0 ? -1 : lineFeed + 1;
  }

  #mayShareLine(text: string, shotEnd: number, endsLine: boolean): boolean {
    const isClosed = endsLine || text.charCodeAt(shotEnd) === SPACE || text.charCodeAt(shotEnd) === OPEN;
    return this.#isPlain && this.#isSurePair && isClosed;
  }

  #keepShot(): void {
    this.#volleyLength += 2;
    if (this.#volleyLength === this.#volley.length) this.#fire();
  }

  #fire(): void {
    if (this.#volleyLength > 0) this.#shots.fire(this.#volley.subarray(0, this.#volleyLength));
    this.#volleyLength = 0;
  }
}

function skipSpaces(text: string, from: number): number {
  let at = from;
  while (at < text.length && text.charCodeAt(at) === SPACE) at++;
  return at;
}

function isPadding(code: number): boolean {
  return code === TAB || code === COMMA || code === SEMICOLON;
}
