import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";

const INSTALLED_FOLDERS = ["node_modules", "site-packages", "__pycache__"];

/** What an archive or a system puts beside a person's files. */
export function isClutter(name: string): boolean {
  return name.startsWith(".") || ["__MACOSX", "Thumbs.db", "desktop.ini"].includes(name);
}

/** The files that a student or their program wrote, at any depth, by relative path. Installed packages are left out. */
export function ownFilesIn(
  folder: string,
  isWanted: (name: string) => boolean = (name) => !isClutter(name),
): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const parent of folders) {
    const entries = entriesOf(join(folder, parent));
    const isPythonEnvironment = parent !== "" && entries.some(({ name }) => name === "pyvenv.cfg");
    if (isPythonEnvironment) continue;
    for (const entry of entries.filter(({ name }) => isWanted(name))) {
      if (entry.isFile()) files.push(join(parent, entry.name));
      else if (entry.isDirectory() && !INSTALLED_FOLDERS.includes(entry.name))
        folders.push(join(parent, entry.name));
    }
  }
  return files.sort();
}

/** Steps into a folder that holds only one other folder, unless the marker's commands name a path through that one. */
export function unwrapped(folder: string, words: readonly string[]): string {
  const [only, another] = entriesOf(folder).filter(({ name }) => !isClutter(name));
  if (!only?.isDirectory() || another) return folder;
  const isNamed = words.some((word) => word.replace(/^\.\//, "").startsWith(`${only.name}/`));
  return isNamed ? folder : unwrapped(join(folder, only.name), words);
}

/** A program may remove a folder of the copy, or make it unreadable. The folder then counts as empty. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
