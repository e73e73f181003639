import { SCENARIO_LIMITS } from "../../limits.ts";
import { type Dialect, isTable } from "../grammar/dialect.ts";

const [QUOTE, PLUS, COMMA, MINUS, POINT, ZERO, E] = [0x22, 0x2b, 0x2c, 0x2d, 0x2e, 0x30, 0x65];
const [SPACE, NO_BREAK_SPACE, NARROW_NO_BREAK_SPACE] = [0x20, 0xa0, 0x202f];
const LOWER_CASE = 0x20;
/** Floating point holds this many digits exactly. */
const MAX_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: MAX_DIGITS + 1 }, (_, power) => 10 ** power);

/** Reads the commonest spellings of a number, character by character. It allocates nothing. */
export class NumberScanner {
  /** The value of the number that `scan` last read. */
  value = 0;
  /** What `#digits` has read since it was last set to 0. */
  #digitsValue = 0;
  readonly #isCommaSeparator: boolean;
  readonly #comma: "thousands" | "decimal" | undefined;
  readonly #hasSpaces: boolean;
  readonly #hasNoBreakSpaces: boolean;

  constructor(dialect: Dialect) {
    const punctuation = isTable(dialect) ? dialect.punctuation : [];
    const [thousands, decimal] = [
      punctuation.includes("thousands comma"),
      punctuation.includes("decimal comma"),
    ];
    if (thousands !== decimal) this.#comma = thousands ? "thousands" : "decimal";
    this.#isCommaSeparator = dialect.separator === ",";
    this.#hasSpaces = punctuation.includes("thousands space");
    this.#hasNoBreakSpaces = punctuation.includes("thousands no-break space");
  }

  /** Returns the end of the number that starts at `from`, its quotes included, or -1 if it is not sure of one. */
  scan(text: string, from: number): number {
    const isQuoted = codeAt(text, from) === QUOTE;
    const signAt = isQuoted ? from + 1 : from;
    const sign = codeAt(text, signAt);
    const comma = isQuoted || !this.#isCommaSeparator ? this.#comma : undefined;
    const end = this.#magnitude(text, sign === PLUS || sign === MINUS ? signAt + 1 : signAt, comma);
    if (end < 0 || this.value > SCENARIO_LIMITS.coordinate) return -1;
    if (sign === MINUS) this.value = -this.value;
    if (!isQuoted) return end;
    return codeAt(text, end) === QUOTE ? end + 1 : -1;
  }

  #magnitude(text: string, start: number, comma: "thousands" | "decimal" | undefined): number {
    this.#digitsValue = 0;
    const firstEnd = this.#digits(text, start);
    if (firstEnd === start) return -1;
    const mayHaveGroups = firstEnd - start <= 3 && codeAt(text, start) !== ZERO;
    const wholeEnd = mayHaveGroups ? this.#groups(text, firstEnd, comma === "thousands") : firstEnd;
    if (wholeEnd < 0) return -1;

    const next = codeAt(text, wholeEnd);
    const hasDecimals = next === POINT || (next === COMMA && comma === "decimal");
    const decimalsEnd = hasDecimals ? this.#digits(text, wholeEnd + 1) : wholeEnd;
    const decimals = hasDecimals ? decimalsEnd - wholeEnd - 1 : 0;
    if ((hasDecimals && decimals === 0) || decimalsEnd - start > MAX_DIGITS) return -1;
    const digits = this.#digitsValue;

    const hasExponent = (codeAt(text, decimalsEnd) | LOWER_CASE) === E && wholeEnd === firstEnd;
    // Three decimals may be a group of thousands.
    if (!hasExponent && decimals === 3) return -1;
    this.#digitsValue = 0;
    const end = hasExponent ? this.#exponent(text, decimalsEnd + 1) : decimalsEnd;
    const scale = POWERS_OF_TEN[decimals - this.#digitsValue];
    if (end < 0 || scale === undefined) return -1;
    this.value = scale === 1 ? digits : digits / scale;
    return Number.isInteger(this.value) ? end : -1;
  }

  /** Groups of three digits, each after the same punctuation. */
  #groups(text: string, from: number, hasCommas: boolean): number {
    const separator = codeAt(text, from);
    const isNoBreakSpace = separator === NO_BREAK_SPACE || separator === NARROW_NO_BREAK_SPACE;
    const isSpace = (separator === SPACE && this.#hasSpaces) || (isNoBreakSpace && this.#hasNoBreakSpaces);
    const isComma = separator === COMMA && hasCommas;
    if (!isSpace && !isComma) return from;
    let at = from;
    while (codeAt(text, at) === separator) {
      if (this.#digits(text, at + 1) !== at + 4) return -1;
      at += 4;
    }
    return at;
  }

  #exponent(text: string, from: number): number {
    const start = codeAt(text, from) === PLUS ? from + 1 : from;
    const end = this.#digits(text, start);
    return end > start && end - start <= 3 ? end : -1;
  }

  #digits(text: string, from: number): number {
    let value = this.#digitsValue;
    let at = from;
    for (; at < text.length; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = 10 * value + digit;
    }
    this.#digitsValue = value;
    return at;
  }
}

/** -1 past the text's end. There `charCodeAt` gives NaN, which makes the JavaScript engine drop its optimised code. */
export function codeAt(text: string, at: number): number {
  return at < text.length ? text.charCodeAt(at) : -1;
}
