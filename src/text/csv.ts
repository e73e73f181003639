import { printable } from "./printable.ts";

// A spreadsheet that splits cells at semicolons starts a new cell after each one, even inside quotes.
const BEFORE_FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

type Rows = readonly (readonly (string | number)[])[];

/** A whole file, or its start. Without the byte order mark, Excel would not read it as UTF-8. */
export function csvFile(rows: Rows): string {
  return `\ufeff${csvRows(rows)}`;
}

/** More rows for a file that has been started. */
export function csvRows(rows: Rows): string {
  return rows.map((row) => `${csvRow(row)}\r\n`).join("");
}

/** One row of CSV. Text that a spreadsheet would take for a formula gets an apostrophe, which keeps it text. */
function csvRow(cells: readonly (string | number)[]): string {
  return cells.map((cell) => (typeof cell === "number" ? cell : csvText(cell))).join(",");
}

function csvText(text: string): string {
  const safe = printable(text).replace(BEFORE_FORMULA, "'");
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
