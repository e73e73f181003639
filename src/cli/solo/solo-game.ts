import { Board } from "../../engine/board.ts";
import type { Cell } from "../../engine/cell.ts";
import type { Impact } from "../../engine/ocean.ts";
import { randomFleet } from "../../engine/placement.ts";
import type { Random } from "../../engine/random.ts";
import type { ShipClass } from "../../engine/ship.ts";
import { repeatedShot } from "../../game/aims.ts";
import { listAfloat } from "../../game/drawing/game-text.ts";
import { type CellSymbol, drawGrid, type Screen } from "../../game/drawing/grid-text.ts";
import { describeImpact } from "../../game/narrator.ts";
import { formatCell } from "../../game/notation.ts";
import type { Settings } from "../../game/settings.ts";

export const SOLO_FLEET: readonly ShipClass[] = [
  { name: "Battleship", length: 5 },
  { name: "Destroyer-1", length: 4 },
  { name: "Destroyer-2", length: 4 },
];

/** One hidden fleet. It keeps no list of shots, so millions of them cost one bit each. */
export class SoloGame {
  readonly settings: Settings;
  readonly #board: Board;
  #lastShot: Cell | undefined;
  #lastImpact: Impact | undefined;

  constructor(settings: Settings, random: Random) {
    this.settings = settings;
    this.#board = new Board(settings, randomFleet(settings, random));
  }

  get isWon(): boolean {
    return this.#board.shipsAfloat === 0;
  }

  get count(): string {
    const { hits, misses, sunk, ships } = this.#board;
    return `Hits: ${hits}  Misses: ${misses}  Ships sunk: ${sunk.length} of ${ships.length}`;
  }

  /** The last shot and its outcome, in words. */
  get news(): string[] {
    const impact = this.#lastImpact;
    if (!impact || !this.#lastShot) return [];
    return [
      `You played ${formatCell(this.settings, this.#lastShot)}`,
      describeImpact({ result: impact.result, ship: impact.result === "sunk" ? impact.ship.name : null }),
    ];
  }

  fire(cell: Cell): void {
    if (this.#board.isExplored(cell)) throw repeatedShot(formatCell(this.settings, cell));
    this.#lastShot = cell;
    this.#lastImpact = this.#board.fire(cell);
  }

  draw(screen: Screen, focus?: Cell): string[] {
    const board = this.#board;
    const symbolAt = (cell: Cell): CellSymbol => {
      if (!board.isExplored(cell)) return ["~", "water"];
      return board.shipAt(cell) ? ["*", "hit"] : ["M", "miss"];
    };
    const sunk = board.sunk.map(({ name }) => name);
    return [
      ...drawGrid(this.settings, { symbolAt, lastShot: this.#lastShot, focus }, screen),
      ...listAfloat(this.settings, sunk, screen),
    ];
  }
}
