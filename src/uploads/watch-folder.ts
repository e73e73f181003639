import { open, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { isGzip } from "../scenario/stream.ts";
import { unlessMissing } from "../system/files.ts";
import { type ChangeListener, FolderChanges } from "./folder-changes.ts";
import type { FolderJob, JobResult, Summary, TidyJob } from "./folder-job.ts";
import { Journal, type JournalNote, type JournalStore } from "./folder-journal.ts";
import { openLedgerAt } from "./folder-ledger.ts";
import { stampOf } from "./folder-upload.ts";
import { isPlaceholder } from "./stray-files.ts";

/** How many files of each size resolve at once. Small ones mostly wait for the disk; large ones need much memory. */
export const FILES_AT_ONCE = { small: 4, large: 1 } as const;
export type FileSize = keyof typeof FILES_AT_ONCE;

export interface WatchOptions extends Omit<ChangeListener, "onChange"> {
  readonly input: string;
  /** Remembers what has been resolved, so that a restart repeats nothing even if outputs were tidied away. */
  readonly ledger: JournalStore;
  /** How long a file must stay unchanged to count as whole. */
  readonly quietMs: number;
  readonly formats: FolderJob["formats"];
  /** Gives what `runJob` or `runTidyJob` gives. */
  run(job: FolderJob | TidyJob, size: FileSize): Promise<unknown>;
  onResolved(key: string, summary: Summary): void;
}

const MAX_RETRY_MS = 60_000;
const LARGEST_SMALL_FILE = 4 * 1024 * 1024;
/** Gzip can shrink a file a thousandfold. */
const LARGEST_SMALL_GZIP = LARGEST_SMALL_FILE / 1024;

/** Resolves each file that is in a folder or arrives there, once it has stopped changing. */
export class FolderWatcher {
  readonly #options: WatchOptions;
  readonly #root: string;
  readonly #changes: FolderChanges;
  readonly #journal: Journal;
  readonly #queues = { small: pLimit(FILES_AT_ONCE.small), large: pLimit(FILES_AT_ONCE.large) };
  readonly #timers = new Map<string, NodeJS.Timeout>();
  /** The last attempt for each key. A key's attempts take turns, so that its outputs come in order. */
  readonly #attempts = new Map<string, Promise<void>>();
  #isStopped = false;

  constructor(options: WatchOptions) {
    this.#options = options;
    this.#root = resolve(options.input);
    this.#journal = new Journal(options.ledger);
    const onChange = (key: string, stamp: string): void => this.#schedule(key, stamp, options.quietMs);
    this.#changes = new FolderChanges(this.#root, { ...options, onChange });
  }

  async start(): Promise<void> {
    for await (const note of this.#journal.notes())
      await this.#tidy(note).catch((error) => this.#options.onFault(note.key, error));
    await this.#changes.sweep();
  }

  /** Finishes the files that are being resolved. The rest wait for the next start. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#changes.stop();
    for (const timer of this.#timers.values()) clearTimeout(timer);
    await Promise.all(this.#attempts.values());
  }

  /** Attempts the file after a delay, which each change to it starts again. */
  #schedule(key: string, stamp: string, delayMs: number): void {
    if (this.#isStopped) return;
    clearTimeout(this.#timers.get(key));
    const begin = async (): Promise<void> => {
      this.#timers.delete(key);
      const attempt = Promise.resolve(this.#attempts.get(key)).then(() => this.#attempt(key, stamp, delayMs));
      this.#attempts.set(key, attempt);
      await attempt;
      if (this.#attempts.get(key) === attempt) this.#attempts.delete(key);
    };
    this.#timers.set(key, setTimeout(begin, delayMs));
  }

  async #attempt(key: string, stamp: string, lastDelayMs: number): Promise<void> {
    try {
      const needs = await this.#queues.small(() => this.#resolve(key, stamp, "small"));
      if (needs === "large") await this.#queues.large(() => this.#resolve(key, stamp, "large"));
    } catch (error) {
      // It is no fault if the file was changed or removed meanwhile.
      if (this.#changes.stampAt(join(this.#root, key)) !== stamp) return;
      this.#options.onFault(key, error);
      this.#schedule(key, stamp, Math.min(2 * lastDelayMs, MAX_RETRY_MS));
    }
  }

  /** Resolves the file if it still has this stamp. Gives "large" instead where it is in the wrong queue. */
  async #resolve(key: string, stamp: string, queue: FileSize): Promise<"large" | undefined> {
    if (this.#isStopped) return;
    const { ledger, formats, quietMs, run, onResolved } = this.#options;
    const path = join(this.#root, key);
    const stats = await unlessMissing(stat(path));
    if (!stats?.isFile()) return void this.#changes.forget(path);
    // A scan reports the new stamp, if none has yet.
    if (stampOf(stats) !== stamp) return;
    if (await isPlaceholder(path, stats.size)) {
      if (!this.#timers.has(key)) this.#schedule(key, stamp, quietMs);
      return;
    }
    const page = await openLedgerAt(ledger, key);
    if (page.entry?.stamp === stamp) return;
    if (queue === "small" && (await isLarge(path, stats.size))) return "large";

    const state = { size: stats.size, mtimeMs: stats.mtimeMs, ctimeMs: stats.ctimeMs };
    const note = await this.#journal.noteOn(key);
    await this.#tidy(note);
    await this.#journal.begin(note, state);
    const job: FolderJob = { path, key, state, formats, last: page.entry, unfinished: note.attempts };
    const { entry, summary } = (await run(job, queue)) as JobResult;
    await page.replace(entry);
    if (summary) onResolved(key, summary);
    await this.#journal.forget(key);
    return;
  }

  /**
   * The journal's note stays, since a complete output of these attempts must still be removed if the file turns out to
   * have grown.
   */
  async #tidy(note: JournalNote): Promise<void> {
    if (note.isTidied) return;
    await this.#options.run({ key: note.key, unfinished: note.attempts }, "small");
    await this.#journal.save({ ...note, isTidied: true });
  }
}

async function isLarge(path: string, size: number): Promise<boolean> {
  if (size <= LARGEST_SMALL_GZIP) return false;
  const file = await open(path);
  try {
    return size > LARGEST_SMALL_FILE || isGzip((await file.read(Buffer.alloc(2))).buffer);
  } finally {
    await file.close();
  }
}
