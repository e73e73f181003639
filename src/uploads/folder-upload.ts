import { createHash } from "node:crypto";
import { closeSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { SCENARIO_LIMITS } from "../scenario/limits.ts";
import type { LedgerEntry } from "./folder-ledger.ts";
import type { Upload } from "./upload.ts";

const CHUNK_SIZE = 1024 * 1024;

export type FileState = Pick<Stats, "size" | "mtimeMs" | "ctimeMs">;

/** Cheap to take, and changes whenever the file may have. */
export function stampOf({ size, mtimeMs, ctimeMs }: FileState): string {
  return `${size}:${mtimeMs}:${ctimeMs}`;
}

/**
 * The file as `stats` saw it. Its identity is its content and the time it was saved: saving it again makes
 * a new upload, while a change of owner or permissions does not.
 */
export async function fileUpload(path: string, key: string, stats: FileState): Promise<Upload> {
  return {
    key,
    identity: await identityOf(path, key, stats),
    time: timeOf(stats),
    size: stats.size,
    open: async () => unchanged(path, stats),
  };
}

/** The millisecond by which its output is named. */
export function timeOf({ ctimeMs }: FileState): number {
  return Math.floor(ctimeMs);
}

/** The file's identity or, given an earlier state, the one that it had then if it has only grown since. */
export async function identityOf(
  path: string,
  key: string,
  stats: FileState,
  earlier: FileState = stats,
): Promise<string> {
  const content = earlier.size <= SCENARIO_LIMITS.bytes ? unchanged(path, stats, earlier.size) : [];
  return JSON.stringify([key, Math.floor(earlier.mtimeMs), await hashOf(content)]);
}

/** Whether the file begins with all that an earlier upload of it held, and goes on from there. */
export async function hasGrown(path: string, stats: FileState, earlier: LedgerEntry): Promise<boolean> {
  const earlierSize = Number.parseInt(earlier.stamp, 10);
  if (earlierSize >= stats.size || earlierSize > SCENARIO_LIMITS.bytes) return false;
  return earlier.identity.endsWith(`"${await hashOf(unchanged(path, stats, earlierSize))}"]`);
}

async function hashOf(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

/** Reads synchronously, which costs far less, since it runs on a thread that only resolves. */
async function* unchanged(path: string, stats: FileState, size = stats.size): AsyncGenerator<Uint8Array> {
  const file = openSync(path, "r");
  try {
    const buffer = new Uint8Array(Math.min(size, CHUNK_SIZE));
    for (let left = size; left > 0; ) {
      const length = readSync(file, buffer, { length: Math.min(left, buffer.length) });
      if (length === 0) break;
      left -= length;
      yield buffer.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
  if (stampOf(statSync(path)) !== stampOf(stats)) throw new Error("the file changed while it was being read");
}
