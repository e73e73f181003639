import { setImmediate } from "node:timers/promises";
import type { Report } from "../scenario/report.ts";
import { type Bytes, inPieces, readStream, type StreamOptions, uncompressed } from "../scenario/stream.ts";

type Chunks<Chunk> = Iterable<Chunk> | AsyncIterable<Chunk>;

/** Text, bytes, or a stream of either. A stream may reuse one buffer for all its chunks. */
export type ScenarioSource = string | Uint8Array | Chunks<string | Uint8Array>;

/** This is small enough that even the slowest form of scenario is read in a moment. */
const BYTES_BETWEEN_PAUSES = 64 * 1024;

/**
 * Resolves a scenario, gzipped or not. Rejects with `ScenarioRefusal` if it has a mistake, and
 * with the stream's own error if the stream fails. Either way the stream is closed.
 */
export async function resolveScenario(source: ScenarioSource, options: StreamOptions = {}): Promise<Report> {
  const file = options.signal ? abortable(chunksOf(source), options.signal) : chunksOf(source);
  return readStream(uncompressed(file, gunzipOnDemand), {
    salt: Math.random() * 2 ** 32,
    ...options,
  });
}

async function* chunksOf(source: ScenarioSource): AsyncGenerator<Uint8Array, void> {
  const chunks = typeof source === "string" || source instanceof Uint8Array ? [source] : source;
  for await (const chunk of chunks) yield typeof chunk === "string" ? Buffer.from(chunk) : chunk;
}

/**
 * Bytes that are already in memory never wait for the event loop, so no timer or other event could abort the
 * signal while they are read. This pauses now and then to let it.
 */
async function* abortable(bytes: Bytes, signal: AbortSignal): AsyncGenerator<Uint8Array, void> {
  let bytesSincePause = 0;
  for await (const piece of inPieces(bytes, BYTES_BETWEEN_PAUSES)) {
    if (bytesSincePause >= BYTES_BETWEEN_PAUSES) {
      await setImmediate();
      bytesSincePause = 0;
    }
    signal.throwIfAborted();
    yield piece;
    bytesSincePause += piece.length;
  }
}

/** Most scenarios are plain, and start sooner without zlib. */
async function* gunzipOnDemand(compressed: Bytes): Bytes {
  yield* (await import("./gunzip.ts")).gunzip(compressed);
}
