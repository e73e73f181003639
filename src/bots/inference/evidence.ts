import type { Size } from "../../engine/cell.ts";
import { type ShipClass, totalLength } from "../../engine/ship.ts";
import type { KnownBoard } from "../../game/known-board.ts";
import type { Settings } from "../../game/settings.ts";

// In this folder a cell is one number, y * width + x, and the state of a cell is one of these.
export const OPEN = 0;
const MISS = 1;
export const HIT = 2;

/** Where a ship might lie. */
export interface Line {
  readonly cells: readonly number[];
  /** The cells that no other ship can then have: these, and their neighbours where ships may not touch. */
  readonly claims: readonly number[];
}

/** Ships of one length that no shot has named. They are interchangeable. */
export interface Group {
  readonly length: number;
  readonly count: number;
}

/** Above this, reasoning about every cell would take too long. It allows the classic fleet on 65 x 65. */
const MAX_WORK = 60_000;

export function isSmallEnough({ width, height, fleet }: Settings): boolean {
  const lengths = new Set(fleet.map(({ length }) => length));
  return width * height * [...lengths].reduce((sum, length) => sum + length) <= MAX_WORK;
}

/** What the shots at one board say about where its ships can be. */
export class Evidence implements Size {
  readonly width: number;
  readonly height: number;
  readonly settings: Settings;
  readonly states: Uint8Array;
  readonly hits: readonly number[];
  readonly afloat: readonly ShipClass[];
  /** The possible lines of each ship that was named, by sinking or by a hit. */
  readonly named: readonly (readonly Line[])[];
  readonly groups: readonly Group[];
  readonly #linesThrough = new Map<number, Line[]>();

  /** `supposedMisses` are taken as misses, to plan the rest of a salvo. */
  constructor(settings: Settings, board: KnownBoard, supposedMisses: readonly number[] = []) {
    const { width, height, fleet } = settings;
    this.width = width;
    this.height = height;
    this.settings = settings;
    this.states = new Uint8Array(width * height);
    for (const { x, y, result } of board.shots) this.states[y * width + x] = result === "miss" ? MISS : HIT;
    for (const cell of supposedMisses) this.states[cell] = MISS;
    this.hits = board.hits.map(({ x, y }) => y * width + x);

    const afloat: ShipClass[] = [];
    const named: Line[][] = [];
    const counts = new Map<number, number>();
    for (const ship of fleet) {
      const own = this.hits.filter((_, order) => board.hits[order]?.ship === ship.name);
      const sunkAt = board.hits.findIndex((shot) => shot.ship === ship.name && shot.result === "sunk");
      if (sunkAt === -1) afloat.push(ship);
      if (own.length > 0) named.push(this.#linesOfNamed(ship.length, own, sunkAt));
      else counts.set(ship.length, (counts.get(ship.length) ?? 0) + 1);
    }
    this.afloat = afloat;
    this.named = named.sort((a, b) => a.length - b.length);
    this.groups = [...counts].map(([length, count]) => ({ length, count }));
  }

  /** Some ship has been hit but not sunk. */
  get isWounded(): boolean {
    return this.hits.length > totalLength(this.settings.fleet) - totalLength(this.afloat);
  }

  /** The lines that a ship still afloat could take through a hit. */
  linesThrough(hit: number, length: number): readonly Line[] {
    const key = length * this.states.length + hit;
    const lines =
      this.#linesThrough.get(key) ?? this.#linesAt(hit, length, (cells) => this.#hasOpenCell(cells));
    this.#linesThrough.set(key, lines);
    return lines;
  }

  /** The distance between a ship's cells when it lies across, and when it lies upright. */
  stepsOf(length: number): number[] {
    return length === 1 || this.width === 1 ? [this.width] : [1, this.width];
  }

  /** Whether a ship that starts here stays on the board. */
  fits(start: number, step: number, length: number): boolean {
    const last = start + (length - 1) * step;
    return (
      start >= 0 &&
      (step === this.width ? last < this.states.length : (start % this.width) + length <= this.width)
    );
  }

  line(start: number, step: number, length: number): Line {
    const cells: number[] = [];
    for (let along = 0; along < length; along++) cells.push(start + along * step);
    return {
      cells,
      claims: this.settings.noTouching ? this.#surround(start, start + (length - 1) * step) : cells,
    };
  }

  /** A sunk ship lies wholly on hits that were made by the time it sank. */
  #linesOfNamed(length: number, own: readonly number[], sunkAt: number): Line[] {
    const earlier = this.hits.slice(0, sunkAt + 1);
    const suits = (cells: readonly number[]): boolean =>
      own.every((hit) => cells.includes(hit)) &&
      (sunkAt === -1 ? this.#hasOpenCell(cells) : cells.every((cell) => earlier.includes(cell)));
    return this.#linesAt(own[0] as number, length, suits);
  }

  #linesAt(cell: number, length: number, suits: (cells: readonly number[]) => boolean): Line[] {
    const { states } = this;
    const lines: Line[] = [];
    for (const step of this.stepsOf(length)) {
      for (let start = cell - (length - 1) * step; start <= cell; start += step) {
        if (!this.fits(start, step, length)) continue;
        const line = this.line(start, step, length);
        const { cells, claims } = line;
        if (cells.some((own) => states[own] === MISS) || !suits(cells)) continue;
        if (claims === cells || claims.every((near) => states[near] !== HIT || cells.includes(near)))
          lines.push(line);
      }
    }
    return lines;
  }

  #hasOpenCell(cells: readonly number[]): boolean {
    return cells.some((cell) => this.states[cell] === OPEN);
  }

  #surround(first: number, last: number): number[] {
    const { width, height } = this;
    const [left, right] = [Math.max(0, (first % width) - 1), Math.min(width - 1, (last % width) + 1)];
    const [bottom, top] = [
      Math.max(0, Math.floor(first / width) - 1),
      Math.min(height - 1, Math.floor(last / width) + 1),
    ];
    const cells: number[] = [];
    for (let y = bottom; y <= top; y++) for (let x = left; x <= right; x++) cells.push(y * width + x);
    return cells;
  }
}
