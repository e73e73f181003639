import { rmSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { hasCode, unlessMissing } from "../system/files.ts";
import { isRunning } from "../system/processes.ts";

/** Claims a folder for this process, taking over from one that died. Returns the way to give it up. */
export async function lockFolder(folder: string): Promise<() => void> {
  const path = join(folder, "lock");
  await mkdir(folder, { recursive: true });
  for (;;) {
    try {
      await writeFile(path, String(process.pid), { flag: "wx" });
      return releaseAtExit(path);
    } catch (error) {
      if (!hasCode(error, "EEXIST")) throw error;
    }
    const holder = Number(await unlessMissing(readFile(path, "utf8")));
    // A container's process gets the same id at every start, so a lock that holds our own id is stale too.
    if (holder > 0 && holder !== process.pid && isRunning(holder)) {
      throw new Error(`process ${holder} already serves this data folder; if it does not, delete ${path}`);
    }
    await rm(path, { force: true });
  }
}

/** The process may also end without unwinding, as it does when its standard output fails. */
function releaseAtExit(path: string): () => void {
  const release = (): void => {
    process.off("exit", release);
    rmSync(path, { force: true });
  };
  process.on("exit", release);
  return release;
}
