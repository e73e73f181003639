import { once } from "node:events";
import { setImmediate as yieldToEvents } from "node:timers/promises";
import { Tinypool } from "tinypool";

/** Does one thread's jobs, one at a time, and may keep contestants between them. */
export interface Runner<Job, Result> {
  run(job: Job): Promise<Result>;
  close(): Promise<void>;
}

export interface Work<Job, Result> {
  /** A module that exports the `run` and `close` of a runner. */
  readonly worker: URL;
  /** With one thread, the jobs run right here. */
  openRunner(): Runner<Job, Result>;
  readonly jobs: readonly Job[];
  /** Asked just before a job would start. A job that is no longer wanted is skipped. */
  isWanted?(job: Job): boolean;
  readonly threads: number;
  /** Hears each result as it comes, with the index of its job. If it throws, the work stops. */
  onResult(result: Result, index: number): void | Promise<void>;
  /** Ends the work early, without an error. */
  readonly signal: AbortSignal;
}

/** Whatever has happened, every runner is closed at the end, and every call of `onResult` is over. */
export async function runOnThreads<Job, Result>(work: Work<Job, Result>): Promise<void> {
  const { worker, openRunner, jobs, isWanted, onResult, signal } = work;
  if (signal.aborted) return;
  const threads = Math.min(work.threads, jobs.length);
  const runner = threads > 1 ? poolOf<Job, Result>(worker, threads) : openRunner();
  const queue = jobs.entries();
  const finished = new AbortController();
  const onResultCalls: (void | Promise<void>)[] = [];

  const drain = async (_: unknown, thread: number): Promise<void> => {
    for (const [index, job] of queue) {
      if (isWanted && !isWanted(job)) continue;
      const result = await runner.run(job);
      // Built-in bots never wait, and so would keep Ctrl-C from being noticed.
      await yieldToEvents();
      if (signal.aborted || finished.signal.aborted) return;
      onResultCalls[thread] = onResult(result, index);
      await onResultCalls[thread];
      if (signal.aborted || finished.signal.aborted) return;
    }
  };
  try {
    const interrupted = once(signal, "abort", finished);
    await Promise.race([Promise.all(Array.from({ length: threads }, drain)), interrupted]);
  } finally {
    finished.abort();
    await Promise.all([Promise.allSettled(onResultCalls), runner.close()]);
  }
}

function poolOf<Job, Result>(worker: URL, threads: number): Runner<Job, Result> {
  const pool = new Tinypool({
    filename: worker.href,
    name: "run",
    teardown: "close",
    minThreads: threads,
    maxThreads: threads,
    // Between jobs, a thread must go on reading what its bots print.
    useAtomics: false,
  });
  return { run: (job) => pool.run(job), close: () => pool.destroy() };
}
