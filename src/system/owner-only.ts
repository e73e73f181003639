import { chmod, mkdir, readdir, stat } from "node:fs/promises";
import { join } from "node:path";

/** The permissions of a file that holds fleets or tokens. */
export const OWNER_ONLY = 0o600;
const OWNER_ONLY_FOLDER = 0o700;
const OTHERS = 0o077;

/** Makes a folder that only its owner can enter, or closes one that is open, with the files in it. */
export async function makePrivateFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: OWNER_ONLY_FOLDER });
  if (((await stat(folder)).mode & OTHERS) === 0) return;
  await makeFilesPrivate(folder);
  // The folder is made private last, so that if this start is cut short, the next one does the work again.
  await chmod(folder, OWNER_ONLY_FOLDER);
}

/** Links are passed over, since what they lead to may be anyone's. */
export async function makeFilesPrivate(folder: string, names = /./): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isFile() && names.test(entry.name)) await chmod(join(folder, entry.name), OWNER_ONLY);
  }
}
