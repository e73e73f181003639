/*
 * A header row names columns. The reader never rearranges or drops one, so a header must agree with the order in
 * which it reads them: `name,x,y,length,direction` for ships, and `x,y` for shots.
 */

import { parseDirection } from "../../../engine/cell.ts";
import { hasDigit } from "../characters.ts";
import type { Line } from "../line.ts";
import { cellsOf, TABLE_SEPARATORS, wordsFrom } from "./fields.ts";
import { type Label, lowerCaseWords } from "./labels.ts";

export interface Header {
  /** What each column is named as. Undefined for a name that is not known, such as one in another language. */
  readonly columns: readonly (Column | undefined)[];
  /** Whether it has cells, rather than words with spaces between them. */
  readonly isRow: boolean;
}

const SHIP_COLUMNS = ["name", "x", "y", "length", "direction"] as const;
type Column = (typeof SHIP_COLUMNS)[number];

const COLUMN_NAMES: Readonly<Record<Column, readonly string[]>> = {
  name: ["name"],
  x: ["x", "col", "column"],
  y: ["y", "row"],
  length: ["length", "len"],
  direction: ["direction", "dir", "heading", "orientation"],
};
/** Nobody's header is longer, and the search for one must not read a long line again after each of its labels. */
const MAX_HEADER_LENGTH = 1024;

/** The header that fills the line from `at` on: two or more cells of text, or words that name x and y. */
export function headerAt({ text, isCut }: Line, at: number): Header | undefined {
  const rest = text.slice(at).trimEnd();
  if (isCut || rest.length > MAX_HEADER_LENGTH || /[:=]./.test(rest)) return undefined;
  const rows = TABLE_SEPARATORS.map((separator) => cellsOf(rest, separator));
  const [cells] = rows.filter((row) => row.length > 1).sort((a, b) => b.length - a.length);
  const names = (cells ?? wordsFrom(rest, 0)).map((field) => field.text);
  const endsLikeShip = names.length === SHIP_COLUMNS.length && parseDirection(names[4] as string);
  if (endsLikeShip || !names.every(isColumnName)) return undefined;

  const header = { columns: names.map(columnNamed), isRow: cells !== undefined };
  if (header.isRow && names.length >= SHIP_COLUMNS.length) return header;
  // With fewer cells, a colon at the end makes it a label.
  if (rest.endsWith(":")) return undefined;
  return header.isRow || namesAxes(header) ? header : undefined;
}

/** Whether it has a column for x and one for y, as opposed to a sentence that mentions them. */
export function namesAxes({ columns, isRow }: Header): boolean {
  const [x, y] = [columns.indexOf("x"), columns.indexOf("y")];
  if (x < 0 || y < 0) return false;
  if (isRow || Math.abs(x - y) === 1) return true;
  // With words between x and y, it must have a ship's five columns and name a third, as `name x len y dir` does.
  const named = columns.filter((column) => column !== undefined);
  return columns.length === SHIP_COLUMNS.length && named.length > 2;
}

/** Whether it is surely a header of more than two columns, as `turn,player,x,y` is and `Thanks, Anna, and Bo` is not. */
export function isWideTableHeader(header: Header): boolean {
  const { length } = header.columns;
  return length >= SHIP_COLUMNS.length || (length > 2 && namesAxes(header));
}

export function fitsShots({ columns }: Header): boolean {
  return columns.length === 2 && columns[0] === "x" && columns[1] === "y";
}

export function fitsShips({ columns }: Header): boolean {
  const isInPlace = (column: Column | undefined, place: number): boolean =>
    column === undefined || column === SHIP_COLUMNS[place];
  return columns.length === 5 && columns[1] === "x" && columns[2] === "y" && columns.every(isInPlace);
}

/** Whether a label lists columns in another order than they are read in, as `Ships (name length x y):` does. */
export function listsColumnsOutOfOrder({ phrase }: Label): boolean {
  const columns = phrase.split(" ").flatMap((word) => columnNamed(word) ?? []);
  if (!columns.includes("x") || !columns.includes("y")) return false;
  const places = [...new Set(columns)].map((column) => SHIP_COLUMNS.indexOf(column));
  return places.some((place, index) => place < (places[index - 1] ?? 0));
}

/** A column may be called `x1` or `Column2`, but any other digit is data. */
function isColumnName(text: string): boolean {
  return /\p{L}/u.test(text) && !hasDigit(text.replace(/^([xy]|[a-z_]{2,})\d$/i, "$1"));
}

/** `Start X`, `pos_x` and `posX` all name x. A name that could be either of two columns names neither. */
function columnNamed(name: string): Column | undefined {
  const words = lowerCaseWords(name.replace(/([a-z])([A-Z])/g, "$1 $2"));
  const named = SHIP_COLUMNS.filter((column) => COLUMN_NAMES[column].some((known) => words.includes(known)));
  return named.length === 1 ? named[0] : undefined;
}
