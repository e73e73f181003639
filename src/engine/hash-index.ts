/** The expected size is a guess, so it may be passed by half before the table must grow. */
const EXPECTED_LOAD = 0.45;
const MAX_LOAD = 0.7;
const MIN_SLOTS = 32;

/** What a search gives once no entry is left. */
export const NO_ENTRY = -1;

/** Mixes a number into a hash. */
export function mix(hash: number, number: number): number {
  const product = Math.imul(hash ^ number, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/**
 * A large table waits mostly for memory, and 16 slots arrive at once. So keys that come together should share a hash,
 * and each take a `place` from 0 to 15 in that group. The place goes into the top bits too, to tell neighbours apart.
 */
export function inGroup(hash: number, place: number): number {
  return hash ^ place ^ (place << 28);
}

/**
 * Finds entries, numbered from 0 in the order of adding, by a 32-bit hash. Its owner keeps the keys and compares them.
 * A slot is one integer, so that millions stay near the processor: the entry's number below, and spare bits of its
 * hash above. Thanks to those, a search for a missing key seldom has to look at any key.
 */
export class HashIndex {
  readonly #hashOf: (entry: number) => number;
  #slots: Int32Array;
  #size = 0;
  // The position of the current search.
  #slot = 0;
  #step = 0;
  #tag = 0;

  constructor(expectedSize: number, hashOf: (entry: number) => number) {
    this.#hashOf = hashOf;
    this.#slots = emptySlots(2 ** Math.ceil(Math.log2(Math.max(MIN_SLOTS, expectedSize / EXPECTED_LOAD))));
  }

  get size(): number {
    return this.#size;
  }

  /** Starts a search, and gives the first entry that may have this hash. */
  first(hash: number): number {
    this.#tag = hash & ~(this.#slots.length - 1);
    return this.#searchFrom(hash, 1);
  }

  next(): number {
    return this.#searchFrom(this.#slot + this.#step, this.#step + 1);
  }

  /** Quadratic probing: steps that grow by one stay close at first, soon leave a cluster, and reach every slot. */
  #searchFrom(start: number, firstStep: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = start & mask, step = firstStep; ; slot = (slot + step++) & mask) {
      const held = slots[slot] as number;
      if (held === 0 || (held & ~mask) === this.#tag) {
        this.#slot = slot;
        this.#step = step;
        return (held & mask) - 1;
      }
    }
  }

  /** Adds an entry where a search has just given `NO_ENTRY`. The owner must already hold its key. */
  add(): void {
    this.#slots[this.#slot] = this.#tag | ++this.#size;
    if (this.#size > MAX_LOAD * this.#slots.length) this.#grow();
  }

  /** Only the newest entry can be removed, because no other entry was placed by probing past it. */
  removeLast(): void {
    let entry = this.first(this.#hashOf(--this.#size));
    while (entry !== this.#size) entry = this.next();
    this.#slots[this.#slot] = 0;
  }

  #grow(): void {
    const size = this.#size;
    this.#slots = emptySlots(2 * this.#slots.length);
    this.#size = 0;
    while (this.#size < size) {
      let entry = this.first(this.#hashOf(this.#size));
      while (entry !== NO_ENTRY) entry = this.next();
      this.add();
    }
  }
}

/**
 * The array is filled at once, so that each memory page takes one page fault, for the write, and not an earlier one for
 * a read.
 */
function emptySlots(count: number): Int32Array {
  return new Int32Array(count).fill(0);
}
