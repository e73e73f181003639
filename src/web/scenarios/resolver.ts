// Runs jobs in one worker. A cancelled job does not end the worker, so the page works offline once that has loaded.
import { scriptUrl } from "../script-names.ts";
import { isResult, type Job, type News, type Order } from "./messages.ts";

const NOT_LOADED =
  "The part of this page that resolves scenarios could not be loaded. Check your connection, and press Resolve.";

const listeners = new Map<number, (news: News) => void>();
let worker: Worker | undefined;
let lastId = 0;

/** Fetches the worker, unless it is here already. */
export function loadWorker(): Worker {
  if (worker) return worker;
  worker = new Worker(scriptUrl("scenario-worker"), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<{ id: number; news: News }>) => tell(data.id, data.news);
  worker.onerror = () => {
    worker?.terminate();
    worker = undefined;
    for (const id of [...listeners.keys()]) tell(id, { kind: "failed", message: NOT_LOADED });
  };
  return worker;
}

/** Returns a function that cancels the job, after which no more is heard of it. */
export function startJob(job: Job, onNews: (news: News) => void): () => void {
  const id = ++lastId;
  listeners.set(id, onNews);
  loadWorker().postMessage({ id, job } satisfies Order);
  return () => {
    if (listeners.delete(id)) worker?.postMessage({ id } satisfies Order);
  };
}

function tell(id: number, news: News): void {
  const listener = listeners.get(id);
  if (isResult(news)) listeners.delete(id);
  listener?.(news);
}
