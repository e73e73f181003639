import { access, chmod, constants, realpath, stat, writeFile } from "node:fs/promises";
import { hasCode, unlessMissing, writeAtomically } from "./files.ts";

/**
 * Writes to a path that the user chose. If that fails, what was there stays, and nothing new does. A link still
 * leads to the file, and the file keeps its permissions. A new file gets `mode`.
 */
export async function replaceFile(path: string, text: string, mode?: number): Promise<void> {
  const existing = await unlessMissing(stat(path));
  if (!existing) return writeAtomically(path, text, mode);
  // A pipe or a device has no content to protect, and must not be replaced by a file.
  if (!existing.isFile()) return writeFile(path, text);
  await access(path, constants.W_OK);
  try {
    await writeAtomically(await realpath(path), text, existing.mode);
  } catch (error) {
    // A folder's permissions may let a file be changed, yet forbid creating a new one.
    if (hasCode(error, "EACCES", "EPERM")) return writeFile(path, text);
    throw error;
  }
  // The umask may have narrowed the permissions.
  await chmod(path, existing.mode);
}
