import { clipped, visible } from "../../text/printable.ts";
import { linesOf } from "./lines.ts";

const MAX_QUOTE_LENGTH = 60;

/** The first line that differs; null if none does. */
export function differenceBetween(expected: string, answer: string): string | null {
  const wanted = linesOf(expected);
  const got = linesOf(answer, wanted.length + 1);
  const wrong = wanted.findIndex((line, index) => line !== got[index]);
  const at = wrong === -1 ? wanted.length : wrong;
  if (wanted[at] === got[at]) return null;
  return `line ${at + 1}: expected ${quoted(wanted[at])}, got ${quoted(got[at])}${lookAlike(wanted[at], got[at])}`;
}

function quoted(line: string | undefined): string {
  return line === undefined ? "nothing" : `"${visible(clipped(line, MAX_QUOTE_LENGTH))}"`;
}

/** Names the first wrong character if it is not ASCII, since a dash or a Cyrillic letter can pass for the right one. */
function lookAlike(wanted = "", got = ""): string {
  const right = [...wanted];
  const code = [...got].find((character, index) => character !== right[index])?.codePointAt(0) ?? 0;
  return code < 0x80 ? "" : `, which has U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}
