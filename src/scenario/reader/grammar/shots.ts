/*
 * Shots are pairs of numbers, and a line may hold any number of them. So the count of fields cannot tell whether
 * `3,0;1,0` is one shot or two. It is one if the file has shown decimal commas, and is otherwise ambiguous.
 */

import { QUOTES } from "../characters.ts";
import type { Line } from "../line.ts";
import { asNumber, type Dialect, hasNoRows, isTable, type NumberField } from "./dialect.ts";
import { cellsOf, type Field, isInParentheses, matchesIn, nextWord, wordsFrom } from "./fields.ts";
import { hasPunctuation, hasThousands, isPlainNumber, type Punctuation, punctuationIn } from "./numbers.ts";

/** A stretch of a line that holds only numbers and separators. */
interface Stretch {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

const IN_QUOTES = new RegExp(`[${QUOTES}]([^${QUOTES}]*)[${QUOTES}]`, "g");
/** Digits with only commas and no-break spaces between them, as in `1,000`. */
const JOINED_DIGITS = new RegExp(`[-+−\\d]([^ \\t;()${QUOTES}]*\\d)?`, "g");
const PAIR = /^[-+−]?\d+,\d+$/;

/** The numbers from `at` up to the first word that is none. They are the x and y of each shot in turn. */
export function shotFields(line: Line, at: number, dialect: Dialect): NumberField[] {
  const { text } = line;
  const words = wordsFrom(text, at, Number.POSITIVE_INFINITY, isPlainNumber);
  const last = words.at(-1);
  if (!last) return [];

  const stretch = { text, from: at, to: nextWord(text, last.end)?.start ?? text.length };
  const row = hasNoRows(dialect) ? [] : cellsOf(text, dialect.separator, at, stretch.to);
  const cells = row.filter((cell) => cell.start < last.end);
  if (cells.some((cell) => hasPunctuation(cell.text) && hasOnlyShownPunctuation(cell, dialect)))
    return cells.map((cell) =>
      hasOnlyShownPunctuation(cell, dialect) ? asNumber(text, cell, dialect) : ambiguous(cell),
    );

  const ambiguity = firstAmbiguity(line, stretch, punctuatedCells(stretch, cells, dialect), words);
  const certain = ambiguity ? words.filter((word) => word.start < ambiguity.start) : words;
  const numbers = certain.map((word) => asNumber(text, word, dialect));
  return ambiguity ? [...numbers, ambiguous(ambiguity)] : numbers;
}

/** The first place where several of the words may be one number: in a cell, in quotes, or joined by punctuation. */
function firstAmbiguity(
  line: Line,
  stretch: Stretch,
  cells: readonly Field[],
  words: readonly Field[],
): Field | undefined {
  const { text, from } = stretch;
  const followsNumber =
    from === 0 ? line.column > 1 : /\d\)?["”]?$/.test(text.slice(Math.max(0, from - 3), from));
  const [first, last] = [words[0], words.at(-1)] as [Field, Field];
  // Alone on its line, `100,200` can only be a shot. Beside other numbers, it may be one number.
  const isAlone = (field: Field): boolean =>
    !followsNumber && field.start <= first.start && field.end > last.start;
  const others = [...punctuatedQuotes(stretch), ...punctuatedDigits(stretch)].filter(
    (field) => !isAlone(field),
  );
  return [...cells, ...others].sort((a, b) => a.start - b.start)[0];
}

/** The fields of those shots that come before the first bad or unfinished one, and start before `limit`. */
export function wholeShots(fields: readonly NumberField[], limit: number): NumberField[] {
  let count = 0;
  while (true) {
    const [x, y] = [fields[count], fields[count + 1]];
    const isWhole = typeof x?.value === "number" && typeof y?.value === "number";
    if (!isWhole || x.start >= limit) return fields.slice(0, count);
    count += 2;
  }
}

function hasOnlyShownPunctuation(cell: Field, dialect: Dialect): boolean {
  // Nobody separates two numbers within a table's cell by a no-break space.
  const isShown = (kind: Punctuation): boolean =>
    dialect.punctuation.includes(kind) || (kind === "thousands no-break space" && isTable(dialect));
  return punctuationIn(cell.text, dialect.punctuation)?.every(isShown) ?? false;
}

/** The cells of a table's row that may each be one number. */
function punctuatedCells({ text, from, to }: Stretch, cells: readonly Field[], dialect: Dialect): Field[] {
  const row = text.slice(from, to);
  if (!isTable(dialect) || !row.includes(dialect.separator)) return [];
  // In `3,1 200,5`, the cell `1 200` is only where one pair ends and the next begins.
  const pairs = row.trim().split(" ");
  if (dialect.separator === "," && pairs.every((pair) => PAIR.test(pair))) return [];
  return cells.filter((cell) => mayBeOneNumber(cell.text));
}

/** What stands in quotes and may be one number, as in `"3,0"`. */
function punctuatedQuotes({ text: lineText, from, to }: Stretch): Field[] {
  return matchesIn(lineText, IN_QUOTES, from, to)
    .map(({ text, start, end }) => ({ text: text.slice(1, -1).trim(), start: start + 1, end }))
    .filter((field) => mayBeOneNumber(field.text));
}

/** With no cell or quotes around it, `3,0` is a pair, and so is `(3,100)`. But `3,100` and `3,0E+00` are ambiguous. */
function punctuatedDigits(stretch: Stretch): Field[] {
  const isAmbiguous = (text: string): boolean =>
    hasThousands(text) || (hasPunctuation(text) && /e/i.test(text));
  return matchesIn(stretch.text, JOINED_DIGITS, stretch.from, stretch.to).filter(
    (field) => isAmbiguous(field.text) && !isInParentheses(stretch.text, field),
  );
}

/** In parentheses, `3,0` is a pair. But `3,00` and `3,000` may be negative numbers in the accounting format. */
function mayBeOneNumber(text: string): boolean {
  const inner = /^\((.*)\)$/.exec(text)?.[1];
  if (inner === undefined) return hasPunctuation(text);
  return hasThousands(inner) || (hasPunctuation(inner) && inner.endsWith(",00"));
}

function ambiguous(field: Field): NumberField {
  return { ...field, value: field.text.startsWith("(") ? "in parentheses" : "ambiguous punctuation" };
}
