import { type FSWatcher, readdirSync, watch } from "node:fs";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode } from "../../src/system/files.ts";

/** An editor saves in several steps, and a checkout changes many files. */
const SETTLE_MS = 30;
/** No extension means a folder. Anything else is an editor's backup or swap file. */
const SOURCE_EXTENSIONS = [".ts", ".tsx", ".css", ".json", ""];

/**
 * Calls `onChange` at once, and then with the paths that have changed since the last call. Calls never overlap.
 *
 * Each folder is watched by itself. Node 20's recursive watch on Linux follows each file, and so loses one that an
 * editor saves by renaming another over it.
 */
export function watchSources(
  root: string,
  onChange: (paths: readonly string[]) => Promise<void>,
): { stop(): Promise<void> } {
  const changed = new Set<string>();
  let watchers: FSWatcher[] = [];
  let isStopped = false;
  let queue = report();

  function note(path: string): void {
    if (!SOURCE_EXTENSIONS.includes(extname(path))) return;
    if (changed.size === 0) queue = queue.then(() => sleep(SETTLE_MS)).then(report);
    changed.add(path);
  }

  function watchTree(folder: string): FSWatcher[] {
    try {
      const subfolders = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
      const watcher = watch(folder, (_event, name) => note(join(folder, name ?? "")));
      return [watcher, ...subfolders.flatMap(({ name }) => watchTree(join(folder, name)))];
    } catch (error) {
      // A checkout may remove a folder just after it was listed.
      if (hasCode(error, "ENOENT")) return [];
      throw error;
    }
  }

  async function report(): Promise<void> {
    if (isStopped) return;
    // Folders may have come or gone. The old watchers close last, so that no change falls between the two sets.
    const old = watchers;
    watchers = watchTree(root);
    for (const watcher of old) watcher.close();
    const paths = [...changed];
    changed.clear();
    await onChange(paths);
  }

  return {
    async stop() {
      isStopped = true;
      for (const watcher of watchers) watcher.close();
      await queue;
    },
  };
}
