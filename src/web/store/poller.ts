import { signal } from "./signals.ts";

const wakings = signal(0);

/** Makes all that is followed look afresh, as when the tab comes back into sight or online. */
export function wakeAll(): void {
  wakings.value = wakings.peek() + 1;
}

/** Calls `start` now and at every waking, until `stop`. Each call's signal is aborted before the next call. */
export function restartOnWaking(start: (stop: AbortSignal) => void, stop: AbortSignal): void {
  restartOnChange(wakings, (_count, stopRun) => start(stopRun), stop);
}

/** Calls `start` with the source's value, now and at every change, until `stop`. A change aborts the last call's signal. */
export function restartOnChange<T>(
  source: { subscribe(listener: (value: T) => void): () => void },
  start: (value: T, stop: AbortSignal) => void,
  stop: AbortSignal,
): void {
  if (stop.aborted) return;
  let run: AbortController | undefined;
  const unsubscribe = source.subscribe((value) => {
    run?.abort();
    run = new AbortController();
    start(value, run.signal);
  });
  stop.addEventListener("abort", () => {
    unsubscribe();
    run?.abort();
  });
}

/** Asks the server once. Gives the pause before the next look in milliseconds, or nothing to rest until a waking. */
export type Look = () => Promise<number | undefined>;

/**
 * The page's one poller. It begins a run of looks now and at every waking, so a look that hangs holds up no new run.
 * `beginRun` makes the run's look, which should drop an answer that comes after the run's signal is aborted.
 */
export function poll(beginRun: (stop: AbortSignal) => Look, stop: AbortSignal): void {
  restartOnWaking((stopRun) => {
    const look = beginRun(stopRun);
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function round(): Promise<void> {
      const pause = await look();
      if (pause !== undefined && !stopRun.aborted) timer = setTimeout(round, pause);
    }
    stopRun.addEventListener("abort", () => clearTimeout(timer));
    void round();
  }, stop);
}
