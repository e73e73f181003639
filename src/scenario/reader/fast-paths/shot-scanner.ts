import type { FiredShots } from "../fired-shots.ts";
import { type Dialect, hasNoRows } from "../grammar/dialect.ts";
import type { Run } from "../line-splitter.ts";
import { codeAt, NumberScanner } from "./number-scanner.ts";

const [TAB, LF, SPACE, HASH, OPEN, CLOSE, COMMA, SEMICOLON] = [
  0x09, 0x0a, 0x20, 0x23, 0x28, 0x29, 0x2c, 0x3b,
];
const [A, Z, NO_BREAK_SPACE] = [0x61, 0x7a, 0xa0];
const SHOTS_PER_VOLLEY = 4096;

/** Reads shots from decoded text, character by character. Each method returns where it ended, or -1 if it is not sure. */
export class ShotScanner {
  readonly #shots: FiredShots;
  readonly #numbers: NumberScanner;
  readonly #separator: number;
  readonly #hasNoRows: boolean;
  readonly #allowsParentheses: boolean;
  readonly #allowsSharing: boolean;
  readonly #volley = new Int32Array(2 * SHOTS_PER_VOLLEY);
  #volleyLength = 0;
  /** Whether the shot that was last read is a pair wherever it stands. `1,200` is one only alone on its line. */
  #isSurePair = false;

  constructor(shots: FiredShots, dialect: Dialect) {
    this.#shots = shots;
    this.#numbers = new NumberScanner(dialect);
    this.#separator = dialect.separator.charCodeAt(0);
    this.#hasNoRows = hasNoRows(dialect);
    this.#allowsSharing = dialect.punctuation.length === 0 && dialect.separator !== ",";
    this.#allowsParentheses =
      this.#hasNoRows || (dialect.separator === "," && dialect.punctuation.length === 0);
  }

  /** Takes lines of one shot or none, and shots that share a line where they cannot be parts of other numbers. */
  take(text: string, from: number, isLineStart: boolean): Run {
    let at = from;
    let lineEnds = 0;
    let lineStart = from;
    let isFirstOnLine = isLineStart;
    while (at < text.length) {
      const shotEnd = this.#shot(text, at);
      const lineEnd = this.#restOfLine(text, shotEnd < 0 ? at : shotEnd);
      const endsLine = lineEnd >= 0;
      if (shotEnd < 0 && !endsLine) break;
      if (shotEnd >= 0) {
        const isAlone = isFirstOnLine && endsLine;
        if (!isAlone && !this.#mayShareLine(text, shotEnd, endsLine)) break;
        this.#keepShot();
      }

      isFirstOnLine = endsLine;
      at = endsLine ? lineEnd : this.#afterSharedShot(text, shotEnd);
      if (endsLine) {
        lineEnds++;
        lineStart = at;
      }
    }
    this.#fire();
    return { length: at - from, lineEnds, columns: at - lineStart };
  }

  /** Leaves x and y at the end of the volley, without counting them yet. */
  #shot(text: string, from: number): number {
    let start = from;
    while (this.#isPadding(codeAt(text, start))) start++;
    const isInParentheses = codeAt(text, start) === OPEN && this.#allowsParentheses;
    const xEnd = this.#numbers.scan(text, isInParentheses ? start + 1 : start);
    if (xEnd < 0) return -1;
    this.#volley[this.#volleyLength] = this.#numbers.value;
    const yStart = this.#gap(text, xEnd);
    const yEnd = yStart < 0 ? -1 : this.#numbers.scan(text, yStart);
    if (yEnd < 0) return -1;
    this.#volley[this.#volleyLength + 1] = this.#numbers.value;
    this.#isSurePair = isInParentheses || partsNumbers(codeAt(text, yStart - 1));
    if (!isInParentheses) return yEnd;
    return codeAt(text, yEnd) === CLOSE ? yEnd + 1 : -1;
  }

  #gap(text: string, at: number): number {
    const first = codeAt(text, at);
    const isGap = this.#hasNoRows
      ? this.#isPadding(first) || first === NO_BREAK_SPACE
      : first === this.#separator;
    return isGap ? skipSpaces(text, at + 1) : -1;
  }

  /** Padding, perhaps a comment, and the line's end. */
  #restOfLine(text: string, from: number): number {
    let at = from;
    while (this.#isPadding(codeAt(text, at))) at++;
    if (codeAt(text, at) === LF) return at + 1;
    const lineFeed = startsSureComment(text, at) ? text.indexOf("\n", at) : -1;
    return lineFeed < 0 ? -1 : lineFeed + 1;
  }

  #mayShareLine(text: string, shotEnd: number, endsLine: boolean): boolean {
    if (!this.#isSurePair || !this.#allowsSharing) return false;
    if (endsLine) return true;
    const next = codeAt(text, shotEnd);
    if (!this.#hasNoRows) return next === this.#separator;
    return partsNumbers(next) || codeAt(text, shotEnd - 1) === CLOSE;
  }

  /** A table's separator is left for whoever reads on, since it shows that the next number has a cell to itself. */
  #afterSharedShot(text: string, shotEnd: number): number {
    return this.#hasNoRows ? skipSpaces(text, shotEnd) : shotEnd;
  }

  #isPadding(code: number): boolean {
    return (
      code === SPACE ||
      code === this.#separator ||
      (this.#hasNoRows && (code === COMMA || partsNumbers(code)))
    );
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

/** A spreadsheet's error value starts with `#` too, but never goes on with a space or a small letter. */
function startsSureComment(text: string, at: number): boolean {
  if (codeAt(text, at) !== HASH) return false;
  const next = codeAt(text, at + 1);
  const isSmallLetter = next >= A && next <= Z;
  return next === SPACE || next === LF || isSmallLetter;
}

function skipSpaces(text: string, from: number): number {
  let at = from;
  while (codeAt(text, at) === SPACE) at++;
  return at;
}

/** Whether a gap with this character in it can never lie inside a number, unless it is a table's cell. */
function partsNumbers(code: number): boolean {
  return code === SPACE || code === TAB || code === SEMICOLON;
}
