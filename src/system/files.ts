import { rmSync, statSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? "");
}

export async function unlessMissing<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return undefined;
    throw error;
  }
}

/** False also where the path cannot be examined; opening it will then say why. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Whether a path is the folder, or lies below it. Links are not followed. */
export function isInside(path: string, folder: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

/**
 * Writes so that `path` is never seen half written. The hidden draft lies beside it, since a rename cannot cross file
 * systems. Writers that take turns can give the draft a fixed name, so that each clears what a killed one left.
 * The package write-file-atomic will not do: on a full disk it puts a cut file in place, and reports success.
 */
export async function writeAtomically(
  path: string,
  text: string,
  mode?: number,
  draftName: string = crypto.randomUUID(),
): Promise<void> {
  const draft = join(dirname(path), `.${draftName}.tmp`);
  rmSync(draft, { force: true });
  try {
    await writeFile(draft, text, { flag: "wx", flush: true, mode });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
