/*
 * A title can look like data, as `2026 spring drill` does, and data like a title, as `Ocean: 6 6` does. Only the
 * lines that follow tell them apart. So the scenario starts at the first line from which a corner, a count and a
 * ship follow, and the lines above it are titles.
 */

import { hasDigit } from "../characters.ts";
import type { Line } from "../line.ts";
import { cornerFields, countField, separatorOfCorner } from "./corner.ts";
import type { Dialect } from "./dialect.ts";
import { cellsOf, type Field, nextWord } from "./fields.ts";
import { headerAt } from "./headers.ts";
import { hasPunctuation, isPlainNumber, punctuationIn, startsWithNumber } from "./numbers.ts";
import { looksLikeShip, type ShipRecord, shipAt } from "./ships.ts";
import { holdsRecord, leadingLabels } from "./titles.ts";

/** A place in one of the opening lines. */
interface Place {
  readonly line: Line;
  readonly at: number;
}

/** How far a scenario can be read from a line on. */
type Progress = "nothing" | "corner and count" | "whole opening";

/** One number, in whatever format a spreadsheet gave it. */
const LIKE_COUNT = /^[^\p{L}\d]*\d[\d/.,:-]{0,20}( 00:00)?\D*$/u;

/**
 * The index of the corner's line among a file's first lines, or -1 if they are all titles. Where no line opens a
 * scenario, the file has a mistake, and this is the line to start from for the clearest refusal: `Ocean: 6 6` above a
 * count with no ship below it, or else `6x6` above a count.
 */
export function findCorner(lines: readonly Line[]): number {
  const likeliest = likeliestCorner(lines);
  let firstWithCount = -1;
  for (const [index, line] of lines.entries()) {
    const progress = progressFrom(lines.slice(index));
    if (progress === "whole opening") return index;
    if (progress === "corner and count") {
      // A line of bare numbers is no title, so the search does not go past it.
      if (holdsRecord(line)) return index;
      if (firstWithCount < 0) firstWithCount = index;
    }
    // Nor does it go past the ships of a bad opening, where two shots could pass for a corner and a count.
    const hasOpened = firstWithCount >= 0 || (likeliest >= 0 && likeliest < index);
    if (hasOpened && holdsRecord(line) && firstShipIn(line)) break;
  }
  return firstWithCount >= 0 ? firstWithCount : likeliest;
}

/** The dialect of a scenario whose corner is on the first of these lines. */
export function dialectOf(lines: readonly Line[]): Dialect {
  const { text } = lines[0] as Line;
  const at = leadingLabels(text).end;
  const separator = separatorOfCorner(text, at);
  const corner = cornerFields(text, at, separator);

  const numbers = [...corner];
  let rowsMinusOthers = 0;
  for (const line of lines) {
    const ship = firstShipIn(line);
    if (!ship) continue;
    numbers.push(ship.x, ship.y, ship.length);
    rowsMinusOthers += cellsOf(line.text, separator).length >= 5 ? 1 : -1;
  }
  const punctuation = new Set(numbers.flatMap((field) => punctuationIn(field.text, []) ?? []));
  // People type a corner as `6, 6`, which does not make a table of a file whose ships have spaces.
  const isTypedPair = separator === "," && !corner.some((field) => hasPunctuation(field.text));
  const keepsSeparator = !isTypedPair || rowsMinusOthers >= 0;
  return { separator: keepsSeparator ? separator : " ", punctuation: [...punctuation] };
}

function progressFrom(lines: readonly Line[]): Progress {
  const [first] = lines as [Line];
  const at = leadingLabels(first.text).end;
  if (!startsWithNumber(first.text, at)) return "nothing";
  const separator = separatorOfCorner(first.text, at);
  const [x, y] = cornerFields(first.text, at, separator);
  if (!isNumber(x) || !isNumber(y)) return "nothing";

  const countPlace = nextData(lines, { line: first, at: y.end });
  const count = countPlace && countField(countPlace.line.text, countPlace.at, separator);
  if (!countPlace || !isNumber(count)) return "nothing";
  const next = nextData(lines, { line: countPlace.line, at: count.end });
  const isZero = !/[1-9]/.test(count.text);
  if (isZero ? !lines.some(firstShipIn) : next && startsShip(next)) return "whole opening";
  // In `3 1` above `6 6`, the first 6 is no count.
  const hasSpareNumber = startsWithNumber(countPlace.line.text, count.end);
  return hasSpareNumber && !isZero ? "nothing" : "corner and count";
}

/** The first place, from this one on, that holds more than labels, headers and decoration. */
function nextData(lines: readonly Line[], from: Place): Place | undefined {
  for (const line of lines.slice(lines.indexOf(from.line))) {
    const start = line === from.line ? from.at : 0;
    if (!nextWord(line.text, start)) continue;
    if (shipAt(line.text, start)) return { line, at: start };
    const at = leadingLabels(line.text, start).end;
    const isData = hasDigit(line.text.slice(at)) && !headerAt(line, start);
    if (isData) return { line, at };
  }
  return undefined;
}

/** The line to blame where none opens a scenario: one that a count follows, or else the first that looks like data. */
function likeliestCorner(lines: readonly Line[]): number {
  const firstRecord = lines.findIndex(holdsRecord);
  const candidates = firstRecord < 0 ? lines : lines.slice(0, firstRecord + 1);
  const data = candidates.map(({ text }) => text.slice(leadingLabels(text).end));
  const beforeCount = data.findIndex(
    (text, index) => /[\d#]/.test(text) && LIKE_COUNT.test(data[index + 1] ?? ""),
  );
  if (beforeCount >= 0) return beforeCount;
  if (firstRecord >= 0 && !firstShipIn(lines[firstRecord] as Line)) return firstRecord;
  const firstNumber = data.findIndex((text) => startsWithNumber(text, 0));
  return firstNumber >= 0 ? firstNumber : firstRecord;
}

function isNumber(field: Field | undefined): field is Field {
  return field !== undefined && (isPlainNumber(field.text) || hasPunctuation(field.text));
}

function startsShip({ line, at }: Place): boolean {
  if (startsWithNumber(line.text, at)) return false;
  return shipAt(line.text, at) !== undefined || looksLikeShip(line.text, at);
}

function firstShipIn({ text }: Line): ShipRecord | undefined {
  return shipAt(text, 0) ?? shipAt(text, leadingLabels(text).end);
}
