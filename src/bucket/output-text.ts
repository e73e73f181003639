// Reads the text of an output back into its parts.

import { printable } from "../text/printable.ts";
import type { ResultRow } from "./types.ts";

/** The first mistake in an error file, as `LINE:COLUMN: message`. */
export function firstMistakeIn(errorFile: string, key: string): string {
  const [line = ""] = errorFile.split("\n", 1);
  const name = `${printable(key)}:`;
  return line.startsWith(name) ? line.slice(name.length) : line;
}

export function rowsOfRefusal(errorFile: string, key: string): ResultRow[] {
  // Line 0 means the whole file, which a reader of the table cannot know.
  const mistake = firstMistakeIn(errorFile, key).replace(/^0:0: /, "");
  return [{ key, ship: "", result: `Refused: ${mistake}` }];
}

/** A ship's name may hold ` - ` too, but its result never does. */
export function rowsOfResult(result: string, key: string): ResultRow[] {
  const lines = result.split("\n").filter((line) => line !== "");
  return lines.map((line) => {
    const dash = line.lastIndexOf(" - ");
    return { key, ship: line.slice(0, dash), result: line.slice(dash + " - ".length) };
  });
}
