// Judges the text that is passed over: titles, labels and header rows. Each function gives undefined where all is well.

import { counted } from "../../../text/counts.ts";
import { excerpt } from "../../../text/printable.ts";
import type { Mistake } from "../../refusal.ts";
import { type Dialect, isTable } from "../grammar/dialect.ts";
import { nextWord } from "../grammar/fields.ts";
import {
  fitsShips,
  fitsShots,
  type Header,
  headerAt,
  listsColumnsOutOfOrder,
  namesAxes,
} from "../grammar/headers.ts";
import { hasOpenQuote, isCutShort, type Label } from "../grammar/labels.ts";
import { holdsLabelledShots, holdsRecord, leadingLabels } from "../grammar/titles.ts";
import type { Line } from "../line.ts";
import { OPENING_FORM } from "./order.ts";
import { explainLine, mistakeAt, nameWithLineBreak } from "./records.ts";

const COLUMNS = "expected the columns name, x, y, length, direction for ships, and x, y for shots";

export function checkTitle(line: Line, above: Line | undefined): Mistake | undefined {
  if (holdsRecord(line)) {
    const message = `found a record above the corner; put # before a remark, and ${OPENING_FORM}`;
    return mistakeAt(line, 0, "short_record", message);
  }
  const { labels } = leadingLabels(line.text);
  const hidesShot = labels.some(
    (label) => label.subject === "shots" && line.comment && isCutShort(line, label),
  );
  if (hidesShot || holdsLabelledShots(line, above))
    return mistakeAt(line, 0, "short_record", "found shots above the corner; put them after the ships");
  const listing = labels.find(listsColumnsOutOfOrder);
  return listing && columnsOutOfOrder(line, listing);
}

/** Above the corner, `Harbour drill, day one` is a title. Only x and y, or a table's five cells, make a header. */
export function headerInTitle(line: Line, dialect: Dialect): Header | undefined {
  const header = headerAt(line, 0) ?? headerAt(line, leadingLabels(line.text).end);
  if (!header) return undefined;
  const isWideRow = isTable(dialect) && line.text.includes(dialect.separator) && header.columns.length >= 5;
  return isWideRow || namesAxes(header) ? header : undefined;
}

export function checkHeader(
  line: Line,
  at: number,
  header: Header,
  mayShipsFollow: boolean,
): Mistake | undefined {
  if (fitsShots(header) || (mayShipsFollow && fitsShips(header))) return undefined;
  const start = nextWord(line.text, at)?.start ?? at;
  const message = headerMessage(header, line.text.slice(start), mayShipsFollow);
  return explainLine(line, at) ?? mistakeAt(line, start, "bad_number", message);
}

/** Any label will do before the last ship, since the fields and the count guard what follows it. */
export function checkLabel(line: Line, label: Label, mayShotsFollow: boolean): Mistake | undefined {
  const { start, end, subject } = label;
  if (isCutShort(line, label)) return explainCutLabel(line, label);
  if (mayShotsFollow && subject !== "shots" && subject !== "answer") {
    const advice = "put # before a remark, or use a label such as Shots: or Round 2:";
    const message = `the label ${excerpt(line.text.slice(start, end))} is not one that announces shots; ${advice}`;
    return explainLine(line, start) ?? mistakeAt(line, start, "bad_number", message);
  }
  if (!listsColumnsOutOfOrder(label)) return undefined;
  return columnsOutOfOrder(line, label);
}

function headerMessage(header: Header, found: string, mayShipsFollow: boolean): string {
  const { length } = header.columns;
  if (!namesAxes(header))
    return `found ${excerpt(found)}; put # before a remark, or name the columns x and y in a header row`;
  const isRightLength = length === 2 || (length === 5 && mayShipsFollow);
  if (isRightLength) return `the columns of this header row are out of order; ${COLUMNS}`;
  return `found a header row of ${counted(length, "column")}; ${COLUMNS}; or put # before a remark`;
}

function explainCutLabel(line: Line, { start }: Label): Mistake {
  if (!line.comment && hasOpenQuote(line.text)) return nameWithLineBreak(line, start);
  const message = "found #, which starts a comment, and so hides the rest of this line; leave the # out";
  return mistakeAt(line, line.text.length, "short_record", message);
}

function columnsOutOfOrder(line: Line, { start }: Label): Mistake {
  return mistakeAt(line, start, "bad_number", `the columns are out of order; ${COLUMNS}`);
}
