import { type Cell, contains, type Direction, type Size, STEPS } from "../../engine/cell.ts";
import type { Footprint } from "../../engine/footprint.ts";

/** The cells that a picture shows: the lower-left one, and how many there are each way. */
export interface Area extends Cell, Size {}

/** The closest view is this many cells across. */
const CLOSEST = 10;

export function isIn(area: Area, { x, y }: Cell): boolean {
  return contains(area, { x: x - area.x, y: y - area.y });
}

/** The part of a footprint that lies in the area, if any does. */
export function partIn(area: Area, footprint: Footprint): Footprint | undefined {
  const left = Math.max(footprint.left, area.x);
  const bottom = Math.max(footprint.bottom, area.y);
  const right = Math.min(footprint.right, area.x + area.width - 1);
  const top = Math.min(footprint.top, area.y + area.height - 1);
  return left <= right && bottom <= top ? { left, bottom, right, top } : undefined;
}

export function centreOf({ x, y, width, height }: Area): Cell {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

/** The middle of one of the area's sides. */
export function centreTowards(area: Area, direction: Direction): Cell {
  const { x, y } = centreOf(area);
  const step = STEPS[direction];
  return { x: x + step.x * Math.ceil(area.width / 2), y: y + step.y * Math.ceil(area.height / 2) };
}

/** How many times the ocean can be halved before the closest view. */
export function maxZoom({ width, height }: Size): number {
  return Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / CLOSEST)));
}

/** The ocean halved `zoom` times, as near around a cell as its edges allow. */
export function zoomedArea(ocean: Size, zoom: number, centre: Cell): Area {
  const side = Math.max(CLOSEST, Math.ceil(Math.max(ocean.width, ocean.height) / 2 ** zoom));
  const [width, height] = [Math.min(side, ocean.width), Math.min(side, ocean.height)];
  const x = Math.max(0, Math.min(centre.x - Math.floor(width / 2), ocean.width - width));
  const y = Math.max(0, Math.min(centre.y - Math.floor(height / 2), ocean.height - height));
  return { x, y, width, height };
}
