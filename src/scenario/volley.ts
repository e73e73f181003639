const CAPACITY = 2 * 2048;

/** Shots that wait to be fired together: two short loops run faster than one that both reads and fires. */
export class Volley {
  /** Pairs of x and y. */
  readonly coordinates = new Int32Array(CAPACITY);
  length = 0;
  readonly #fire: (coordinates: Int32Array) => void;

  constructor(fire: (coordinates: Int32Array) => void) {
    this.#fire = fire;
  }

  get isFull(): boolean {
    return this.length === CAPACITY;
  }

  add(x: number, y: number): void {
    if (this.isFull) this.flush();
    this.coordinates[this.length++] = x;
    this.coordinates[this.length++] = y;
  }

  flush(): void {
    this.#fire(this.coordinates.subarray(0, this.length));
    this.length = 0;
  }
}
