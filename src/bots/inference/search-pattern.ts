import { type Evidence, OPEN } from "./evidence.ts";
import { OpenWater } from "./open-water.ts";
import { UNIFORM } from "./styles.ts";

const NONE = -1;
const LEFT = 2;
const RIGHT = 3;

/**
 * The cells that belong to some smallest set of shots sure to find a ship of length 2.
 *
 * That ship's lines are the edges of a bipartite graph, and such a set is a minimum vertex cover. By König's
 * theorem, a cell is in one exactly when every maximum matching uses it.
 */
export function coverCells(states: Uint8Array, width: number): Uint8Array {
  const area = states.length;
  const partners = new Int16Array(area).fill(NONE);
  const visits = new Int16Array(area).fill(NONE);
  const sides = [width, -width, -1, 1];
  const neighbour = (cell: number, side: number): number => {
    const x = cell % width;
    const wrapsRound = (side === LEFT && x === 0) || (side === RIGHT && x === width - 1);
    const other = cell + (sides[side] as number);
    return !wrapsRound && other >= 0 && other < area && states[other] === OPEN ? other : NONE;
  };

  const match = (cell: number, round: number): boolean => {
    // Free neighbours come first, which keeps the paths short.
    for (let attempt = 0; attempt < 8; attempt++) {
      const other = neighbour(cell, attempt % 4);
      if (other === NONE || visits[other] === round || (attempt < 4 && partners[other] !== NONE)) continue;
      visits[other] = round;
      if (partners[other] !== NONE && !match(partners[other] as number, round)) continue;
      partners[other] = cell;
      partners[cell] = other;
      return true;
    }
    return false;
  };
  for (let cell = 0; cell < area; cell++)
    if (states[cell] === OPEN && partners[cell] === NONE) match(cell, cell);

  // A cell can be left out if it is unmatched, or if an unmatched one could take its partner.
  const cover = new Uint8Array(area);
  const spare: number[] = [];
  for (let cell = 0; cell < area; cell++) {
    if (partners[cell] !== NONE) cover[cell] = 1;
    else if (states[cell] === OPEN) spare.push(cell);
  }
  for (const cell of spare) {
    for (let side = 0; side < 4; side++) {
      const other = neighbour(cell, side);
      const displaced = other === NONE ? NONE : (partners[other] as number);
      if (displaced === NONE || cover[displaced] === 0) continue;
      cover[displaced] = 0;
      spare.push(displaced);
    }
  }
  return cover;
}

/** Every line of this length crosses each lattice of diagonals so far apart. These are the cells of the cheapest. */
export function latticeCells(evidence: Evidence, length: number): Uint8Array {
  const { width, height, states } = evidence;
  const possible = new Uint8Array(states.length);
  new OpenWater(evidence, length, UNIFORM).visitLines((start, step) => {
    for (let along = 0; along < length; along++) possible[start + along * step] = 1;
  });

  const rising = (cell: number): number => ((cell % width) + height - Math.floor(cell / width)) % length;
  const falling = (cell: number): number => length + (((cell % width) + Math.floor(cell / width)) % length);
  const sizes = new Array<number>(2 * length).fill(0);
  possible.forEach((isPossible, cell) => {
    (sizes[rising(cell)] as number) += isPossible;
    (sizes[falling(cell)] as number) += isPossible;
  });
  const least = Math.min(...sizes);
  return possible.map(
    (isPossible, cell) =>
      isPossible & Number(sizes[rising(cell)] === least || sizes[falling(cell)] === least),
  );
}
