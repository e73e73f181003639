/*
 * The exercise prints its answer below a scenario, after `Expected output:`. The answer holds results, such as
 * `A - 1 of 2 Hit`, and remarks without digits. Any other digit may belong to a shot, which must not be lost.
 */

import { hasDigit, mixesEncodings, startsWithLetter } from "../characters.ts";
import { type Line, readableLength } from "../line.ts";
import { wordsFrom } from "./fields.ts";

const STATUS = /[-–—:]\s*(sunk|survived|\d+ of \d+ hit)/i;

/** The end of the result or remark that starts at `at`. Undefined where something else starts there. */
export function answerPartEnd(line: Line, at: number, isShip: (name: string) => boolean): number | undefined {
  const rest = line.text.slice(at);
  const status = STATUS.exec(rest);
  if (status) {
    const end = at + status.index + status[0].length;
    return mayPrecedeStatus(rest.slice(0, status.index), isShip) ? end : undefined;
  }
  const remark = line.text.slice(at, readableLength(line));
  return hasDigit(remark) || mixesEncodings(remark) ? undefined : readableLength(line);
}

/** Digits may stand only in the ship's name: one word, such as `S1`, or a name from the fleet, such as `Ship 2`. */
function mayPrecedeStatus(text: string, isShip: (name: string) => boolean): boolean {
  const words = wordsFrom(text, 0);
  const first = words.find((word) => startsWithLetter(word.text));
  if (words.every((word) => !hasDigit(word.text))) return true;
  if (!first || hasDigit(text.slice(0, first.start))) return false;
  const last = words.at(-1) ?? first;
  const isOneWord = startsWithLetter(last.text) && !hasDigit(text.slice(0, last.start));
  return isOneWord || isShip(text.slice(first.start).trim());
}
