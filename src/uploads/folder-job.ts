import { SCENARIO_LIMITS } from "../scenario/limits.ts";
import type { ShipReport } from "../scenario/report.ts";
import type { ObjectStore } from "../storage/object-store.ts";
import type { LedgerEntry } from "./folder-ledger.ts";
import { outputOf, removeHalfWritten } from "./folder-leftovers.ts";
import { type FileState, fileUpload, hasGrown, identityOf, stampOf, timeOf } from "./folder-upload.ts";
import { unpublish } from "./publish.ts";
import { type AnsweredUpload, resolveUpload } from "./resolve-upload.ts";
import type { Upload } from "./upload.ts";

/** Removes what attempts left half written. It needs no file, for that may be gone. */
export interface TidyJob {
  readonly key: string;
  /** The file as it was at each earlier attempt that never reached the ledger. */
  readonly unfinished: readonly FileState[];
}

/** One whole file to resolve. Jobs and their results are plain data, since they pass between threads. */
export interface FolderJob extends TidyJob {
  readonly path: string;
  readonly state: FileState;
  readonly formats: Upload["formats"];
  /** The upload that was last resolved at this key. */
  readonly last: LedgerEntry | undefined;
}

/** Enough of an answer to show on a console. Copying a vast report would hold up the thread that receives it. */
export interface Summary {
  readonly outputKey: string;
  /** The output that this one takes the place of, because it answered only the start of the file. */
  readonly replacedKey?: string;
  readonly firstShips: readonly ShipReport[];
  readonly moreShips: number;
  readonly warnings: readonly string[];
  /** A line for each mistake of a refused file. */
  readonly mistakes: readonly string[];
}

export interface JobResult {
  readonly entry: LedgerEntry;
  /** Absent where this upload was resolved before. */
  readonly summary?: Summary;
}

const SHIPS_SHOWN = 10;

export async function runJob(job: FolderJob, outputs: ObjectStore): Promise<JobResult> {
  const { path, key, state, formats, last, unfinished } = job;
  const upload = { ...(await fileUpload(path, key, state)), formats };
  const seen = { stamp: stampOf(state), identity: upload.identity };
  // An unfinished attempt on different content may have removed the last output, or written a newer one after it.
  const wasOther = unfinished.some(({ size, mtimeMs }) => size !== state.size || mtimeMs !== state.mtimeMs);
  if (upload.identity === last?.identity && !wasOther) return { entry: { ...last, ...seen } };

  let replacedKey = await takeBackEarlyOutput(job, outputs);
  for (const attempt of unfinished.filter(({ size }) => size <= state.size)) {
    const output = await outputOf(outputs, key, attempt, () => identityOf(path, key, state, attempt));
    if (output?.identity === upload.identity) {
      // Only the file's owner or permissions can have changed. With the earlier time, the upload recognises that output
      // as its own.
      upload.time = timeOf(attempt);
    } else if (output && attempt.size < state.size && attempt.size <= SCENARIO_LIMITS.bytes) {
      await unpublish(outputs, output.outputKey, output.identity);
      replacedKey = output.outputKey;
    }
  }
  const answered = await resolveUpload(upload, outputs);
  return {
    entry: { ...seen, outputKey: answered.outputKey },
    summary: { ...summarize(answered, path), ...(replacedKey ? { replacedKey } : {}) },
  };
}

export async function runTidyJob({ key, unfinished }: TidyJob, outputs: ObjectStore): Promise<void> {
  for (const attempt of unfinished) await removeHalfWritten(outputs, key, attempt);
}

/**
 * Half a scenario can be valid by itself. So if a file was resolved while its copying had only paused, that output is
 * removed. Returns its key.
 */
async function takeBackEarlyOutput(
  { path, state, last }: FolderJob,
  outputs: ObjectStore,
): Promise<string | undefined> {
  if (!last?.outputKey || !(await hasGrown(path, state, last))) return undefined;
  await unpublish(outputs, last.outputKey, last.identity);
  return last.outputKey;
}

function summarize(answered: AnsweredUpload, path: string): Summary {
  const { ships = [], warnings = [] } = answered.status === "resolved" ? answered.report : {};
  return {
    outputKey: answered.outputKey,
    firstShips: ships.slice(0, SHIPS_SHOWN),
    moreShips: Math.max(0, ships.length - SHIPS_SHOWN),
    warnings,
    mistakes: answered.status === "refused" ? answered.refusal.listedIn(path).split("\n") : [],
  };
}
