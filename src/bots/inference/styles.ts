import type { Size } from "../../engine/cell.ts";
import { PEOPLE_BOARD, PEOPLE_WEIGHTS } from "./people.ts";

/** The weight of the line between two cells; 0 where no ship would lie. */
export type LineWeight = (size: Size, first: number, last: number) => number;

/** A way of placing ships. A legal layout is as likely as the product of its lines' weights. */
export interface Style {
  /** How likely an unknown opponent is to have it, against uniform placing. */
  readonly prior: number;
  readonly weightOf: LineWeight;
}

export const UNIFORM: Style = { prior: 1, weightOf: () => 1 };

/** The prior is small, so that against uniform fleets it costs next to nothing until the shots point to it. */
export const ALONG_RIM: Style = {
  prior: 0.004,
  weightOf: (size, first, last) => Number((edgesAt(size, first) & edgesAt(size, last)) !== 0),
};

const TOUCHING_RIM: Style = {
  prior: 0.008,
  weightOf: (size, first, last) => Number((edgesAt(size, first) | edgesAt(size, last)) !== 0),
};

/** Only for `PEOPLE_BOARD`. */
export const PEOPLE: Style = { prior: 0.25, weightOf: productOf(PEOPLE_WEIGHTS) };

/** Weighs a line by the product of its cells' weights. */
export function productOf(cellWeights: readonly number[]): LineWeight {
  return ({ width }, first, last) => {
    const step = last - first < width ? 1 : width;
    let weight = 1;
    for (let cell = first; cell <= last; cell += step) weight *= cellWeights[cell] as number;
    return weight;
  };
}

/** The styles to consider, uniform first. How people place ships is known for only one size of board. */
export function stylesFor({ width, height }: Size): Style[] {
  const isPeopleBoard = width === PEOPLE_BOARD.width && height === PEOPLE_BOARD.height;
  return [UNIFORM, ALONG_RIM, TOUCHING_RIM, ...(isPeopleBoard ? [PEOPLE] : [])];
}

/** One bit for each edge that the cell lies on. */
function edgesAt({ width, height }: Size, cell: number): number {
  const x = cell % width;
  return (
    Number(x === 0) |
    (Number(x === width - 1) << 1) |
    (Number(cell < width) << 2) |
    (Number(cell >= width * (height - 1)) << 3)
  );
}
