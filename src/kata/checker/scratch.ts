import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Lends an empty folder, which is removed afterwards. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(await realpath(tmpdir()), "battleship-check-"));
  try {
    return await work(folder);
  } finally {
    // A program may have closed a folder in it. To leave that behind is no reason to lose its mark.
    await rm(folder, { recursive: true, force: true }).catch(() => {});
  }
}
