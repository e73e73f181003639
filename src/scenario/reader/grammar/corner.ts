// The corner and the count. The number of cells tells whether they are words or a row.

import { cellsOf, type Field, type Separator, TABLE_SEPARATORS, wordsFrom } from "./fields.ts";
import { hasPunctuation, isPlainNumber, startsLikeNumber } from "./numbers.ts";

/** The separator between the corner's x and y. */
export function separatorOfCorner(text: string, at: number): Separator {
  const found = TABLE_SEPARATORS.find((separator) => {
    const cells = cellsOf(text, separator, at);
    const [x = "", y = ""] = cells.map((cell) => cell.text);
    return cells.length === 2 ? [x, y].every(startsLikeNumber) : [x, y].every(isPlainNumber);
  });
  return found ?? " ";
}

/** The corner's x and y, as far as the line has them. */
export function cornerFields(text: string, at: number, separator: Separator): Field[] {
  return recordFields(text, at, separator, 2);
}

export function countField(text: string, at: number, separator: Separator): Field | undefined {
  return recordFields(text, at, separator, 1)[0];
}

function recordFields(text: string, at: number, separator: Separator, size: number): Field[] {
  const cells = cellsOf(text, separator, at);
  const isRow = cells.length === size && cells.some((cell) => hasPunctuation(cell.text));
  return isRow ? cells : wordsFrom(text, at, size);
}
