import { doubled } from "./doubled.ts";
import { HashIndex, inGroup, mix, NO_ENTRY } from "./hash-index.ts";

const ENTRY_WIDTH = 3; // x, y, value

/** A map from cells to integers, in flat arrays: no object per cell, no cost for water. */
export class CellTable {
  readonly #salt: number;
  readonly #index: HashIndex;
  #entries: Int32Array;

  /** A `salt` that the author of a file cannot know keeps them from choosing cells that collide. */
  constructor(expectedSize: number, salt: number) {
    this.#salt = salt | 0;
    // Spare capacity is free, since the system commits memory only when it is written to.
    this.#entries = new Int32Array(ENTRY_WIDTH * Math.max(4, 2 * Math.ceil(expectedSize)));
    this.#index = new HashIndex(expectedSize, (entry) => this.#hash(this.#xAt(entry), this.#yAt(entry)));
  }

  get size(): number {
    return this.#index.size;
  }

  /** The number of the cell's entry, or `NO_ENTRY`. */
  find(x: number, y: number): number {
    let entry = this.#index.first(this.#hash(x, y));
    while (entry !== NO_ENTRY && (this.#xAt(entry) !== x || this.#yAt(entry) !== y))
      entry = this.#index.next();
    return entry;
  }

  /** Adds the cell and gives `NO_ENTRY`; or changes nothing and gives the entry that it already has. */
  addIfNew(x: number, y: number, value: number): number {
    const existing = this.find(x, y);
    if (existing !== NO_ENTRY) return existing;
    const at = ENTRY_WIDTH * this.size;
    if (at === this.#entries.length) this.#entries = doubled(this.#entries);
    this.#entries[at] = x;
    this.#entries[at + 1] = y;
    this.#entries[at + 2] = value;
    this.#index.add();
    return NO_ENTRY;
  }

  /** Removes the cells that were added last. */
  truncate(size: number): void {
    while (this.size > size) this.#index.removeLast();
  }

  valueAt(entry: number): number {
    return this.#entries[ENTRY_WIDTH * entry + 2] as number;
  }

  setValueAt(entry: number, value: number): void {
    this.#entries[ENTRY_WIDTH * entry + 2] = value;
  }

  #xAt(entry: number): number {
    return this.#entries[ENTRY_WIDTH * entry] as number;
  }

  #yAt(entry: number): number {
    return this.#entries[ENTRY_WIDTH * entry + 1] as number;
  }

  /** The cells of a 4 x 4 tile are a group. The third mixing scatters columns and lattices as well as random cells. */
  #hash(x: number, y: number): number {
    const tile = mix(mix(mix(this.#salt, x >> 2), y >> 2), 0);
    return inGroup(tile, (x & 3) + 4 * (y & 3));
  }
}
