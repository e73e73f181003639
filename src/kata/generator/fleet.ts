import { cellAt, DIRECTIONS, type Direction, type Size } from "../../engine/cell.ts";
import { Ocean } from "../../engine/ocean.ts";
import type { Random } from "../../engine/random.ts";

export const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
export const MAX_SHIP_LENGTH = 5;
const MIN_WANTED_LENGTH = 2;
const TRIES_PER_LENGTH = 8;

/** A to Z, then A1 to Z1 and so on. Longer runs of letters could spell a word that the reader takes for a label. */
export function shipName(index: number): string {
  return `${LETTERS[index % LETTERS.length]}${Math.floor(index / LETTERS.length) || ""}`;
}

/**
 * Ships of 2 to 5 cells, of which every four in a row face all four ways. Where the ocean is crowded they are shorter,
 * so any count up to the number of cells fits.
 */
export function scatterFleet(size: Size, count: number, random: Random): Ocean {
  const ocean = new Ocean(size);
  let swept = 0;
  let directions: Direction[] = [];
  for (let index = 0; index < count; index++) {
    if (directions.length === 0) directions = random.shuffled(DIRECTIONS);
    const direction = directions.pop() as Direction;
    const name = shipName(index);
    const left = count - index;
    const spareCells = size.width * size.height - ocean.shipCells - left;
    const wanted = MIN_WANTED_LENGTH + random.below(MAX_SHIP_LENGTH - MIN_WANTED_LENGTH + 1);
    const longest = Math.min(wanted, 1 + Math.ceil(spareCells / left));
    for (let tries = 0; ocean.ships.length === index; tries++) {
      const length = longest - Math.floor(tries / TRIES_PER_LENGTH);
      // The last free cells would take ages to find by chance, so they are taken in order.
      const start =
        length > 0 ? { x: random.below(size.width), y: random.below(size.height) } : cellAt(size, swept++);
      ocean.launch({ name, ...start, length: Math.max(1, length), direction });
    }
  }
  return ocean;
}
