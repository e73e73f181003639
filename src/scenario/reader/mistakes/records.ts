// A `check` function gives undefined for a good field. An `explain` function says why the grammar did not take a record.

import { parseDirection } from "../../../engine/cell.ts";
import { grouped } from "../../../text/counts.ts";
import { excerpt, isPrintable } from "../../../text/printable.ts";
import { SCENARIO_LIMITS } from "../../limits.ts";
import type { Mistake, RefusalCode } from "../../refusal.ts";
import { isAscii } from "../characters.ts";
import { asNumber, type Dialect, hasNoRows, type NumberField } from "../grammar/dialect.ts";
import { type Field, nextWord, wordsFrom } from "../grammar/fields.ts";
import { hasOpenQuote } from "../grammar/labels.ts";
import { type BadNumber, isPlainNumber, startsLikeNumber } from "../grammar/numbers.ts";
import { shipCells, shipWords } from "../grammar/ships.ts";
import { type Line, positionIn } from "../line.ts";
import {
  type Cause,
  CELL_FORMAT,
  causeInLine,
  likenessOf,
  mayHoldPunctuation,
  NO_PUNCTUATION,
} from "./advice.ts";

const SHIP_FORM = "expected a name that starts with a letter, x, y, length and direction on one line";
const SHOT_FORM = "expected x and y on one line";

const BAD_NUMBERS: Readonly<Record<BadNumber, Cause>> = {
  "not a number": { code: "bad_number", message: "expected a whole number" },
  fraction: { code: "bad_number", message: "expected a whole number" },
  negative: { code: "bad_number", message: "expected 0 or more" },
  rounded: { code: "bad_number", message: `this scientific notation may have lost digits; ${CELL_FORMAT}` },
  "too large": {
    code: "limit_exceeded",
    message: `it is past the limit of ${grouped(SCENARIO_LIMITS.coordinate)} for coordinates`,
  },
  "in parentheses": {
    code: "ambiguous_number",
    message: `the accounting format writes a negative number so; ${CELL_FORMAT}`,
  },
  "ambiguous point": { code: "ambiguous_number", message: `the point is ambiguous; ${NO_PUNCTUATION}` },
  "ambiguous punctuation": {
    code: "ambiguous_number",
    message: `it is ambiguous, as it may be one number or several; ${NO_PUNCTUATION}`,
  },
};

export function mistakeAt(line: Line, at: number, code: RefusalCode, message: string): Mistake {
  return { ...positionIn(line, at), code, message };
}

/** The mistake that spoils the whole line from `at` on, if there is one. */
export function explainLine(line: Line, at: number): Mistake | undefined {
  const start = nextWord(line.text, at)?.start ?? at;
  const cause = causeInLine(line.text.slice(start));
  return cause && mistakeAt(line, start, cause.code, cause.message);
}

/** Says why a field has no value. `fieldName` is such as "the shot's x". */
export function explainNumber(line: Line, field: Field, reason: BadNumber, fieldName: string): Mistake {
  const { code, message } = BAD_NUMBERS[reason];
  const isUnknown = reason === "not a number" || reason === "fraction";
  const likeness = isUnknown ? likenessOf(field.text, fieldName) : undefined;
  const advice = likeness ? `${message}, and this looks like ${likeness}` : message;
  return mistakeAt(
    line,
    field.start,
    code,
    `found ${excerpt(field.text)} where ${fieldName} belongs; ${advice}`,
  );
}

/** Says that a line ends before a field. `form` says what the whole record should look like. */
export function explainEnd(line: Line, fieldName: string, form: string): Mistake {
  const found = line.comment ? "#, which starts a comment," : "the end of the line";
  const message = `found ${found} where ${fieldName} belongs; ${form}`;
  return { ...mistakeAt(line, line.text.length, "short_record", message), missing: fieldName };
}

/** The first of a record's numbers that is missing or has no value. */
export function checkNumbers(
  line: Line,
  fields: readonly NumberField[],
  fieldNames: readonly string[],
  form: string,
): Mistake | undefined {
  for (const [index, fieldName] of fieldNames.entries()) {
    const field = fields[index];
    if (!field) return explainEnd(line, fieldName, form);
    if (typeof field.value !== "number") return explainNumber(line, field, field.value, fieldName);
  }
  return undefined;
}

