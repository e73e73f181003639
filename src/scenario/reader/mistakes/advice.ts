// What a refused word or line seems to be, and how to mend it. Where nothing here fits, no advice is given.

import type { RefusalCode } from "../../refusal.ts";
import { mixesEncodings } from "../characters.ts";

export const CELL_FORMAT = "in a spreadsheet, give the cells the format General";
export const NO_PUNCTUATION = `write whole numbers without thousands separators or decimals (${CELL_FORMAT})`;

interface Likeness {
  readonly word: RegExp;
  readonly looksLike: string;
  /** The fields in which it can be that, if not all. */
  readonly field?: RegExp;
}

const LIKENESSES: readonly Likeness[] = [
  {
    word: /^(#|Err:\d)/,
    looksLike: "a spreadsheet's error value, or a cell too narrow for its number; mend the cell",
  },
  {
    word: /^[-+−]?[1-9]\d{0,2}((\.\d{3})+(,0+)?|(['’ʼ_٬]\d{3})+(\.0+)?)$/,
    looksLike: `a thousands separator; ${NO_PUNCTUATION}`,
  },
  {
    word: /^\d+[x×*]\d+$|^(x|×|by)$/i,
    looksLike: "a size; give the corner as two numbers: 6 6 is a 7 x 7 ocean",
    field: /corner/,
  },
  { word: /^[-–—]$/, looksLike: `the accounting format's dash for 0; write 0 (${CELL_FORMAT})` },
  { word: /%/, looksLike: `a percentage; ${CELL_FORMAT}` },
  {
    word: /\p{Sc}|^(R|Rp|kr|CHF) ?\d[\d. ]*$|(^|\s)(CHF|EUR|USD|GBP|kr|zł|Kč|Ft)(\s|$)/u,
    looksLike: `currency; ${CELL_FORMAT}`,
  },
  {
    word: /^\d{1,4}([-/.])\w{1,3}(\1\d{1,4}\.?|\.)( [\d:]+)?$|^\d+-[a-z]{3}$/i,
    looksLike: `a date; ${CELL_FORMAT}`,
  },
  { word: /^[\dlIO]+$/, looksLike: "a letter typed for a digit" },
  {
    word: /^[a-z]\d{1,2}$/i,
    looksLike: "a cell as a game names it; give each cell as two numbers, x and y",
    field: /'s [xy]$/,
  },
  { word: /\p{Cc}\[\d/u, looksLike: "a terminal's colour code; save the text without colours" },
  {
    word: /^\d+\|/,
    looksLike: "numbers with | between them; separate them with spaces, commas, semicolons or tabs",
  },
  { word: /^\p{Nd}+$/u, looksLike: "digits of another script; use 0 to 9" },
];

/** What a word that is no whole number looks like, in the field that is named. */
export function likenessOf(word: string, fieldName: string): string | undefined {
  return LIKENESSES.find((each) => each.word.test(word) && (each.field?.test(fieldName) ?? true))?.looksLike;
}

export interface Cause {
  readonly code: RefusalCode;
  readonly message: string;
}

/** A cause that spoils a whole line, and says more than any one of its words could. */
export function causeInLine(text: string): Cause | undefined {
  if (mixesEncodings(text))
    return {
      code: "not_text",
      message: "the file may mix two encodings, UTF-8 and UTF-16; save all of it as UTF-8",
    };
  if (text.includes("\ufffd"))
    return {
      code: "not_text",
      message: "this line is not UTF-8; save the file as UTF-8 (in Excel, as CSV UTF-8)",
    };
  if (/^([-–*•·+]|\d+[.)])\s+\(?\w+[\s,;]+\d/.test(text))
    return { code: "bad_number", message: "found a list's bullet or number; leave it out" };
  if (/^\p{Sc}|\d\s(\p{Sc}|(kr|zł|Kč|Ft)["\t,;]|(kr|zł|Kč|Ft)$)/u.test(text))
    return { code: "bad_number", message: `found currency; ${CELL_FORMAT}` };
  if (/^x\s*[=:].{1,40}y\s*[=:]/i.test(text))
    return { code: "bad_number", message: "found the axes' names; give only the numbers, as in 3 1" };
  return undefined;
}

/** Whether a line has what may be a number with punctuation, such as `3,0`, `1,200` or `1 050`. */
export function mayHoldPunctuation(text: string): boolean {
  return /\d(,0+|,\d{3}|\s0\d\d)\b/.test(text);
}
