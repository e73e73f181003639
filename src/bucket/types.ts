import type { SubmitTarget } from "../submit/submission.ts";

export const UPLOAD_STATUSES = ["resolved", "refused", "pending", "overdue"] as const;

/** Whether an upload has its result, has its error file, has no output yet, or has none after 15 minutes. */
export type UploadStatus = (typeof UPLOAD_STATUSES)[number];

/** By then the function has had all its retries, and the failure queue has started to replay. */
export const OVERDUE_MINUTES = 15;

/** What became of a key's current upload. */
export interface UploadState {
  readonly key: string;
  readonly status: UploadStatus;
  /** In ISO 8601. S3 dates an upload in parts from its start. */
  readonly uploadedAt: string;
  /** The key of its text output, or null where it has none. */
  readonly outputKey: string | null;
}

/** How far long work has come. A `total` of 0 means that it is not yet known. */
export interface BucketProgress {
  readonly step: "listing" | "checking" | "waiting" | "fetching" | "rerunning";
  readonly done: number;
  readonly total: number;
}

/** Which buckets to work on, and which uploads in them. */
export interface BucketOptions extends SubmitTarget {
  /** Only keys that start with this. End it with `/` to mean a folder. */
  readonly prefix?: string | undefined;
  /** Ends the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  onProgress?(progress: BucketProgress): void;
}

export interface BucketStatusOptions extends BucketOptions {
  /** Looks again until nothing is pending, or `timeoutSeconds` have passed. */
  readonly wait?: boolean | undefined;
  /** For how many refused uploads to read the first mistake. Each takes a request. None unless given. */
  readonly mistakes?: number | undefined;
}

export interface BucketStatus {
  /** In the order of their keys. */
  readonly uploads: readonly UploadState[];
  readonly counts: Readonly<Record<UploadStatus, number>>;
  /** The first mistake of a refused upload by its key, as `LINE:COLUMN: message`. */
  readonly mistakes: ReadonlyMap<string, string>;
}

/** Something that could not be done for one key. The work on the others went on. */
export interface KeyFailure {
  readonly key: string;
  /** One line that is safe to print. */
  readonly message: string;
}

export interface BucketFetchOptions extends BucketOptions {
  /** The folder to write to; `results` unless given. */
  readonly out?: string | undefined;
}

export interface BucketFetch extends Omit<BucketStatus, "mistakes"> {
  /** The paths of the files that were written. */
  readonly written: readonly string[];
  /** The paths of earlier outputs that were taken away. */
  readonly removed: readonly string[];
  /** How many files were there already. */
  readonly unchanged: number;
  readonly failures: readonly KeyFailure[];
}

/** A ship and its result. For a refused upload `ship` is empty, and `result` is `Refused: ` and the first mistake. */
export interface ResultRow {
  readonly key: string;
  readonly ship: string;
  readonly result: string;
}

export interface BucketTableOptions extends BucketOptions {
  /** Gets the rows of each upload in turn, in the order of their keys. The next waits for the promise that it returns. */
  onRows(rows: readonly ResultRow[]): void | Promise<void>;
}

export interface BucketRerunOptions extends BucketOptions {
  /** Every upload, and not only those that are overdue. */
  readonly all?: boolean | undefined;
}

export interface BucketRerun {
  /** The keys that will be resolved again. */
  readonly rerun: readonly string[];
  /** The keys that were uploaded anew or deleted meanwhile, and so were left alone. */
  readonly changed: readonly string[];
  /** How the uploads stood beforehand. */
  readonly counts: BucketStatus["counts"];
  readonly failures: readonly KeyFailure[];
}

export const DEFAULT_FETCH_FOLDER = "results";