/** Explains the shot at `at`, of which `numbers` are the fields that look like numbers. */
export function explainShot(
  line: Line,
  at: number,
  numbers: readonly NumberField[],
  dialect: Dialect,
): Mistake {
  const { text } = line;
  const start = nextWord(text, at)?.start ?? at;
  const rest = text.slice(start);
  if (!/[\p{N}\p{Sc}#-]/u.test(rest)) {
    const message = `found ${excerpt(rest)} where a shot belongs; put # before a remark`;
    return mistakeAt(line, start, "bad_number", message);
  }
  const words = wordsFrom(text, numbers.at(-1)?.end ?? at, 2).map((word) => asNumber(text, word, dialect));
  const mistake = checkNumbers(line, [...numbers, ...words], ["the shot's x", "the shot's y"], SHOT_FORM);
  return mistake ?? mistakeAt(line, start, "bad_number", `found ${excerpt(rest)} where a shot belongs`);
}

export function explainShip(line: Line, at: number, dialect: Dialect): Mistake {
  const { text } = line;
  const [name, ...others] = likeliestShipFields(text, at, dialect);
  if (!name) {
    const word = nextWord(text, at) as Field;
    const message = `found ${excerpt(word.text)} where a ship's name belongs; ${SHIP_FORM}`;
    return mistakeAt(line, word.start, "wrong_ship_count", message);
  }
  if (others.length === 0 && !line.comment && hasOpenQuote(text)) return nameWithLineBreak(line, name.start);
  const numbers = others.slice(0, 3).map((field) => asNumber(text, field, dialect));
  return checkName(line, name) ?? checkShipNumbers(line, numbers) ?? explainDirection(line, others[3]);
}

/** Undefined where x, y and length all have a value. */
export function checkShipNumbers(line: Line, numbers: readonly NumberField[]): Mistake | undefined {
  return checkNumbers(line, numbers, ["the ship's x", "the ship's y", "the ship's length"], SHIP_FORM);
}

/** Undefined for a good name. */
export function checkName(line: Line, { text, start }: Field): Mistake | undefined {
  const { nameLength } = SCENARIO_LIMITS;
  const name = text.replace(/\s+/g, " ");
  const isLong = name.length > nameLength && [...name].length > nameLength;
  const isReadable = isAscii(name) || (isPrintable(name) && !name.includes("\ufffd"));
  if (isReadable && !isLong) return undefined;
  const reason = isLong ? `is past the limit of ${nameLength} characters` : "holds a control character";
  return (
    explainLine(line, start) ?? mistakeAt(line, start, "bad_name", `the name ${excerpt(name)} ${reason}`)
  );
}

/** The name of a bad ship, where its three numbers and a word show that no number belongs to the name. */
export function sureNameOf(text: string, at: number, dialect: Dialect): Field | undefined {
  const [name, ...others] = likeliestShipFields(text, at, dialect);
  const shape = others.map((field) => (startsLikeNumber(field.text) ? "number" : "word")).join(" ");
  return shape === "number number number word" ? name : undefined;
}

/** A bad ship is explained by its cells where it has several, and otherwise by its words. */
function likeliestShipFields(text: string, at: number, dialect: Dialect): Field[] {
  const cells = hasNoRows(dialect) ? [] : shipCells(text, at, dialect.separator);
  return cells.length >= 3 ? cells : shipWords(text, at);
}

function explainDirection(line: Line, field: Field | undefined): Mistake {
  if (!field) return explainEnd(line, "the ship's direction", SHIP_FORM);
  const spareNumbers = wordsFrom(line.text, field.start, 12, isPlainNumber);
  const wordAfter = nextWord(line.text, spareNumbers.at(-1)?.end ?? line.text.length);
  if (!parseDirection(wordAfter?.text ?? "")) {
    const message = `${excerpt(field.text)} is not a direction; expected N, E, S or W`;
    return mistakeAt(line, field.start, "bad_direction", message);
  }
  const advice = mayHoldPunctuation(line.text)
    ? NO_PUNCTUATION
    : "if a number is part of the name, put the name in quotes";
  return mistakeAt(line, field.start, "bad_direction", `the ship has a number too many; ${advice}`);
}

export function nameWithLineBreak(line: Line, at: number): Mistake {
  return mistakeAt(line, at, "bad_name", "this name holds a line break; put the whole name on one line");
}
