import { type Cell, DIRECTIONS, type Direction } from "../../engine/cell.ts";
import type { Random } from "../../engine/random.ts";
import { cellAlong, cellsOf, type Ship } from "../../engine/ship.ts";
import { LETTERS, scatterFleet } from "../generator/fleet.ts";
import { shotsAt } from "../generator/shots.ts";
import type { Scenario } from "../scenario.ts";

/** The corner of most cases. One digit and a square ocean keep other mistakes out of them. */
export const PLAIN_CORNER: Cell = { x: 9, y: 9 };

/** Letters that are also directions, or the usual symbols on a grid. Only the case about names uses them. */
export const TELLING_NAMES = [..."EHMNOSWX"];

const PLAIN_NAMES = LETTERS.filter((letter) => !TELLING_NAMES.includes(letter));
const MAX_SHIPS = 4;

/** What the seed decides in one case. */
export class Dice {
  readonly random: Random;
  /** In alphabetical order, so that only the case about order fails a solution that sorts. */
  readonly #names: string[];

  constructor(random: Random) {
    this.random = random;
    this.#names = random.shuffled(PLAIN_NAMES).slice(0, MAX_SHIPS).sort();
  }

  between(least: number, most: number): number {
    return least + this.random.below(most - least + 1);
  }

  ship(x: number, y: number, length: number, direction: Direction): Ship {
    return { name: this.#names.shift() as string, x, y, length, direction };
  }

  /** Of 3 or 4 cells, and off the diagonal. It keeps clear of the plain ocean's edges whichever way it is turned. */
  centralShip(direction: Direction = this.random.pick(DIRECTIONS.slice(0, 2))): Ship {
    const x = this.between(4, 5);
    return this.ship(x, 9 - x, this.between(3, 4), direction);
  }

  /** A generated scenario, with a margin of water all round. */
  generated(side: number, ships: number, shots: number): Scenario {
    const ocean = scatterFleet({ width: side - 2, height: side - 2 }, ships, this.random);
    const inset = <T extends Cell>(cell: T): T => ({ ...cell, x: cell.x + 1, y: cell.y + 1 });
    return {
      corner: { x: side - 1, y: side - 1 },
      ships: ocean.ships.map(inset),
      shots: Array.from(shotsAt(ocean, shots, this.random), inset),
    };
  }

  /** Some of a ship's cells but not its first, and always its last. */
  farCells(ship: Ship): Cell[] {
    return cellsOf(ship).slice(this.between(1, ship.length - 1));
  }
}

/** The cells at those distances from a ship's start. They need not be its own. */
export function along(ship: Ship, ...distances: number[]): Cell[] {
  return distances.map((distance) => cellAlong(ship, distance));
}

/** Between two misses, so that only the case about first and last shots depends on them. */
export function plain(ships: readonly Ship[], shots: readonly Cell[], corner = PLAIN_CORNER): Scenario {
  return { corner, ships, shots: [{ x: 1, y: 1 }, ...shots, { x: 2, y: 2 }] };
}
