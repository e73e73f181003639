import type { ReaderOptions } from "./reader/options.ts";
import { ScenarioReader } from "./reader/reader.ts";
import { ScenarioRefusal } from "./refusal.ts";
import type { Report } from "./report.ts";

/** A stream of bytes. It may reuse one buffer for all its chunks. */
export type Bytes = AsyncIterable<Uint8Array>;

const GZIP_SIGNATURE_LENGTH = 2;

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

/** A file's bytes, expanded by the platform's `gunzip` where they are gzip. Ending this stream closes the file's. */
export async function* uncompressed(
  file: AsyncGenerator<Uint8Array, void>,
  gunzip: (compressed: Bytes) => Bytes,
): AsyncGenerator<Uint8Array, void> {
  try {
    let head: Uint8Array = new Uint8Array();
    while (head.length < GZIP_SIGNATURE_LENGTH) {
      const next = await file.next();
      if (next.done) break;
      head = joined(head, next.value);
    }
    const bytes = prepend(head, file);
    yield* isGzip(head) ? gunzip(bytes) : bytes;
  } finally {
    await file.return();
  }
}

/** Options for resolving a stream. None is needed. */
export interface StreamOptions extends ReaderOptions {
  /** Ends the reading, which then rejects with the signal's reason. A stream's pending read is waited for. */
  readonly signal?: AbortSignal;
}

/** Resolves a scenario from uncompressed bytes. */
export async function readStream(bytes: Bytes, options: StreamOptions): Promise<Report> {
  const reader = new ScenarioReader(options);
  for await (const chunk of bytes) {
    options.signal?.throwIfAborted();
    reader.push(chunk);
  }
  return reader.finish();
}

/** The same bytes, with each chunk that is longer than `size` cut up. No piece is empty. */
export async function* inPieces(bytes: Bytes, size: number): Bytes {
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += size) yield chunk.subarray(at, at + size);
  }
}

/** Zeros may pad the end of a gzip. Anything after them could hold shots, so it must never be passed over. */
export function refuseUnlessPadding(bytes: Uint8Array): void {
  if (bytes.some((byte) => byte !== 0)) throw badGzip("followed by zeros and then more data");
}

type GzipDamage = "truncated" | "damaged" | "followed by zeros and then more data";

export function badGzip(damage: GzipDamage, cause?: unknown): ScenarioRefusal {
  const message = `the gzip data is ${damage}; compress or send the file again`;
  return new ScenarioRefusal("bad_gzip", message, undefined, { cause });
}

/** A copy of both, end to end. */
export function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

async function* prepend(first: Uint8Array, rest: Bytes): Bytes {
  yield first;
  yield* rest;
}
