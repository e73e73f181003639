import { type FSWatcher, watch } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import pLimit from "p-limit";
import { mayBeScenario } from "../scenario/file-names.ts";
import { hasCode } from "../system/files.ts";
import { walk } from "../system/walk.ts";
import { stampOf } from "./folder-upload.ts";
import { isGarbled } from "./stray-files.ts";

export interface ChangeListener {
  /** The file at this key is new, or has a new stamp. */
  onChange(key: string, stamp: string): void;
  /** The file's name is not UTF-8, so it can be neither opened nor used as a key. */
  onBadName(name: string): void;
  onFault(key: string, error: unknown): void;
}

const MIN_REST_MS = 2000;
/** Sweeps take a fiftieth of the time at most, however many files there are. */
const REST_PER_SWEEP = 50;

/**
 * Notices new and changed files by scanning. An event from the system starts a scan of the path that it names. Events
 * can be lost, and network drives send none, so a sweep also scans the whole folder now and then.
 */
export class FolderChanges {
  readonly #root: string;
  readonly #listener: ChangeListener;
  /** By path: a file's stamp, a folder's watcher, or neither where the path could not be examined. */
  readonly #known = new Map<string, { readonly stamp?: string; readonly watcher?: FSWatcher }>();
  readonly #queued = new Set<string>();
  readonly #inTurn = pLimit(1);
  #nextSweep: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(root: string, listener: ChangeListener) {
    this.#root = root;
    this.#listener = listener;
  }

  /** Scans the whole folder, now and from now on. */
  async sweep(): Promise<void> {
    const start = performance.now();
    const gone = new Set(this.#known.keys());
    await this.#scan(this.#root, [], (path) => gone.delete(path));
    for (const path of gone) this.forget(path);
    const restMs = Math.max(MIN_REST_MS, REST_PER_SWEEP * (performance.now() - start));
    if (!this.#isStopped) this.#nextSweep = setTimeout(() => this.sweep(), restMs);
  }

  stampAt(path: string): string | undefined {
    return this.#known.get(path)?.stamp;
  }

  /** Forgets a path, so that whatever is next found there counts as new. */
  forget(path: string): void {
    this.#known.get(path)?.watcher?.close();
    this.#known.delete(path);
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#nextSweep);
    for (const path of this.#known.keys()) this.forget(path);
  }

  async #scan(start: string, above: readonly string[], onFound?: (path: string) => void): Promise<void> {
    for await (const found of walk(start, mayBeScenario, above)) {
      if (this.#isStopped) return;
      const { path } = found;
      onFound?.(path);
      if ("lineage" in found) {
        this.#watch(path, found.lineage);
        continue;
      }
      const before = this.#known.get(path);
      const stamp = "stats" in found ? stampOf(found.stats) : undefined;
      if (before && !before.watcher && before.stamp === stamp) continue;
      this.forget(path);
      this.#known.set(path, stamp ? { stamp } : {});

      const key = relative(this.#root, path).split(sep).join("/");
      if (!before && isGarbled(basename(path))) this.#listener.onBadName(basename(path));
      if (stamp) this.#listener.onChange(key, stamp);
      else if ("error" in found && !hasCode(found.error, "ENOENT")) this.#listener.onFault(key, found.error);
    }
  }

  /** Each scan renews the watcher, since the folder may have been replaced by another of its name. */
  #watch(folder: string, lineage: readonly string[]): void {
    const old = this.#known.get(folder)?.watcher;
    try {
      const watcher = watch(folder, (_event, name) => {
        if (name && mayBeScenario(name)) this.#scanSoon(join(folder, name), lineage);
      });
      this.#known.set(folder, { watcher: watcher.on("error", () => {}) });
      old?.close();
    } catch {
      // The system limits its watchers. Sweeps still cover a folder that has none.
    }
  }

  /** Each write to a file is an event, and one scan serves all that came before it. */
  #scanSoon(path: string, above: readonly string[]): void {
    if (this.#queued.has(path)) return;
    this.#queued.add(path);
    void this.#inTurn(() => {
      this.#queued.delete(path);
      return this.#scan(path, above);
    });
  }
}
