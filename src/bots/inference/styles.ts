import type { Size } from "../../engine/cell.ts";

/** A habit of placing ships, as the lines that it allows. */
export interface Style {
  /** How likely an unknown opponent is to have it. */
  readonly prior: number;
  allows(size: Size, first: number, last: number): boolean;
}

export const UNIFORM: Style = { prior: 1, allows: () => true };

/** The priors are small, so that against uniform fleets these cost next to nothing until the shots point to them. */
export const HABITS: readonly Style[] = [
  { prior: 0.004, allows: (size, first, last) => (edgesAt(size, first) & edgesAt(size, last)) !== 0 },
  { prior: 0.008, allows: (size, first, last) => (edgesAt(size, first) | edgesAt(size, last)) !== 0 },
];

/** One bit for each edge that the cell lies on. The first habit is lying along one, the second touching one. */
function edgesAt({ width, height }: Size, cell: number): number {
  const x = cell % width;
  return (
    Number(x === 0) |
    (Number(x === width - 1) << 1) |
    (Number(cell < width) << 2) |
    (Number(cell >= width * (height - 1)) << 3)
  );
}
