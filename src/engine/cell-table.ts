const SLOT_WIDTH = 3; // x, y, value
const MAX_LOAD = 0.75;

/** A map from cells to positive integers, in one open-addressed array: no object per cell, no cost for water. */
export class CellTable {
  readonly #salt: number;
  #slots = new Int32Array(0);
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
    return this.#slots[this.#slotOf(x, y) + 2] as number;
  }

  set(x: number, y: number, value: number): void {
    if (this.#size >= MAX_LOAD * (1 << this.#slotsLog2)) this.#resize(this.#slotsLog2 + 1);
    const slots = this.#slots;
    const slot = this.#slotOf(x, y);
    if (slots[slot + 2] === 0) this.#size++;
    slots[slot] = x;
    slots[slot + 1] = y;
    slots[slot + 2] = value;
  }

  /** The slot that holds the cell, or else the empty one where it belongs. */
  #slotOf(x: number, y: number): number {
    // Mixed three times, so that columns and lattices scatter as well as random cells do.
    let hash = Math.imul(x ^ this.#salt, 0x9e3779b1);
    hash = Math.imul((hash ^ (hash >>> 15)) + y, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);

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
    // Filled, so that each page faults once for a write, and not first for a read.
    this.#slots = new Int32Array(SLOT_WIDTH << slotsLog2).fill(0);
    this.#size = 0;
    for (let slot = 0; slot < old.length; slot += SLOT_WIDTH) {
      const value = old[slot + 2] as number;
      if (value !== 0) this.set(old[slot] as number, old[slot + 1] as number, value);
    }
  }
}
