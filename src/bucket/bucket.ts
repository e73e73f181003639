/*
 * Operating the pipeline. These functions speak of each key's current upload, and never of an earlier upload's output.
 * The two buckets are their only record. Each rejects with `SubmitError` where AWS gives no answer, and loads the AWS
 * SDK at its first call.
 */

import type {
  BucketFetch,
  BucketFetchOptions,
  BucketRerun,
  BucketRerunOptions,
  BucketStatus,
  BucketStatusOptions,
  BucketTableOptions,
} from "./types.ts";

/** Says which uploads are resolved, refused, pending or overdue. */
export async function bucketStatus(options: BucketStatusOptions = {}): Promise<BucketStatus> {
  return (await import("./aws/status.ts")).status(options);
}

/** Brings a folder up to date with the outputs: `KEY.results.txt` or `KEY.error.txt`, and any JSON or picture. */
export async function bucketFetch(options: BucketFetchOptions = {}): Promise<BucketFetch> {
  return (await import("./aws/fetch.ts")).fetchOutputs(options);
}

/** Hands on all the results as the rows of one table, without holding them all. */
export async function bucketTable(options: BucketTableOptions): Promise<Omit<BucketStatus, "mistakes">> {
  return (await import("./aws/table.ts")).table(options);
}

/** Has the overdue uploads resolved again, or all of them. It does not wait for their outputs. */
export async function bucketRerun(options: BucketRerunOptions = {}): Promise<BucketRerun> {
  return (await import("./aws/rerun.ts")).rerun(options);
}
