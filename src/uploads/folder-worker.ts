import { FolderStore } from "../storage/folder-store.ts";
import { reasonFor } from "../system/errors.ts";
import { type FolderJob, runJob, runTidyJob, type TidyJob } from "./folder-job.ts";

/** A job, and the folders of the store that takes its outputs. */
export interface FolderTask {
  readonly job: FolderJob | TidyJob;
  readonly output: string;
  readonly state: string;
}

export default function perform({ job, output, state }: FolderTask): Promise<unknown> {
  const outputs = new FolderStore(output, state);
  const work = "path" in job ? runJob(job, outputs) : runTidyJob(job, outputs);
  return work.catch((error) => {
    // An error loses its code between threads, so it is put into words here.
    throw new Error(reasonFor(error));
  });
}
