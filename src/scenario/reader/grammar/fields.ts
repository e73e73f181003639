/*
 * The two ways to split a line into fields. Take the line `"Ship 2";3,0;1,0`:
 *
 *   as words, every separator parts two fields:        Ship | 2 | 3 | 0 | 1 | 0
 *   as a row of cells, only the file's separator does: Ship 2 | 3,0 | 1,0
 */

import { QUOTES, SEPARATORS } from "../characters.ts";

/** A word or a cell. */
export interface Field {
  /** Without the padding and quotes around it. */
  readonly text: string;
  /** The index in the line at which that text starts. */
  readonly start: number;
  /** Where reading goes on: after the text, and after a quote or parenthesis that closes it. */
  readonly end: number;
}

/** What spreadsheets put between cells, the least ambiguous first. */
export const TABLE_SEPARATORS = [";", "\t", ","] as const;
/** A file that is no table has a space for its separator. */
export type Separator = (typeof TABLE_SEPARATORS)[number] | " ";

const WORD = new RegExp(`([^${SEPARATORS}]+)\\)?["”]?`, "gu");
/** As in RFC 4180, a separator between quotes belongs to the cell. */
const CELLS: Readonly<Record<Separator, RegExp>> = {
  ";": /("[^"]*"|[^;])+/g,
  "\t": /("[^"]*"|[^\t])+/g,
  ",": /("[^"]*"|[^,])+/g,
  " ": /("[^"]*"|[^ \t])+/g,
};
const QUOTED = /^"((?:[^"]|"")*)"|^[“„]([^“”„]*)[“”]/;

/** The first word at `from` or later. */
export function nextWord(text: string, from: number): Field | undefined {
  WORD.lastIndex = from;
  const match = WORD.exec(text);
  return match ? { text: match[1] as string, start: match.index, end: WORD.lastIndex } : undefined;
}

/** The words from `from` on, for as long as they pass the test, and no more than `most`. */
export function wordsFrom(
  text: string,
  from: number,
  most: number = Number.POSITIVE_INFINITY,
  test: (word: string) => boolean = () => true,
): Field[] {
  const words: Field[] = [];
  for (let at = from; words.length < most; ) {
    const word = nextWord(text, at);
    if (!word || !test(word.text)) break;
    words.push(word);
    at = word.end;
  }
  return words;
}

/** The cells between two indexes. Empty ones are left out, since a spreadsheet pads its short rows with them. */
export function cellsOf(text: string, separator: Separator, from = 0, to: number = text.length): Field[] {
  const cells: Field[] = [];
  for (const { text: typed, start } of matchesIn(text, CELLS[separator], from, to)) {
    const unpadded = typed.trim();
    const cellStart = start + typed.length - typed.trimStart().length;
    const end = cellStart + unpadded.length;
    const quoted = isQuote(unpadded[0]) ? quotedField(text, cellStart) : undefined;
    const cell = quoted?.end === end ? quoted : { text: unpadded, start: cellStart, end };
    if (cell.text !== "") cells.push(cell);
  }
  return cells;
}

/** What a global pattern finds between two indexes. */
export function matchesIn(text: string, pattern: RegExp, from: number, to: number): Field[] {
  const part = text.slice(from, to);
  const fields: Field[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(part); match; match = pattern.exec(part))
    fields.push({ text: match[0], start: from + match.index, end: from + pattern.lastIndex });
  return fields;
}

/** The text between quotes that open at `from`, where a doubled quote stands for one. */
export function quotedField(text: string, from: number): Field | undefined {
  const match = QUOTED.exec(text.slice(from));
  if (!match) return undefined;
  const inner = match[1] ?? match[2] ?? "";
  const end = from + match[0].length;
  const start = end - 1 - inner.trimStart().length;
  return { text: inner.trim().replaceAll('""', '"'), start, end };
}

export function isQuote(character: string | undefined): boolean {
  return character !== undefined && QUOTES.includes(character);
}

export function isInParentheses(text: string, field: Field): boolean {
  return text[field.start - 1] === "(" && text[field.start + field.text.length] === ")";
}
