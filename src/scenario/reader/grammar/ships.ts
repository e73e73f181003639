/*
 * A ship is a name, three numbers and a direction:
 *
 *   as words   Patrol Boat 3 1 2 E     "Ship 2" 3 1 2 east
 *   as a row   Ship 2,3,1,2,E          Gull (UK);1 200;3,0;2,0;E
 */

import { type Direction, parseDirection } from "../../../engine/cell.ts";
import { startsWithLetter } from "../characters.ts";
import { type Dialect, hasNoRows } from "./dialect.ts";
import {
  cellsOf,
  type Field,
  isQuote,
  nextWord,
  quotedField,
  type Separator,
  TABLE_SEPARATORS,
  wordsFrom,
} from "./fields.ts";
import { hasPunctuation, isPlainNumber, startsLikeNumber } from "./numbers.ts";

/** A ship as it is written. Its numbers may yet prove to have no value. */
export interface ShipRecord {
  readonly name: Field;
  readonly x: Field;
  readonly y: Field;
  readonly length: Field;
  readonly direction: Direction;
  readonly end: number;
}

/** More words than this could not make a name within the limit. */
const MAX_NAME_WORDS = 33;
/** A row is looked for no further than this, so that a long line is not split again at each of its labels. */
const MAX_ROW_LENGTH = 512;

/** The ship that starts at `at`, if one does. Where its words make a whole ship, none of its numbers has punctuation. */
export function shipAt(text: string, at: number): ShipRecord | undefined {
  if (!startsWithLetter(nextWord(text, at)?.text ?? "")) return undefined;
  const inWords = shipOf(shipWords(text, at));
  if (inWords) return inWords;
  for (const separator of [...TABLE_SEPARATORS, " "] as const) {
    const inRow = shipOf(shipCells(text, at, separator));
    if (inRow) return inRow;
  }
  return undefined;
}

/** The name, and the four words after it, as far as the line has them. Empty where no name starts. */
export function shipWords(text: string, at: number): Field[] {
  const name = quotedName(text, at) ?? unquotedName(text, at);
  return name ? [name, ...wordsFrom(text, name.end, 4)] : [];
}

/** The five cells of a ship's row, as far as the line has them. Empty where the first is no name. */
export function shipCells(text: string, at: number, separator: Separator): Field[] {
  const limit = at + MAX_ROW_LENGTH;
  const cells = cellsOf(text, separator, at, limit).filter((cell, index) => index < 5 && cell.end < limit);
  const [name] = cells;
  if (!name || !startsWithLetter(name.text)) return [];
  if (isQuote(text[name.start - 1])) return cells;
  const startsWithLabel = /:\s/.test(name.text) || isShipsLabel(name.text);
  const isSeveralWords = separator === " " && wordsFrom(name.text, 0, 2).length > 1;
  // Further along a line, another separator in the name may be the end of what came before.
  const mayHoldMore = at > 0 && TABLE_SEPARATORS.some((other) => name.text.includes(other));
  return startsWithLabel || isSeveralWords || mayHoldMore ? [] : cells;
}

/** Whether a ship is whole only because a cell was read as two words, as in `Ship 1;3;1;E` and `A;1 200;3;E`. */
export function lacksCell(text: string, at: number, ship: ShipRecord, dialect: Dialect): boolean {
  // Nobody types a ship with semicolons in only some of its gaps.
  const separator = hasNoRows(dialect) ? ";" : dialect.separator;
  const [name, ...others] = cellsOf(text, separator, at, ship.end);
  const isNumber = (cell: Field): boolean => isPlainNumber(cell.text) || hasPunctuation(cell.text);
  const isOneWord = separator !== " " || name?.text === ship.name.text;
  return others.length === 3 && isOneWord && others.slice(0, 2).every(isNumber);
}

/** Whether the words at `at` were surely meant as a ship: a name and three numbers, or two numbers and a direction. */
export function looksLikeShip(text: string, at: number): boolean {
  const [name, ...others] = shipWords(text, at);
  const words = (name ? others : wordsFrom(text, at, 5)).map((word) => word.text);
  const numbers = words.filter(startsLikeNumber).length;
  const hasDirection = words.some((word) => parseDirection(word) !== undefined);
  return (name !== undefined && numbers >= 3) || (numbers >= 2 && hasDirection);
}

/** How often a word follows a number from `at` on. That happens once in each ship, at its direction. */
export function countShipEnds(text: string, at: number): number {
  const words = wordsFrom(text, at).map((word) => word.text);
  return words.filter((word, index) => startsWithLetter(word) && startsLikeNumber(words[index - 1] ?? ""))
    .length;
}

function shipOf([name, x, y, length, last]: readonly Field[]): ShipRecord | undefined {
  if (!name || !x || !y || !length || !last) return undefined;
  const direction = parseDirection(last.text);
  if (!direction || ![x, y, length].every((field) => startsLikeNumber(field.text))) return undefined;
  return { name, x, y, length, direction, end: last.end };
}

function quotedName(text: string, at: number): Field | undefined {
  const first = nextWord(text, at);
  if (!first || !startsWithLetter(first.text)) return undefined;
  const quote = at + text.slice(at, first.start).trimEnd().length - 1;
  const name = quote >= at && isQuote(text[quote]) ? quotedField(text, quote) : undefined;
  // A spreadsheet puts quotes around a whole ship that was typed into one cell.
  return name && !shipOf(shipWords(name.text, 0)) ? name : undefined;
}

/** Words that each start with a letter, with only spaces between them. A colon ends them, as it ends a label. */
function unquotedName(text: string, at: number): Field | undefined {
  const [first, ...others] = wordsFrom(text, at, MAX_NAME_WORDS, startsWithLetter);
  if (!first || isShipsLabel(first.text)) return undefined;
  let last = first;
  for (const word of others) {
    const gap = text.slice(last.start + last.text.length, word.start);
    if (last.text.endsWith(":") || /\P{Zs}/u.test(gap)) break;
    last = word;
  }
  return { text: text.slice(first.start, last.start + last.text.length), start: first.start, end: last.end };
}

/** A name may hold a colon, but `Ships:A` is a label and a name. */
function isShipsLabel(word: string): boolean {
  return /^ships:/i.test(word);
}
