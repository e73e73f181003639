import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { ScenarioSource } from "../resolver/resolve-scenario.ts";
import { SCENARIO_LIMITS } from "../scenario/limits.ts";
import { tooLarge } from "../scenario/refusal.ts";
import { inBytes } from "../text/counts.ts";
import { printable } from "../text/printable.ts";
import type { ProcessIo } from "./process-io.ts";
import { ProgressBar } from "./progress.ts";

/** Small enough to stay in the processor's cache between the read and the scan. */
const CHUNK_SIZE = 256 * 1024;

export function shownName(file: string): string {
  return file === "-" ? "<stdin>" : printable(file);
}

/** Hands a file, or standard input for `-`, to `consume`, and shows the progress meanwhile. */
export async function readInput<T>(
  file: string,
  io: ProcessIo,
  consume: (source: ScenarioSource) => Promise<T>,
): Promise<T> {
  const progress = new ProgressBar(() => io.stderr, inBytes);
  try {
    return await consume(
      file === "-" ? readStreamChunks(io.stdin, progress) : readFileChunks(file, progress),
    );
  } finally {
    progress.clear();
  }
}

/** Reads synchronously into one buffer: the command has nothing else to do meanwhile. */
function* readFileChunks(path: string, progress: ProgressBar): Generator<Uint8Array> {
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

async function* readStreamChunks(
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
