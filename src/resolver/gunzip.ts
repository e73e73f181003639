import { createGunzip, type Gunzip } from "node:zlib";
import { type Bytes, badGzip, refuseUnlessPadding } from "../scenario/stream.ts";

const CHUNK_SIZE = 256 * 1024;

/**
 * Expands one or more members, which only zeros may follow, no faster than it is read.
 * An error from the source is passed on as it is, and is never reported as damaged gzip.
 */
export async function* gunzip(compressed: Bytes): Bytes {
  const zlib = createGunzip({ chunkSize: CHUNK_SIZE });
  const feeding = feed(zlib, compressed);
  let feedingError: unknown;
  feeding.catch((error) => {
    feedingError = error;
    zlib.destroy(error);
  });

  try {
    yield* zlib;
  } catch (cause) {
    if (cause === feedingError) throw cause;
    const damage = (cause as NodeJS.ErrnoException).code === "Z_BUF_ERROR" ? "truncated" : "damaged";
    throw badGzip(damage, cause);
  }
  // The output ends where the padding begins, and the rest of the file may yet be refused.
  await feeding;
}

/** At a zero after a member, zlib stops without an error, so whatever it leaves unread is checked here. */
async function feed(zlib: Gunzip, compressed: Bytes): Promise<void> {
  let isInPadding = false;
  for await (const chunk of compressed) {
    const unread: Uint8Array = isInPadding ? chunk : await write(zlib, chunk);
    refuseUnlessPadding(unread);
    if (unread.length > 0) isInPadding = true;
  }
  zlib.end();
}

/** Waits until zlib is done with the chunk, whose buffer the source may reuse. Returns what it left unread. */
async function write(zlib: Gunzip, chunk: Uint8Array): Promise<Uint8Array> {
  const readBefore = zlib.bytesWritten;
  await new Promise<void>((resolve) => {
    // A stream that fails or ends in the middle of a write may close without calling back.
    zlib.once("close", resolve);
    zlib.write(chunk, () => {
      zlib.off("close", resolve);
      resolve();
    });
  });
  return chunk.subarray(zlib.bytesWritten - readBefore);
}
