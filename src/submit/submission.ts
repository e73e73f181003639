import type { ScenarioSource } from "../resolver/resolve-scenario.ts";
import type { RefusedAnswer, ResolvedAnswer } from "../scenario/answer.ts";
import type { OutputFormat } from "../scenario/output-formats.ts";

/** Where uploads go: to a stack's buckets, or to two that are named. What is left out comes from the AWS settings. */
export interface SubmitTarget {
  /** `battleship` unless given. */
  readonly stack?: string | undefined;
  readonly inputBucket?: string | undefined;
  readonly outputBucket?: string | undefined;
  readonly region?: string | undefined;
  readonly profile?: string | undefined;
  /** A local S3 server, in place of AWS. */
  readonly endpoint?: string | undefined;
  /** How long to ride out an outage, and to wait for an output once its upload is complete; 300 unless given. */
  readonly timeoutSeconds?: number | undefined;
  /** Told of each fault after which a request is tried again. */
  readonly onOutage?: ((error: Error) => void) | undefined;
}

/** How one scenario is submitted. */
export interface SubmitRequest {
  /** Its key in the input bucket. */
  readonly key: string;
  /** The outputs to fetch beside the text. */
  readonly formats?: readonly OutputFormat[];
  /** How long to wait once the upload is complete; 300 unless given. */
  readonly timeoutSeconds?: number | undefined;
  /** Stops the wait, or the upload, whose parts are then removed. */
  readonly signal?: AbortSignal;
  /** Told how many bytes have arrived so far. */
  onProgress?(bytes: number): void;
  /** Told when the upload is complete and the wait begins. */
  onUploaded?(): void;
}

interface Output<Status, Data, Picture> {
  readonly status: Status;
  /** The key of the text output. */
  readonly outputKey: string;
  /** The result, or the list of mistakes. */
  readonly text: string;
  readonly warnings: readonly string[];
  /** The report or the mistakes as data, with the format `json`. */
  readonly answer?: Data;
  /** The picture of a resolved scenario, with the format `svg`. */
  readonly svg?: Picture;
}

/** The output of one upload. Checking its `status` narrows `answer` and `svg`. */
export type Submission = Output<"resolved", ResolvedAnswer, string> | Output<"refused", RefusedAnswer, never>;

/** How several files and folders are submitted. */
export interface SubmitFilesRequest extends Pick<SubmitRequest, "formats" | "timeoutSeconds" | "signal"> {
  /** The folder in the input bucket to upload to. */
  readonly prefix?: string | undefined;
  /** What the path `-` stands for. */
  readonly stdin?: ScenarioSource | undefined;
  /** Told at each step of each file. */
  onProgress?(progress: SubmitFilesProgress): void;
}

/** How far the files have come. The bytes are those of the uploads that are under way. */
export interface SubmitFilesProgress {
  readonly files: number;
  readonly finished: number;
  readonly uploading: number;
  readonly waiting: number;
  readonly sentBytes: number;
  /** A stream, whose size is unknown, adds nothing to this. */
  readonly totalBytes: number;
}

/** What came of one file: its output, or with the status `failed` the reason why it has none. */
export type SubmittedFile = {
  /** Its path, starting as it was given. */
  readonly file: string;
  /** Its key in the input bucket. It is empty for a folder that holds no files. */
  readonly key: string;
} & (Submission | { readonly status: "failed"; readonly error: Error });

/** `setup` is a fault of the credentials, region, rights, stack or buckets, which any other upload would meet too. */
export type SubmitErrorCode = "setup" | "timed_out" | "replaced" | "failed";

/** No answer could be had. The message is one line that is safe to print, and says what to do. */
export class SubmitError extends Error {
  override readonly name = "SubmitError";
  readonly code: SubmitErrorCode;

  constructor(code: SubmitErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export const SUBMIT_DEFAULTS = { stack: "battleship", timeoutSeconds: 300 } as const;
