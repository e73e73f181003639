// A line as the grammar sees it: without its comment, and without invisible characters around its words.

import type { Position } from "../refusal.ts";
import { INVISIBLE, isAscii, SEPARATORS } from "./characters.ts";

/** On a line that is read in pieces, this much must be in sight beyond the start of a record. */
export const MAX_RECORD_LENGTH = 4096;

/** A line, or a piece of a very long one. */
export interface Line {
  readonly number: number;
  /** The column at which the text starts. It is 1, except in a later piece of a line. */
  readonly column: number;
  readonly text: string;
  /** From its `#` on, or empty. */
  readonly comment: string;
  /** Whether the text goes on in another piece. */
  readonly isCut: boolean;
}

/** The longest that a spreadsheet's error value and the cell after it need to be seen. */
const ERROR_VALUE_LENGTH = 64;
const ENGLISH_ERROR = /^#(N\/A|(REF|VALUE|NAME|NUM|NULL|DIV\/0|SPILL|CALC|ERROR|FIELD)[!?])/;
const TRANSLATED_ERROR = /^#(NV\b|(WERT|BEZUG|ZAHL|¡?VALOR|¡REF|VALEUR|NOM)[!?])/;
const ERROR_SHAPE = /^(#[¡¿]?[\p{Lu}/0_]{2,16}[!?]|#\p{Lu}\/\p{Lu}|###+)$/u;
const GAP = new RegExp(`[${SEPARATORS}]+`, "u");
const INVISIBLE_RUN = new RegExp(`${INVISIBLE.source}+`, "gu");

export function lineOf(typed: string, start: Position, isCut: boolean): Line {
  const text = isAscii(typed) ? typed : withoutInvisibleEdges(typed, isCut);
  const hash = text.indexOf("#");
  const isInSight = !isCut || hash < text.length - ERROR_VALUE_LENGTH;
  const hasComment =
    hash >= 0 && isInSight && !startsWithErrorValue(text.slice(hash, hash + ERROR_VALUE_LENGTH));
  return {
    number: start.line,
    column: start.column,
    text: hasComment ? text.slice(0, hash) : text,
    comment: hasComment ? text.slice(hash) : "",
    isCut: isCut && !hasComment,
  };
}

/** Records that start at this index or later may be cut off, and so wait for the line's next piece. */
export function readableLength({ text, isCut }: Line): number {
  return isCut ? text.length - MAX_RECORD_LENGTH : text.length;
}

export function positionIn({ number, column, text }: Line, at: number): Position {
  const before = text.slice(0, at);
  const width = isAscii(before) ? before.length : [...before.replace(INVISIBLE_RUN, "")].length;
  return { line: number, column: column + width };
}

/**
 * A spreadsheet writes the likes of `#REF!` for a cell that it cannot show. Taken for a comment, that would drop a
 * shot. One in an unknown language, or the `#####` of a narrow column, is known by the value that follows it.
 */
function startsWithErrorValue(text: string): boolean {
  if (ENGLISH_ERROR.test(text) || TRANSLATED_ERROR.test(text)) return true;
  if (text.startsWith("# ")) return false;
  const [first = "", second = "", ...others] = text.split(GAP);
  if (!ERROR_SHAPE.test(first)) return false;
  const areNumbers = /^[-+]?\d/.test(second) && !/\p{L}/u.test(second + others.join(""));
  return areNumbers || ERROR_SHAPE.test(second);
}

/** Inside a word they stay: a name may need them, and a number that holds one must not pass for another number. */
function withoutInvisibleEdges(text: string, isCut: boolean): string {
  return text.replace(INVISIBLE_RUN, (run: string, at: number) => {
    const before = text[at - 1];
    const after = text[at + run.length];
    if (before === undefined || GAP.test(before)) return "";
    const endsWord = after === undefined ? !isCut : after === "#" || GAP.test(after);
    // A variation selector belongs to the character before it, as in an emoji.
    return endsWord && !/^\p{Variation_Selector}/u.test(run) ? "" : run;
  });
}
