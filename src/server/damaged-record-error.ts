const ID_PREFIX_LENGTH = 8;

export type RecordKind = "game" | "club";

/** A stored game or club that cannot be opened until an operator mends it. */
export class DamagedRecordError extends Error {
  override readonly name = "DamagedRecordError";
  readonly kind: RecordKind;
  /** What is wrong, in words that quote nothing of the record. */
  readonly reason: string;
  readonly #key: string;

  constructor(kind: RecordKind, key: string, reason: string) {
    super(`A stored ${kind} is damaged`);
    this.kind = kind;
    this.#key = key;
    this.reason = reason;
  }

  /** The storage key holds the id, which lets anyone watch. It is a getter so that it stays out of a logged error. */
  get key(): string {
    return this.#key;
  }

  /** Enough to find the object, and too little to open it. */
  get keyPrefix(): string {
    return this.#key.slice(0, this.#key.lastIndexOf("/") + 1 + ID_PREFIX_LENGTH);
  }
}
