// How a file writes its fields and numbers. That is settled once, from the opening lines, and never changes.

import { type Field, isInParentheses, type Separator } from "./fields.ts";
import { type BadNumber, numberValue, type Punctuation } from "./numbers.ts";

export interface Dialect {
  readonly separator: Separator;
  /** The punctuation that the corner or one of the first ships has in a number. */
  readonly punctuation: readonly Punctuation[];
}

/** A field where a number belongs, with its value or the reason why it has none. */
export interface NumberField extends Field {
  readonly value: number | BadNumber;
}

export function isTable({ separator }: Dialect): boolean {
  return separator !== " ";
}

/** Whether no line of the file is read as a row, because it is no table and its numbers have no punctuation. */
export function hasNoRows(dialect: Dialect): boolean {
  return !isTable(dialect) && dialect.punctuation.length === 0;
}

/** Values a field of the text that is known to hold one number. */
export function asNumber(lineText: string, field: Field, { punctuation }: Dialect): NumberField {
  const { text, start, end } = field;
  const value = numberValue(text, punctuation);
  // The accounting format writes -3 as (3).
  const isAccounting = typeof value === "number" && isInParentheses(lineText, field);
  return { text, start, end, value: isAccounting ? "in parentheses" : value };
}
