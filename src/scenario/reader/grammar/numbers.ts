/*
 * How numbers are spelt. A plain number has no separator in it: `3`, `+03`, `3.0`, `1.3e1`. A spreadsheet may put
 * punctuation inside a number, which could also be what separates two numbers: `1 200`, `1,200`, `3,0`.
 */

import { SCENARIO_LIMITS } from "../../limits.ts";
import { nextWord } from "./fields.ts";

export type Punctuation =
  "thousands space" | "thousands no-break space" | "thousands comma" | "decimal comma";

/** Why a field has no certain value. */
export type BadNumber =
  | "not a number"
  | "fraction"
  | "negative"
  | "rounded"
  | "too large"
  | "in parentheses"
  | "ambiguous point"
  | "ambiguous punctuation";

/** Too few to pass any limit. */
const FEW_DIGITS = /^\d{1,9}$/;
const PLAIN = /^([-+−]?)(\d+)(?:\.(\d+))?(?:e([-+]?\d{1,3}))?$/i;
/** `1.000` is one in London, and a thousand in Berlin. */
const AMBIGUOUS_POINT = /^[-+−]?[1-9]\d{0,2}\.000$/;
const THOUSANDS_SPACES = /^[-+−]?[1-9]\d{0,2}(\p{Zs}\d{3}){1,4}([.,]\d+)?$/u;
/** In India, the groups before the last have two digits. */
const THOUSANDS_COMMAS = /^[-+−]?[1-9]\d{0,2}(,\d\d){0,4}(,\d{3}){1,4}(\.\d+)?$/;
const DECIMAL_COMMA = /^[-+−]?\d+,\d+(e[-+]?\d{1,3})?$/i;

export function startsLikeNumber(text: string): boolean {
  return /^[-+−]?\d/.test(text);
}

/** Whether the next word of a line starts like a number. */
export function startsWithNumber(text: string, at: number): boolean {
  return startsLikeNumber(nextWord(text, at)?.text ?? "");
}

export function isPlainNumber(text: string): boolean {
  return PLAIN.test(text);
}

/** Whether the text has the shape of one number with punctuation in it. */
export function hasPunctuation(text: string): boolean {
  return !FEW_DIGITS.test(text) && (hasThousands(text) || DECIMAL_COMMA.test(text));
}

export function hasThousands(text: string): boolean {
  return THOUSANDS_SPACES.test(text) || THOUSANDS_COMMAS.test(text);
}

/**
 * The punctuation in a text that is one number. The comma of `1,000` may be either kind, so it is the kind that the file
 * has `shown` elsewhere. Where that does not settle it, the result is undefined.
 */
export function punctuationIn(text: string, shown: readonly Punctuation[]): Punctuation[] | undefined {
  if (THOUSANDS_SPACES.test(text)) {
    const space = text.includes(" ") ? "thousands space" : "thousands no-break space";
    return text.includes(",") ? [space, "decimal comma"] : [space];
  }
  if (!THOUSANDS_COMMAS.test(text)) return DECIMAL_COMMA.test(text) ? ["decimal comma"] : [];
  if (!DECIMAL_COMMA.test(text)) return ["thousands comma"];

  const shownCommas = shown.filter((kind) => kind.endsWith("comma"));
  if (shownCommas.length === 1) return shownCommas;
  // `1,200` is a whole number in only one way.
  return shownCommas.length === 0 && !text.endsWith(",000") ? ["thousands comma"] : undefined;
}

/** The value of a text that is known to be one number, with or without punctuation. */
export function numberValue(text: string, shown: readonly Punctuation[]): number | BadNumber {
  if (FEW_DIGITS.test(text)) return Number(text);
  if (AMBIGUOUS_POINT.test(text)) return "ambiguous point";
  if (isPlainNumber(text)) return plainValue(text);
  if (text.startsWith("(") && text.endsWith(")")) return "in parentheses";
  if (!hasPunctuation(text)) return "not a number";
  const punctuation = punctuationIn(text, shown);
  if (!punctuation) return "ambiguous punctuation";
  return plainValue(
    text.replace(/\s/g, "").replaceAll(",", punctuation.includes("decimal comma") ? "." : ""),
  );
}

/** Works on the digits, because floating point would round `1.00000000000000001` to a whole number. */
function plainValue(text: string): number | BadNumber {
  const [, sign, whole = "", decimals = "", exponent = "0"] = PLAIN.exec(text) ?? [];
  // `1.23E+06` does not show its last digits, which may be any.
  if (Number(exponent) > decimals.length) return "rounded";
  const digits = whole + decimals;
  const point = Math.max(0, whole.length + Number(exponent));
  if (/[1-9]/.test(digits.slice(point))) return "fraction";
  const magnitude = Number(digits.slice(0, point));
  if (magnitude > SCENARIO_LIMITS.coordinate) return "too large";
  return sign === "" || sign === "+" ? magnitude : 0 - magnitude;
}
