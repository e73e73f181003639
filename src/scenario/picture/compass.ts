import { DIRECTIONS, type Direction, STEPS } from "../../engine/cell.ts";
import type { Point } from "./box.ts";
import { INK } from "./ink.ts";
import { element, type Markup, path } from "./svg.ts";

export const COMPASS_SIZE = 64;

export function compass(middle: Point): Markup {
  const { x, y } = middle;
  const needle = (direction: Direction): Markup =>
    element("path", {
      d: "M0-15l4 11-4 4-4-4z",
      fill: direction === "N" ? INK.text : INK.edge,
      transform: facing(direction, middle),
    });
  const letter = (direction: Direction): Markup =>
    element("text", { x: x + 25 * STEPS[direction].x, y: y + 5 - 24 * STEPS[direction].y }, direction);
  return element("g", { "text-anchor": "middle" }, ...DIRECTIONS.map(needle), ...DIRECTIONS.map(letter));
}

/** The symbol of a ship's first cell, which points the way that the ship runs. */
export function firstCell(middle: Point, size: number, direction: Direction, paint: Paint): Markup {
  const half = size / 2;
  const d = path`M${-half} ${half}v${-size}L0 ${-1.7 * half}L${half} ${-half}v${size}z`;
  return element("path", { d, transform: facing(direction, middle), "stroke-linejoin": "round", ...paint });
}

export type Paint = Readonly<{ fill: string; stroke: string; "stroke-width": number }>;

/** Turns what is drawn around 0 0, facing north, and moves it to a point. */
function facing(direction: Direction, { x, y }: Point): string {
  return path`translate(${x} ${y})rotate(${90 * DIRECTIONS.indexOf(direction)})`;
}
