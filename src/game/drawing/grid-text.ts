import type { Cell } from "../../engine/cell.ts";
import { columnLabel, formatCell, type Grid, rowLabel } from "../notation.ts";
import { type Paint, PLAIN, type Tone } from "./paint.ts";

export type CellSymbol = readonly [text: string, tone: Tone];

export interface Screen {
  /** In characters. A board that needs more is shown through a window. */
  readonly columns: number;
  /** Of cells. */
  readonly rows: number;
  readonly paint: Paint;
  /** How many columns a text takes, where an ideograph may take two. By default, its length. */
  widthOf?(text: string): number;
}

export const BOUNDLESS_SCREEN: Screen = {
  columns: Number.POSITIVE_INFINITY,
  rows: Number.POSITIVE_INFINITY,
  paint: PLAIN,
};

export interface Drawing {
  /** The width of every symbol, in characters. */
  readonly symbolWidth?: number;
  symbolAt(cell: Cell): CellSymbol;
  readonly lastShot?: Cell;
  /** The middle of the window; by default the last shot, or else the top left. */
  readonly focus?: Cell;
}

/** A board as lines of text. The work depends on the screen's size, not the board's. */
export function drawGrid(
  grid: Grid,
  { symbolAt, symbolWidth = 1, lastShot, focus = lastShot }: Drawing,
  screen: Screen,
): string[] {
  const { paint } = screen;
  const cellWidth = cellWidthOf(grid, symbolWidth);
  const marginWidth = rowLabel(grid, 0).length;
  const xs = windowOn(
    grid.width,
    focus?.x ?? 0,
    Math.floor((screen.columns - marginWidth) / (cellWidth + 1)),
  );
  const ys = windowOn(grid.height, focus?.y ?? grid.height - 1, screen.rows).reverse();
  const padding = " ".repeat(cellWidth + 1 - symbolWidth);

  const header =
    " ".repeat(marginWidth) + xs.map((x) => columnLabel(grid, x).padStart(cellWidth + 1)).join("");
  const rows = ys.map((y) => {
    const cells = xs.map((x) => {
      const symbol = paint(...symbolAt({ x, y }));
      return padding + (x === lastShot?.x && y === lastShot.y ? paint(symbol, "lastShot") : symbol);
    });
    return paint(rowLabel(grid, y).padStart(marginWidth), "label") + cells.join("");
  });

  const lines = [paint(header, "label"), ...rows];
  if (lastShot && xs.includes(lastShot.x) && ys.includes(lastShot.y)) {
    const column = marginWidth + (xs.indexOf(lastShot.x) + 1) * (cellWidth + 1);
    lines.push(paint(caretAt(column, formatCell(grid, lastShot), screen), "label"));
  }
  if (xs.length < grid.width || ys.length < grid.height) {
    const [first, last] = [0, -1].map((end) => formatCell(grid, { x: xs.at(end) ?? 0, y: ys.at(end) ?? 0 }));
    lines.push(`Only ${first} to ${last} is shown.`);
  }
  return lines;
}

/** How many characters across a board needs to be drawn whole. */
export function columnsFor(grid: Grid): number {
  return rowLabel(grid, 0).length + grid.width * (cellWidthOf(grid, 1) + 1);
}

/** Tells how to see the rest, where a board does not fit. */
export function windowAdvice(grid: Grid, screen: Screen): string[] {
  const fits = columnsFor(grid) <= screen.columns && grid.height <= screen.rows;
  const far = formatCell(grid, { x: grid.width - 1, y: 0 });
  return fits ? [] : [`The board goes on to ${far}. To see around a cell, type look CELL.`];
}

function cellWidthOf(grid: Grid, symbolWidth: number): number {
  return Math.max(symbolWidth, columnLabel(grid, grid.width - 1).length);
}

/** The label goes before the caret where it would wrap after it. */
function caretAt(column: number, label: string, { columns }: Screen): string {
  const labelAfter = `${"^".padStart(column)} ${label}`;
  return labelAfter.length <= columns ? labelAfter : `${label} ^`.padStart(column);
}

/** Up to `most` neighbouring indexes below `length`, around `middle`. */
function windowOn(length: number, middle: number, most: number): number[] {
  const count = Math.max(1, Math.min(length, most));
  const first = Math.max(0, Math.min(middle - (count >> 1), length - count));
  return Array.from({ length: count }, (_, offset) => first + offset);
}
