import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { SCENARIO_LIMITS } from "../scenario/limits.ts";
import { tooLarge } from "../scenario/refusal.ts";
import type { ProgressBar } from "./progress.ts";

/** Small enough to stay in the processor's cache between the read and the scan. */
const CHUNK_SIZE = 256 * 1024;

/** Reads synchronously into one buffer: the command has nothing else to do meanwhile. */
export function* readFileChunks(path: string, progress: ProgressBar): Generator<Uint8Array> {
  const file = openSync(path, "r");
  try {
    const { size } = fstatSync(file);
    if (size > SCENARIO_LIMITS.bytes) throw tooLarge(SCENARIO_LIMITS.bytes);
    const buffer = new Uint8Array(CHUNK_SIZE);
    let done = 0;
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      yield buffer.subarray(0, length);
      done += length;
      progress.update(done, size);
    }
  } finally {
    closeSync(file);
  }
}

export async function* readStreamChunks(
  stream: AsyncIterable<Uint8Array>,
  progress: ProgressBar,
): AsyncGenerator<Uint8Array> {
  let done = 0;
  for await (const chunk of stream) {
    yield chunk;
    done += chunk.length;
    progress.update(done, 0);
  }
}
