import { mkdirSync } from "node:fs";
import { readdir, readFile, stat, unlink } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import { digest } from "../system/digest.ts";
import { unlessMissing, writeAtomically } from "../system/files.ts";
import type { ObjectStore, StoredObject, WriteOptions } from "./object-store.ts";
import { readText, rewrite } from "./rewritten-files.ts";

/** The last write queued for each path. A file system has no conditional replace, so writers take turns. */
const queues = new Map<string, Promise<unknown>>();

/** Objects as ordinary files. Conditions hold within one thread; `lockFolder` keeps a second process out. */
export class FolderStore implements ObjectStore {
  readonly #root: string;
  readonly #state: string;
  readonly #mode: number | undefined;

  /** Tags go to `state`, so that `root` holds nothing but objects. `mode` gives the objects their permissions. */
  constructor(root: string, state: string, mode?: number) {
    this.#root = resolve(root);
    this.#mode = mode;
    this.#state = resolve(state);
  }

  async read(key: string): Promise<StoredObject | undefined> {
    const text = await readText(this.#pathOf(key));
    // The text is its own version, since comparing it costs far less than hashing it.
    return text === undefined ? undefined : { text, version: text };
  }

  async write(key: string, text: string, { replaces, tag }: WriteOptions): Promise<boolean> {
    const path = this.#pathOf(key);
    return inTurn(path, async () => {
      if (((await this.read(key))?.version ?? null) !== replaces) return false;
      // The tag is written first, since a crash then leaves only a tag without its object, which is ignored.
      if (tag !== undefined) await put(this.#tagPathOf(key), tag);
      const write = (): Promise<void> => put(path, text, this.#mode);
      await (replaces === null ? write() : rewrite(path, text, write));
      return true;
    });
  }

  async tagOf(key: string): Promise<string | undefined> {
    if (!(await unlessMissing(stat(this.#pathOf(key))))) return undefined;
    return (await unlessMissing(readFile(this.#tagPathOf(key), "utf8"))) ?? "";
  }

  async remove(key: string): Promise<void> {
    const path = this.#pathOf(key);
    await inTurn(path, async () => {
      await erase(path);
      await erase(this.#tagPathOf(key));
    });
  }

  /** The keys directly in a folder. Hidden files are drafts, and no objects. */
  async keysIn(folder: string): Promise<string[]> {
    const names = (await unlessMissing(readdir(this.#pathOf(folder)))) ?? [];
    return names.filter((name) => !name.startsWith(".")).map((name) => `${folder}/${name}`);
  }

  #pathOf(key: string): string {
    const path = resolve(this.#root, key);
    if (!path.startsWith(this.#root + sep))
      throw new Error(`The key ${JSON.stringify(key)} leaves the folder`);
    return path;
  }

  #tagPathOf(key: string): string {
    return join(this.#state, "tags", digest(key));
  }
}

async function put(path: string, text: string, mode?: number): Promise<void> {
  // A new folder is as private as its files, but its owner may enter it.
  mkdirSync(dirname(path), { recursive: true, mode: mode && mode | 0o100 });
  await writeAtomically(path, text, mode, basename(path));
}

/** Removes a file, and the draft of it that `put` leaves when it is killed. */
async function erase(path: string): Promise<void> {
  for (const file of [path, join(dirname(path), `.${basename(path)}.tmp`)]) await unlessMissing(unlink(file));
}

async function inTurn<T>(path: string, work: () => Promise<T>): Promise<T> {
  const turn = (queues.get(path) ?? Promise.resolve()).then(work, work);
  queues.set(path, turn);
  try {
    return await turn;
  } finally {
    if (queues.get(path) === turn) queues.delete(path);
  }
}
