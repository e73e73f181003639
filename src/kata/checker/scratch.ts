import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Lends an empty folder, which is removed afterwards. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(await realpath(tmpdir()), "battleship-check-"));
  try {
    return await work(folder);
  } finally {
    // A program may have made a folder in it unreadable. Leaving that folder behind is no reason to lose the
    // submission's mark.
    await rm(folder, { recursive: true, force: true }).catch(() => {});
  }
}
