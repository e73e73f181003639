import type { Cell, Size } from "../../engine/cell.ts";
import type { Footprint } from "../../engine/footprint.ts";
import { type Area, partIn } from "./area.ts";

const MAX_PATCHES = 50;
const THINNEST = 1 / 5;

/** Whether the picture shows each cell by itself. */
export function isSmall({ width, height }: Size): boolean {
  return Math.max(width, height) <= MAX_PATCHES;
}

/** The sides as drawn, with the longer as 1. A large, thin ocean is stretched so that it can be seen. */
export function shapeOf(ocean: Size): Size {
  const longer = Math.max(ocean.width, ocean.height);
  const least = isSmall(ocean) ? 0 : THINNEST;
  return { width: Math.max(least, ocean.width / longer), height: Math.max(least, ocean.height / longer) };
}

/** Counts over an area that is cut into equal patches of whole cells. Only the last row and column may fall short. */
export class Patches {
  readonly area: Area;
  /** Of a whole patch, in cells. */
  readonly size: Size;
  readonly columns: number;
  /** Row by row, from the bottom. */
  readonly counts: Float64Array;

  /** Given only a size, it starts at 0 0. */
  constructor({ x = 0, y = 0, width, height }: Size & Partial<Cell>) {
    this.area = { x, y, width, height };
    const shape = shapeOf(this.area);
    this.size = isSmall(this.area)
      ? { width: 1, height: 1 }
      : { width: patchSide(width, shape.width), height: patchSide(height, shape.height) };
    this.columns = Math.ceil(width / this.size.width);
    this.counts = new Float64Array(this.columns * Math.ceil(height / this.size.height));
  }

  /** Counts the shots that fall in the area, given as pairs of x and y. */
  add(coordinates: Int32Array): void {
    const { area, columns, counts } = this;
    const { width, height } = this.size;
    for (let at = 0; at < coordinates.length; at += 2) {
      const x = (coordinates[at] as number) - area.x;
      const y = (coordinates[at + 1] as number) - area.y;
      if (x < 0 || y < 0 || x >= area.width || y >= area.height) continue;
      (counts[Math.floor(y / height) * columns + Math.floor(x / width)] as number)++;
    }
  }

  /** Counts one in every patch that the footprint touches. */
  cover(footprint: Footprint): void {
    const part = partIn(this.area, footprint);
    if (!part) return;
    const { x, y } = this.area;
    const { width, height } = this.size;
    for (let row = Math.floor((part.bottom - y) / height); y + row * height <= part.top; row++) {
      for (let column = Math.floor((part.left - x) / width); x + column * width <= part.right; column++) {
        (this.counts[row * this.columns + column] as number)++;
      }
    }
  }
}

/** The shortest side that keeps the patches few enough, and leaves no sliver too thin to see. */
function patchSide(cells: number, share: number): number {
  let side = Math.ceil(cells / Math.ceil(MAX_PATCHES * share));
  while (cells % side !== 0 && cells % side < side / 2) side++;
  return side;
}
