import { type Cell, contains, type Size } from "./cell.ts";
import { type Impact, Ocean } from "./ocean.ts";
import type { Ship } from "./ship.ts";

/** One player's ocean in a game. Unlike a scenario's, it remembers its misses too, in one bit per cell. */
export class Board implements Size {
  readonly width: number;
  readonly height: number;
  readonly #ocean: Ocean;
  readonly #explored: Uint8Array;
  readonly #sunk: Ship[] = [];
  #shots = 0;
  #hits = 0;

  constructor(size: Size, ships: readonly Ship[]) {
    this.width = size.width;
    this.height = size.height;
    this.#ocean = new Ocean(size);
    this.#explored = new Uint8Array(Math.ceil((size.width * size.height) / 8));
    for (const ship of ships) {
      if (this.#ocean.launch(ship)) throw new RangeError(`The ship ${ship.name} does not fit its board`);
    }
  }

  get ships(): readonly Ship[] {
    return this.#ocean.ships;
  }

  /** In the order of sinking. */
  get sunk(): readonly Ship[] {
    return this.#sunk;
  }

  get shipsAfloat(): number {
    return this.ships.length - this.#sunk.length;
  }

  get hits(): number {
    return this.#hits;
  }

  get misses(): number {
    return this.#shots - this.#hits;
  }

  get unexploredCells(): number {
    return this.width * this.height - this.#shots;
  }

  get unhitShipCells(): number {
    return this.#ocean.shipCells - this.#hits;
  }

  shipAt(cell: Cell): Ship | undefined {
    return this.#ocean.shipAt(cell);
  }

  isExplored({ x, y }: Cell): boolean {
    const index = y * this.width + x;
    return ((this.#explored[index >> 3] as number) & (1 << (index & 7))) !== 0;
  }

  /** The cell must be on the board and unexplored. */
  fire(cell: Cell): Impact {
    if (!contains(this, cell) || this.isExplored(cell))
      throw new RangeError(`Cannot fire at ${cell.x} ${cell.y}`);
    const index = cell.y * this.width + cell.x;
    this.#explored[index >> 3] = (this.#explored[index >> 3] as number) | (1 << (index & 7));
    this.#shots++;
    const impact = this.#ocean.fire(cell);
    if (impact.result !== "miss") this.#hits++;
    if (impact.result === "sunk") this.#sunk.push(impact.ship);
    return impact;
  }
}
