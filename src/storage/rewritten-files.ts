// A long game is rewritten at every move. Remembering what was written spares reading it back each time,
// which the benchmark of a long game shows.

import { readFileSync, statSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { unlessMissing } from "../system/files.ts";

/** A shorter file costs little more to read than to examine. */
const MIN_REMEMBERED_LENGTH = 16_000;
const REMEMBERED_CHARACTERS = 16_000_000;

const written = new LRUCache<string, { readonly text: string; readonly stamp: string }>({
  maxSize: REMEMBERED_CHARACTERS,
  sizeCalculation: ({ text }) => text.length,
});

/** The file's text; from memory if nobody has touched the file since `rewrite` wrote it. */
export async function readText(path: string): Promise<string | undefined> {
  const known = written.get(path);
  if (known && known.stamp === (await stampOf(path))) return known.text;
  // The file is in the system's cache, and four trips through the thread pool would cost more than reading it.
  return unlessMissing((async () => readFileSync(path, "utf8"))());
}

/** Runs `write`, which puts the text at the path, and remembers the text. */
export async function rewrite(path: string, text: string, write: () => Promise<void>): Promise<void> {
  written.delete(path);
  await write();
  // The file is written by now, so an error in examining it must not look like an error in writing it.
  const stamp = text.length >= MIN_REMEMBERED_LENGTH && (await stampOf(path).catch(() => undefined));
  if (stamp) written.set(path, { text, stamp });
}

async function stampOf(path: string): Promise<string | undefined> {
  // As with reading, a trip through the thread pool would cost more than the call.
  const file = await unlessMissing((async () => statSync(path, { bigint: true }))());
  return file && `${file.ino} ${file.size} ${file.ctimeNs}`;
}
