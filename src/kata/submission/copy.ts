// What was handed in is only ever read. Everything is built and run in a copy.

import { existsSync, type Stats } from "node:fs";
import {
  chmod,
  copyFile,
  lstat,
  mkdir,
  readdir,
  realpath,
  rm,
  stat,
  symlink,
  utimes,
} from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { reasonFor } from "../../system/errors.ts";
import { hasCode, isInside } from "../../system/files.ts";
import { printable } from "../../text/printable.ts";
import { ownFilesIn } from "./files.ts";
import { PastLimitError, SizeLimit } from "./size-limit.ts";
import { isZip, unzip } from "./unzip.ts";

/** One thing to make in the copy, at a path relative to its top. */
type Item = { readonly path: string } & (
  | { readonly kind: "folder" }
  | { readonly kind: "file"; readonly source: string; readonly stats: Stats }
  | { readonly kind: "link"; readonly target: string }
);

/** A download may hold a student's ZIP, which holds their project's. A ZIP can also hold itself, without end. */
const MAX_ZIP_DEPTH = 4;
const HIDDEN_FOLDER_LIMIT = { bytes: 64 * 1024 ** 2, files: 5000 };
const OWNER_MAY_WRITE = 0o600;

/**
 * Copies a folder or a single file into the folder `copy`, and unpacks the ZIPs in it. Returns why a ZIP could not be
 * unpacked, if one could not.
 */
export async function copySubmission(
  given: string,
  copy: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const limit = new SizeLimit();
  await copyInto(given, copy, limit, signal);
  const errors: string[] = [];
  for (let depth = 0; ; depth++) {
    const zips = ownFilesIn(copy).filter(isZip);
    if (zips.length === 0) return errors[0];
    if (depth === MAX_ZIP_DEPTH) return `its ZIPs lie more than ${MAX_ZIP_DEPTH} deep in each other`;
    for (const zip of zips) {
      const reason = await replaceWithContents(join(copy, zip), limit, signal);
      if (reason) errors.push(`${printable(basename(zip))} could not be unpacked: ${reason}`);
    }
  }
}

export async function copyInto(
  given: string,
  copy: string,
  limit: SizeLimit,
  signal: AbortSignal,
): Promise<void> {
  const items = await itemsOf(given, limit, signal);
  await mkdir(copy, { recursive: true });
  for (const item of items) {
    signal.throwIfAborted();
    // Somebody may be at work in the folder, and have removed a file since it was listed.
    await make(item, copy).catch((error) => (hasCode(error, "ENOENT") ? undefined : Promise.reject(error)));
  }
}

/** Lists all that there is to copy. No link of the copy leads out of it, or a program could write to the original. */
async function itemsOf(given: string, limit: SizeLimit, signal: AbortSignal): Promise<Item[]> {
  const top = await realpath(given);
  const items: Item[] = [];
  /** The folders that have been listed, by their real paths, with their paths in the copy. */
  const listed = new Map<string, string>();

  async function add(found: string, path: string, size: SizeLimit): Promise<void> {
    signal.throwIfAborted();
    const isLink = (await lstat(found)).isSymbolicLink();
    const source = isLink ? await realpath(found) : found;
    const stats = await stat(source);
    size.add(stats.isFile() ? stats.size : 0);
    const target = isLink && isInside(source, top) ? relative(top, source) : listed.get(source);
    if (target !== undefined) items.push({ kind: "link", path, target });
    else if (stats.isFile()) items.push({ kind: "file", path, source, stats });
    else if (stats.isDirectory())
      await (basename(path).startsWith(".") ? addHiddenFolder : addFolder)(source, path, size);
  }

  async function addFolder(source: string, path: string, size: SizeLimit): Promise<void> {
    listed.set(source, path);
    items.push({ kind: "folder", path });
    for (const name of (await readdir(source)).filter((each) => each !== ".git")) {
      // A link that leads nowhere is left out.
      await add(join(source, name), join(path, name), size).catch((error) =>
        hasCode(error, "ENOENT", "ELOOP") ? undefined : Promise.reject(error),
      );
    }
  }

  /** A small one may hold settings that a build needs. A large one is some tool's cache, and is left out. */
  async function addHiddenFolder(source: string, path: string, size: SizeLimit): Promise<void> {
    const [itemsBefore, own] = [items.length, new SizeLimit(HIDDEN_FOLDER_LIMIT)];
    try {
      await addFolder(source, path, own);
    } catch (error) {
      if (!(error instanceof PastLimitError)) throw error;
      items.length = itemsBefore;
      return;
    }
    size.add(own.bytes, own.files);
  }

  await ((await stat(top)).isDirectory() ? addFolder(top, "", limit) : add(top, basename(given), limit));
  return items;
}

async function make(item: Item, copy: string): Promise<void> {
  const path = join(copy, item.path);
  if (item.kind === "folder") await mkdir(path, { recursive: true });
  else if (item.kind === "link") await symlink(relative(dirname(path), join(copy, item.target)) || ".", path);
  else {
    const { source, stats } = item;
    await copyFile(source, path);
    await chmod(path, stats.mode | OWNER_MAY_WRITE);
    // The dates are kept, because build tools compare them.
    await utimes(path, stats.atime, stats.mtime);
  }
}

/** Turns `kata.zip` into the folder `kata`. Returns why it could not, and then leaves neither. */
async function replaceWithContents(
  zip: string,
  limit: SizeLimit,
  signal: AbortSignal,
): Promise<string | undefined> {
  let folder = zip.slice(0, -".zip".length);
  while (existsSync(folder)) folder += "-unzipped";
  try {
    await unzip(zip, folder, limit, signal);
    return undefined;
  } catch (error) {
    signal.throwIfAborted();
    await rm(folder, { recursive: true, force: true });
    return reasonFor(error);
  } finally {
    await rm(zip);
  }
}
