import { setMaxListeners } from "node:events";
import { open } from "node:fs/promises";
import type { ScenarioSource } from "../../resolver/resolve-scenario.ts";
import { SCENARIO_LIMITS } from "../../scenario/limits.ts";
import { tooLarge } from "../../scenario/refusal.ts";
import { hasCode } from "../../system/files.ts";
import { gatherInputs, type Input } from "../../uploads/batch-inputs.ts";
import { isGarbled, NOT_UTF8 } from "../../uploads/stray-files.ts";
import { BatchProgress } from "../batch-progress.ts";
import {
  type Submission,
  SubmitError,
  type SubmitFilesRequest,
  type SubmitTarget,
  type SubmittedFile,
} from "../submission.ts";
import { Submitter } from "./submitter.ts";

const FILES_AT_ONCE = 8;
const CHUNK_SIZE = 1024 * 1024;

/** The work of `submitFiles`, which loads it only when it is called. */
export async function* submitBatch(
  paths: readonly string[],
  options: SubmitTarget & SubmitFilesRequest,
): AsyncGenerator<SubmittedFile, void> {
  const { inputs, emptyFolders } = await gatherInputs(paths, "stdin.txt");
  for (const file of emptyFolders)
    yield { file, key: "", status: "failed", error: new Error("it holds no files to resolve") };

  const submitter = new Submitter(options);
  const progress = new BatchProgress(inputs.length, options.onProgress);
  const giveUp = new AbortController();
  const signal = AbortSignal.any([giveUp.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);

  function upload(source: ScenarioSource, size: number, key: string): Promise<Submission> {
    if (size > SCENARIO_LIMITS.bytes) throw tooLarge(SCENARIO_LIMITS.bytes);
    progress.update(key, { size });
    return submitter.submit(source, {
      ...options,
      key,
      signal,
      onProgress: (sent) => progress.update(key, { sent }),
      onUploaded: () => progress.update(key, { isUploaded: true }),
    });
  }

  async function submitInput({ file, readError }: Input, key: string): Promise<Submission> {
    signal.throwIfAborted();
    if (readError) throw readError;
    if (file === "-") {
      if (options.stdin === undefined)
        throw new Error("it stands for the option `stdin`, which is not given");
      return upload(options.stdin, 0, key);
    }
    const handle = await open(file);
    try {
      const { size } = await handle.stat();
      return await upload(handle.createReadStream({ highWaterMark: CHUNK_SIZE }), size, key);
    } finally {
      await handle.close();
    }
  }

  const results: Promise<SubmittedFile>[] = [];
  const lastWithKey = new Map<string, Promise<unknown>>();
  for (const input of inputs) {
    const { file } = input;
    const key = keyOf(input, options.prefix);
    // A file that is named twice is uploaded twice, in turn. Without versioning, one upload could replace the other
    // before it is read.
    const result = Promise.all([results.at(-FILES_AT_ONCE), lastWithKey.get(key)])
      .then(() => submitInput(input, key))
      .then(
        (submission): SubmittedFile => ({ file, key, ...submission }),
        (error): SubmittedFile => ({ file, key, status: "failed", error: withCause(error, file) }),
      )
      .finally(() => progress.finish(key));
    lastWithKey.set(key, result);
    results.push(result);
  }

  try {
    for (const pending of results) {
      const result = await pending;
      if (result.status === "failed" && endsBatch(result.error, signal)) throw result.error;
      yield result;
    }
  } finally {
    giveUp.abort();
    // Uploads that were cut short remove their parts first.
    await Promise.allSettled(results);
    submitter.close();
  }
}

function keyOf({ name }: Input, prefix = ""): string {
  return [...prefix.split("/").filter((part) => part !== "" && part !== "."), name].join("/");
}

/** Node reports a file as missing when its name is not UTF-8. */
function withCause(error: Error, file: string): Error {
  return isGarbled(file) && hasCode(error, "ENOENT") ? new Error(NOT_UTF8, { cause: error }) : error;
}

function endsBatch(error: unknown, signal: AbortSignal): boolean {
  if (signal.aborted && error === signal.reason) return true;
  return error instanceof SubmitError && error.code === "setup";
}
