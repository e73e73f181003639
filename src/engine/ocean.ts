import { type Cell, contains, type Direction, type Size, STEPS } from "./cell.ts";
import { CellTable } from "./cell-table.ts";
import { doubled } from "./doubled.ts";
import { NO_ENTRY } from "./hash-index.ts";
import type { Ship } from "./ship.ts";

/** Why a ship cannot lie where it was asked to. */
export type Obstacle =
  | { readonly kind: "outside"; readonly cell: Cell }
  | { readonly kind: "overlap"; readonly cell: Cell; readonly other: Ship };

/** What a shot did, and to which ship. */
export type Impact = { readonly result: "miss" } | { readonly result: "hit" | "sunk"; readonly ship: Ship };

/** Tuning for an `Ocean`. No option changes a result. */
interface OceanOptions {
  /** A guess that saves growing the table; any number is correct. */
  readonly expectedCells?: number;
  /** Pass a random integer where strangers choose the ships. It affects speed alone. */
  readonly salt?: number;
}

// A cell's value is its ship's index, and one low bit that is set once the cell is hit.
const HIT = 1;
const valueFor = (shipIndex: number): number => shipIndex << 1;
const shipIndexOf = (value: number): number => value >> 1;

/** Gives `STEPS[direction]`. V8 is slow to look up a key that keeps changing, which shows in a large fleet. */
function stepOf(direction: Direction): Cell {
  if (direction === "N") return STEPS.N;
  if (direction === "E") return STEPS.E;
  return direction === "S" ? STEPS.S : STEPS.W;
}

/** Ships that take shots. Its memory depends on the ships' cells, never on its area. */
export class Ocean implements Size {
  readonly width: number;
  readonly height: number;
  readonly #ships: Ship[] = [];
  /** By the index of the ship. */
  #hits: Int32Array;
  readonly #cells: CellTable;

  constructor({ width, height }: Size, { expectedCells = 0, salt = 0 }: OceanOptions = {}) {
    this.width = width;
    this.height = height;
    this.#hits = new Int32Array(Math.max(1, Math.ceil(expectedCells)));
    this.#cells = new CellTable(expectedCells, salt);
  }

  /** The ships, in the order of their launch. */
  get ships(): readonly Ship[] {
    return this.#ships;
  }

  /** How many cells the ships cover in all. */
  get shipCells(): number {
    return this.#cells.size;
  }

  /** Adds the ship; or changes nothing and says what is in its way. */
  launch(ship: Ship): Obstacle | undefined {
    const first = { x: ship.x, y: ship.y };
    if (!contains(this, first)) return { kind: "outside", cell: first };
    const step = stepOf(ship.direction);
    const last = { x: ship.x + step.x * (ship.length - 1), y: ship.y + step.y * (ship.length - 1) };
    if (!contains(this, last)) return { kind: "outside", cell: last };

    const value = valueFor(this.#ships.length);
    const cellsBefore = this.#cells.size;
    for (let left = ship.length, { x, y } = ship; left > 0; left--, x += step.x, y += step.y) {
      const taken = this.#cells.addIfNew(x, y, value);
      if (taken === NO_ENTRY) continue;
      this.#cells.truncate(cellsBefore);
      return { kind: "overlap", cell: { x, y }, other: this.#shipOf(taken) };
    }
    this.#ships.push(ship);
    if (this.#ships.length > this.#hits.length) this.#hits = doubled(this.#hits);
    return undefined;
  }

  /** The ship that covers a cell, if any does. */
  shipAt({ x, y }: Cell): Ship | undefined {
    const entry = this.#cells.find(x, y);
    return entry === NO_ENTRY ? undefined : this.#shipOf(entry);
  }

  /** How many different cells of a ship have been hit. */
  hitsOn(shipIndex: number): number {
    return this.#hits[shipIndex] ?? 0;
  }

  /** Fires one shot. A cell that is hit again reports its ship again, but takes no more damage. */
  fire({ x, y }: Cell): Impact {
    const entry = this.#strike(x, y);
    if (entry === NO_ENTRY) return { result: "miss" };
    const ship = this.#shipOf(entry);
    const hits = this.hitsOn(shipIndexOf(this.#cells.valueAt(entry)));
    return { result: hits === ship.length ? "sunk" : "hit", ship };
  }

  /** Fires at pairs of x and y, without allocating. */
  fireVolley(coordinates: Int32Array): void {
    for (let at = 0; at < coordinates.length; at += 2) {
      this.#strike(coordinates[at] as number, coordinates[at + 1] as number);
    }
  }

  #strike(x: number, y: number): number {
    const entry = this.#cells.find(x, y);
    if (entry === NO_ENTRY) return entry;
    const value = this.#cells.valueAt(entry);
    if ((value & HIT) === 0) {
      this.#cells.setValueAt(entry, value | HIT);
      this.#hits[shipIndexOf(value)] = this.hitsOn(shipIndexOf(value)) + 1;
    }
    return entry;
  }

  #shipOf(entry: number): Ship {
    return this.#ships[shipIndexOf(this.#cells.valueAt(entry))] as Ship;
  }
}
