// Mistakes in a file's opening, and in the order of its parts.

import { grouped } from "../../../text/counts.ts";
import { SCENARIO_LIMITS } from "../../limits.ts";
import type { Mistake } from "../../refusal.ts";
import type { NumberField } from "../grammar/dialect.ts";
import { nextWord } from "../grammar/fields.ts";
import { labelAt } from "../grammar/labels.ts";
import { startsWithNumber } from "../grammar/numbers.ts";
import type { Line } from "../line.ts";
import { mayHoldPunctuation, NO_PUNCTUATION } from "./advice.ts";
import { checkNumbers, explainEnd, explainNumber, mistakeAt } from "./records.ts";

export const OPENING_FORM =
  "start with two lines such as 6 6 and 3: the ocean's last x and y, and the number of ships";
const COUNT = "the number of ships";
const LIMITS = {
  ships: "ships",
  labels: "labels; start each with #",
  titleLines: `title lines; ${OPENING_FORM}`,
} as const;

/** Undefined for a good corner. */
export function checkCorner(line: Line, fields: readonly NumberField[]): Mistake | undefined {
  return checkNumbers(line, fields.map(notNegative), ["the corner's x", "the corner's y"], OPENING_FORM);
}

/** Undefined for a good count. */
export function checkCount(line: Line, field: NumberField): Mistake | undefined {
  const { value } = notNegative(field);
  if (value === "negative") return { ...explainNumber(line, field, value, COUNT), code: "wrong_ship_count" };
  if (typeof value !== "number") return explainNumber(line, field, value, COUNT);
  const isFollowedByNumber = startsWithNumber(line.text, field.end) && !labelAt(line.text, field.end);
  if (value === 0 || !isFollowedByNumber) return undefined;
  const tooMany = "there is a number too many before the ships";
  if (mayHoldPunctuation(line.text))
    return mistakeAt(line, field.start, "ambiguous_number", `${tooMany}; ${NO_PUNCTUATION}`);
  return mistakeAt(line, field.start, "bad_number", `${tooMany}; ${OPENING_FORM}`);
}

function notNegative(field: NumberField): NumberField {
  return typeof field.value === "number" && field.value < 0 ? { ...field, value: "negative" } : field;
}

export function missingCount(cornerLine: Line): Mistake {
  return explainEnd(cornerLine, COUNT, OPENING_FORM);
}

export function missingBeforeShip(line: Line, at: number, missing: "corner" | "count"): Mistake {
  if (missing === "count")
    return mistakeAt(line, at, "bad_number", `${COUNT} is missing before this ship; ${OPENING_FORM}`);
  return mistakeAt(line, at, "short_record", `the corner is missing before this ship; ${OPENING_FORM}`);
}

export function secondScenario(line: number): Mistake {
  const message = "a second scenario seems to start here; a file holds one, so save each in its own";
  return { line, column: 1, code: "second_scenario", message };
}

export function dataInAnswer(line: Line, at: number): Mistake {
  const message = "found data after the expected output, which holds only results and remarks without digits";
  return mistakeAt(line, nextWord(line.text, at)?.start ?? at, "second_scenario", message);
}

export function pastLimit(line: Line, at: number, limit: keyof typeof LIMITS): Mistake {
  const message = `this is past the limit of ${grouped(SCENARIO_LIMITS[limit])} ${LIMITS[limit]}`;
  return mistakeAt(line, at, "limit_exceeded", message);
}
