import { HashIndex, inGroup, mix, NO_ENTRY } from "./hash-index.ts";

/**
 * A set of names. With a million, it is several times as quick as a `Set`, which reads each string that a lookup
 * passes.
 */
export class NameSet {
  readonly #names: string[] = [];
  readonly #salt: number;
  readonly #index: HashIndex;

  /** A `salt` that the author of a file cannot know keeps them from choosing names that collide. */
  constructor(expectedSize: number, salt: number) {
    this.#salt = salt | 0;
    this.#index = new HashIndex(expectedSize, (entry) => this.#hash(this.#names[entry] as string));
  }

  has(name: string): boolean {
    return this.#find(name) !== NO_ENTRY;
  }

  /** Adds the name and returns `NO_ENTRY`. If the set already holds the name, it returns that name's index instead. */
  addIfNew(name: string): number {
    const entry = this.#find(name);
    if (entry === NO_ENTRY) {
      this.#names.push(name);
      this.#index.add();
    }
    return entry;
  }

  #find(name: string): number {
    let entry = this.#index.first(this.#hash(name));
    while (entry !== NO_ENTRY && this.#names[entry] !== name) entry = this.#index.next();
    return entry;
  }

  /** Large fleets are numbered, so names that differ only in their last digit are a group. */
  #hash(name: string): number {
    let stem = this.#salt;
    for (let at = 0; at < name.length - 1; at++) stem = mix(stem, name.charCodeAt(at));
    const last = name.charCodeAt(name.length - 1);
    return inGroup(mix(mix(stem, last >> 4), 0), last & 15);
  }
}
