import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import { type Entry, openPromise, type ZipFile } from "yauzl";
import type { SizeLimit } from "./size-limit.ts";

const EXECUTABLE = 0o111;

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/**
 * Unpacks a ZIP into a folder. The library refuses a name that leads outside it, and an entry that is larger than it
 * claims. A link becomes a plain file, so no later entry can be written through one.
 */
export async function unzip(
  path: string,
  folder: string,
  limit: SizeLimit,
  signal: AbortSignal,
): Promise<void> {
  const zip = await openPromise(path, { autoClose: false });
  try {
    limit.add(0, zip.entryCount);
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) throw new Error("it needs a password");
      limit.add(entry.uncompressedSize, 0);
      entries.push(entry);
    }
    for (const entry of entries) await unpackEntry(zip, entry, join(folder, entry.fileName), signal);
  } finally {
    zip.close();
  }
}

async function unpackEntry(zip: ZipFile, entry: Entry, path: string, signal: AbortSignal): Promise<void> {
  const isFolder = entry.fileName.endsWith("/");
  await mkdir(isFolder ? path : dirname(path), { recursive: true });
  if (isFolder) return;

  // The library does not verify the checksum, and a damaged source file must not be marked as the student's work.
  async function* checked(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let sum = 0;
    for await (const chunk of chunks) {
      sum = crc32(chunk, sum);
      yield chunk;
    }
    if (sum !== entry.crc32) throw new Error(`${entry.fileName} is damaged`);
  }
  const mode = 0o666 | ((entry.externalFileAttributes >>> 16) & EXECUTABLE);
  await pipeline(await zip.openReadStreamPromise(entry), checked, createWriteStream(path, { mode }), {
    signal,
  });
}
