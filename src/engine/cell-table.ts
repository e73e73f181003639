/*
 * A map from cells to positive integers, built for look-ups that mostly fail, as shots mostly miss.
 *
 * Entries lie in one open-addressed Int32Array, so there is no object per cell and no cost for empty
 * water. In front stands a filter of one bit per hash prefix. It is a sixth of the table's size and stays
 * in the processor's cache, where it turns away about 24 of 25 misses before they touch the table.
 */

const SLOT_WIDTH = 3; // x, y, value
const MAX_LOAD = 0.625;
const FILTER_BITS_PER_SLOT_LOG2 = 4;

export class CellTable {
  readonly #salt: number;
  #slots = new Int32Array(0);
  #filter = new Int32Array(0);
  #slotsLog2 = 0;
  #size = 0;

  /** A `salt` that the author of a file cannot know keeps them from choosing cells that collide. */
  constructor(expectedSize: number, salt: number) {
    this.#salt = salt | 0;
    this.#resize(Math.max(5, Math.ceil(Math.log2(expectedSize / MAX_LOAD))));
  }

  get size(): number {
    return this.#size;
  }

  /** The cell's value, or 0 where it has none. */
  get(x: number, y: number): number {
    const hash = this.#hash(x, y);
    const bit = hash >>> (32 - FILTER_BITS_PER_SLOT_LOG2 - this.#slotsLog2);
    if (((this.#filter[bit >>> 5] as number) & (1 << bit)) === 0) return 0;
    return this.#slots[this.#slotOf(x, y, hash) + 2] as number;
  }

  set(x: number, y: number, value: number): void {
    if (this.#size >= MAX_LOAD * (1 << this.#slotsLog2)) this.#resize(this.#slotsLog2 + 1);
    const hash = this.#hash(x, y);
    const bit = hash >>> (32 - FILTER_BITS_PER_SLOT_LOG2 - this.#slotsLog2);
    this.#filter[bit >>> 5] = (this.#filter[bit >>> 5] as number) | (1 << bit);

    const slot = this.#slotOf(x, y, hash);
    if (this.#slots[slot + 2] === 0) this.#size++;
    this.#slots[slot] = x;
    this.#slots[slot + 1] = y;
    this.#slots[slot + 2] = value;
  }

  /** Mixes twice, so that columns and lattices scatter as well as random cells do. */
  #hash(x: number, y: number): number {
    let hash = Math.imul(x ^ this.#salt, 0x9e3779b1);
    hash = Math.imul((hash ^ (hash >>> 15)) + y, 0x85ebca6b);
    return Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
  }

  /** The slot that holds the cell, or else the empty one where it belongs. */
  #slotOf(x: number, y: number, hash: number): number {
    const slots = this.#slots;
    let slot = (hash >>> (32 - this.#slotsLog2)) * SLOT_WIDTH;
    while (slots[slot + 2] !== 0 && (slots[slot] !== x || slots[slot + 1] !== y)) {
      slot += SLOT_WIDTH;
      if (slot === slots.length) slot = 0;
    }
    return slot;
  }

  #resize(slotsLog2: number): void {
    const old = this.#slots;
    this.#slotsLog2 = slotsLog2;
    this.#slots = new Int32Array(SLOT_WIDTH << slotsLog2);
    this.#filter = new Int32Array(1 << (slotsLog2 + FILTER_BITS_PER_SLOT_LOG2 - 5));
    this.#size = 0;
    for (let slot = 0; slot < old.length; slot += SLOT_WIDTH) {
      const value = old[slot + 2] as number;
      if (value !== 0) this.set(old[slot] as number, old[slot + 1] as number, value);
    }
  }
}
