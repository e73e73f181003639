import { type Cell, contains, STEPS } from "../../engine/cell.ts";
import { cellsOf, type Ship } from "../../engine/ship.ts";
import { KnownBoard } from "../../game/known-board.ts";
import type { Settings } from "../../game/settings.ts";
import type { Shot } from "../../game/state.ts";
import type { RatedCell } from "./outlook.ts";
import type { Reason } from "./reasons.ts";

const SIDES = Object.values(STEPS);
const CORNERS = SIDES.map(({ x, y }) => ({ x: x + y, y: y - x }));

function moved({ x, y }: Cell, step: Cell, times = 1): Cell {
  return { x: x + step.x * times, y: y + step.y * times };
}

function continuesLine(cell: Cell, isOfLine: (cell: Cell) => boolean): boolean {
  return SIDES.some((side) => isOfLine(moved(cell, side)) && isOfLine(moved(cell, side, 2)));
}

/**
 * One player's board as a game is gone through again. A wound is a hit on a ship that is still afloat. The fleet,
 * which the end of the game reveals, serves to tell wounds from wrecks.
 */
export class Position {
  readonly board: KnownBoard;
  readonly #settings: Settings;
  readonly #shipByCell: ReadonlyMap<number, Ship>;
  readonly #afloat: Set<Ship>;
  #wreckCells = 0;

  constructor(settings: Settings, ships: readonly Ship[]) {
    this.board = new KnownBoard(settings);
    this.#settings = settings;
    this.#shipByCell = new Map(
      ships.flatMap((ship) => cellsOf(ship).map(({ x, y }) => [y * settings.width + x, ship])),
    );
    this.#afloat = new Set(ships);
  }

  add(shot: Shot): void {
    this.board.add(shot);
    const ship = this.#shipAt(shot);
    if (!ship || shot.result !== "sunk") return;
    this.#afloat.delete(ship);
    this.#wreckCells += ship.length;
  }

  get isWounded(): boolean {
    return this.board.hits.length > this.#wreckCells;
  }

  get afloat(): Ship[] {
    return [...this.#afloat];
  }

  get wounds(): Shot[] {
    return this.board.hits.filter((hit) => this.#isWound(hit));
  }

  /** The ways in which a ship of this length, taken alone, could cover the cell. */
  linesThrough(cell: Cell, length: number): Cell[][] {
    if (!this.#isFree(cell)) return [];
    if (length === 1) return [[cell]];
    return [STEPS.E, STEPS.N].flatMap((step) => {
      const before = this.#reachFrom(cell, { x: -step.x, y: -step.y }).slice(0, length - 1);
      const gap = [...before.reverse(), cell, ...this.#reachFrom(cell, step).slice(0, length - 1)];
      return gap.slice(length - 1).map((_, start) => gap.slice(start, start + length));
    });
  }

  /** Where ships may not touch: any hit at the cell's corners, or a wreck at its sides. */
  hitTouchedFrom(cell: Cell): Cell | undefined {
    if (!this.#settings.noTouching) return undefined;
    const isWreck = (at: Cell): boolean => this.#isHit(at) && !this.#isWound(at);
    return (
      CORNERS.map((corner) => moved(cell, corner)).find((near) => this.#isHit(near)) ??
      SIDES.map((side) => moved(cell, side)).find(isWreck)
    );
  }

  /** The ships that have a wound on one of the cell's four sides. */
  woundedBeside(cell: Cell): Ship[] {
    return SIDES.map((side) => moved(cell, side))
      .filter((near) => this.#isWound(near))
      .map((wound) => this.#shipAt(wound) as Ship);
  }

  /** The plainest reason that holds for a shot of the move, if any does. */
  reasonAgainst(shot: RatedCell, better: Cell, move: readonly Cell[]): Reason | undefined {
    // If the cell had any chance, the player could not have known this: only the revealed fleet shows it.
    if (shot.chance === 0 && this.hitTouchedFrom(shot)) return "touching";
    if (shot.chance === 0 && this.#roomAt(shot) === 0) return "no_room";

    const passedOver = this.woundedBeside(better);
    if (passedOver.length > 0 && this.woundedBeside(shot).length === 0) {
      const attacked = move.flatMap((cell) => [this.#shipAt(cell), ...this.woundedBeside(cell)]);
      return passedOver.some((ship) => !attacked.includes(ship)) ? "wound_left" : "strayed";
    }
    const leavesLine =
      continuesLine(better, (cell) => this.#isWound(cell)) &&
      !continuesLine(shot, (cell) => this.#isHit(cell));
    if (leavesLine) return "line_left";
    if (this.#isInReachOfWound(better) && !this.#isInReachOfWound(shot)) return "out_of_reach";
    return this.#roomAt(shot) < this.#roomAt(better) ? "less_room" : undefined;
  }

  /** In how many ways the ships afloat, taken one by one, could lie on the cell. */
  #roomAt(cell: Cell): number {
    if (!this.#isFree(cell)) return 0;
    const lengths = [...this.#afloat].map(({ length }) => length);
    const reach = (step: Cell): number => this.#reachFrom(cell, step).length;
    const [north, east, south, west] = [reach(STEPS.N), reach(STEPS.E), reach(STEPS.S), reach(STEPS.W)];
    const ways = (length: number, before: number, after: number): number =>
      Math.max(0, Math.min(before, length - 1) + Math.min(after, length - 1) + 2 - length);
    return lengths.reduce(
      (sum, length) => sum + (length === 1 ? 1 : ways(length, west, east) + ways(length, south, north)),
      0,
    );
  }

  /** Whether one ship could cover both the cell and a wound. A salvo fires that far along a ship. */
  #isInReachOfWound(cell: Cell): boolean {
    return SIDES.some((side) => this.#reachFrom(cell, side).some((near) => this.#isWound(near)));
  }

  /** The cells on one side that the longest ship afloat could cover along with this one. */
  #reachFrom(cell: Cell, step: Cell): Cell[] {
    const longest = Math.max(...[...this.#afloat].map(({ length }) => length));
    const cells: Cell[] = [];
    for (
      let next = moved(cell, step);
      cells.length < longest - 1 && this.#isFree(next);
      next = moved(next, step)
    )
      cells.push(next);
    return cells;
  }

  /** Whether a ship afloat could cover the cell. */
  #isFree(cell: Cell): boolean {
    if (!contains(this.#settings, cell)) return false;
    return this.board.isExplored(cell) ? this.#isWound(cell) : !this.hitTouchedFrom(cell);
  }

  #isWound(cell: Cell): boolean {
    return this.#isHit(cell) && this.#afloat.has(this.#shipAt(cell) as Ship);
  }

  #isHit(cell: Cell): boolean {
    return this.#shipAt(cell) !== undefined && this.board.isExplored(cell);
  }

  #shipAt(cell: Cell): Ship | undefined {
    const { width } = this.#settings;
    return contains(this.#settings, cell) ? this.#shipByCell.get(cell.y * width + cell.x) : undefined;
  }
}
