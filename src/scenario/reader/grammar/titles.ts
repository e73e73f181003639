// A title is a line above the corner. It is passed over, so it must hold nothing that was meant to count.

import type { Line } from "../line.ts";
import { nextWord, wordsFrom } from "./fields.ts";
import { decorationEnd, type Label, labelAt } from "./labels.ts";
import { isPlainNumber, startsWithNumber } from "./numbers.ts";
import { shipAt } from "./ships.ts";

/** Nobody puts more labels than this before one record. The limit keeps the search for the corner quick. */
const MAX_LEADING_LABELS = 8;
/** Two numbers with no word between them: `3 1`, `3-1` or `x=3 y=1`, but not `12 May 2026`. */
const PAIR = /\d[^\p{L}\d]+(\p{L}[^\p{L}\d]*)?\d/u;

/** The labels from `from` on, with any decoration between them, and where they end. */
export function leadingLabels(text: string, from = 0): { labels: Label[]; end: number } {
  const labels: Label[] = [];
  let end = from;
  for (let count = 0; count < MAX_LEADING_LABELS; count++) {
    end = decorationEnd(text, end) ?? end;
    const label = labelAt(text, end);
    if (!label) break;
    labels.push(label);
    end = label.end;
  }
  return { labels, end };
}

/** Whether a line is two or more numbers and nothing else, or holds a ship that is not part of a sentence. */
export function holdsRecord({ text }: Line): boolean {
  const numbers = wordsFrom(text, 0, Number.POSITIVE_INFINITY, isPlainNumber);
  const afterNumbers = numbers.at(-1)?.end ?? 0;
  if (!nextWord(text, afterNumbers)) return numbers.length >= 2;

  const ship = shipAt(text, afterNumbers) ?? shipAt(text, leadingLabels(text, afterNumbers).end);
  if (!ship) return false;
  const isLast = nextWord(text, ship.end) === undefined;
  return isLast || startsWithNumber(text, ship.end) || shipAt(text, ship.end) !== undefined;
}

/** Whether a pair of numbers follows a label for shots, which is on this line or is all of the line above. */
export function holdsLabelledShots({ text }: Line, above: Line | undefined): boolean {
  const { labels, end } = leadingLabels(text);
  const label = labels.findLast(({ subject }) => subject === "shots");
  if (label?.hasColon) return PAIR.test(text.slice(end));
  // Without a colon, `Target practice` only starts like a label.
  const isAnnounced = label !== undefined || (above !== undefined && isShotsHeading(above));
  return isAnnounced && startsWithNumber(text, end) && PAIR.test(text.slice(end));
}

function isShotsHeading({ text }: Line): boolean {
  const { labels, end } = leadingLabels(text);
  return labels.at(-1)?.subject === "shots" && !nextWord(text, end);
}
