// A file's output and its ledger entry cannot be written in one step. The journal notes each attempt before it writes
// anything, and forgets it once the ledger has its entry, so that what a killed or failed one left can be found.

import type { ObjectStore } from "../storage/object-store.ts";
import { digest } from "../system/digest.ts";
import { type FileState, stampOf } from "./folder-upload.ts";

export interface JournalStore extends ObjectStore {
  keysIn(folder: string): Promise<string[]>;
}

/** The attempts at one key that never reached the ledger. */
export interface JournalNote {
  readonly key: string;
  /** The file as each attempt saw it, oldest first. */
  readonly attempts: readonly FileState[];
  /** What they left half written has been removed. */
  readonly isTidied: boolean;
}

const FORMAT = 1;
const FOLDER = "unfinished";

export class Journal {
  readonly #store: JournalStore;

  constructor(store: JournalStore) {
    this.#store = store;
  }

  async *notes(): AsyncGenerator<JournalNote> {
    for (const name of await this.#store.keysIn(FOLDER)) {
      const note = parse((await this.#store.read(name))?.text);
      if (note) yield note;
    }
  }

  async noteOn(key: string): Promise<JournalNote> {
    return parse((await this.#store.read(nameOf(key)))?.text) ?? { key, attempts: [], isTidied: true };
  }

  begin({ key, attempts }: JournalNote, state: FileState): Promise<void> {
    const others = attempts.filter((attempt) => stampOf(attempt) !== stampOf(state));
    return this.save({ key, attempts: [...others, state], isTidied: false });
  }

  async save(note: JournalNote): Promise<void> {
    const name = nameOf(note.key);
    const replaces = (await this.#store.read(name))?.version ?? null;
    await this.#store.write(name, JSON.stringify({ format: FORMAT, ...note }), { replaces });
  }

  forget(key: string): Promise<void> {
    return this.#store.remove(nameOf(key));
  }
}

function nameOf(key: string): string {
  return `${FOLDER}/${digest(key)}`;
}

/** A damaged note counts as none, so that it cannot keep its file from being resolved. */
function parse(text = "{}"): JournalNote | undefined {
  try {
    const { format, key, attempts, isTidied } = JSON.parse(text);
    return format === FORMAT && Array.isArray(attempts) ? { key, attempts, isTidied } : undefined;
  } catch {
    return undefined;
  }
}
