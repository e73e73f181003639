import { setMaxListeners } from "node:events";
import { posix } from "node:path";
import { GetObjectCommand, HeadObjectCommand, type S3Client } from "@aws-sdk/client-s3";
import { parseOutputName } from "../../scenario/output-name.ts";
import { isMissingObject } from "../../storage/s3-client.ts";
import { type Buckets, bucketsOf, s3For } from "../../submit/aws/connection.ts";
import { explained } from "../../submit/aws/faults.ts";
import { SUBMIT_DEFAULTS, SubmitError } from "../../submit/submission.ts";
import { reasonFor } from "../../system/errors.ts";
import { printable } from "../../text/printable.ts";
import type { ListedOutput, ListedUpload } from "../matching.ts";
import type { BucketOptions, BucketProgress, KeyFailure } from "../types.ts";
import { type ListingRequest, listOutputs, listUploads } from "./listings.ts";

/** The SDK keeps 50 connections. */
export const REQUESTS_AT_ONCE = 48;

type Metadata = Readonly<Record<string, string>>;

/** Does some work on a stack's two buckets. Whatever is still under way when it ends is stopped. */
export async function withPipeline<Outcome>(
  options: BucketOptions,
  work: (pipeline: Pipeline) => Promise<Outcome>,
): Promise<Outcome> {
  const ending = new AbortController();
  const signal = AbortSignal.any(options.signal ? [options.signal, ending.signal] : [ending.signal]);
  setMaxListeners(0, signal);
  const s3 = s3For(options);
  try {
    return await work(new Pipeline(s3, await bucketsOf(options, signal), options, signal));
  } catch (error) {
    throw options.signal?.aborted ? options.signal.reason : error;
  } finally {
    ending.abort();
    s3.destroy();
  }
}

/** The input and output buckets, as far as the prefix reaches. */
export class Pipeline {
  readonly s3: S3Client;
  readonly buckets: Buckets;
  readonly signal: AbortSignal;
  readonly timeoutSeconds: number;
  readonly #options: BucketOptions;
  /** An output never changes, so waiting need not ask for its metadata twice. */
  readonly #metadata = new Map<string, Metadata>();
  #listed = 0;

  constructor(s3: S3Client, buckets: Buckets, options: BucketOptions, signal: AbortSignal) {
    this.s3 = s3;
    this.buckets = buckets;
    this.signal = signal;
    this.timeoutSeconds = options.timeoutSeconds ?? SUBMIT_DEFAULTS.timeoutSeconds;
    this.#options = options;
  }

  /** The time by S3's clock, which dates the uploads. The SDK has noticed if this machine's is far off. */
  now(): number {
    return Date.now() + this.s3.config.systemClockOffset;
  }

  report(progress: BucketProgress): void {
    this.#options.onProgress?.(progress);
  }

  async list(): Promise<{ uploads: ListedUpload[]; folders: Map<string, ListedOutput[]> }> {
    this.#listed = 0;
    const [uploads, folders] = await Promise.all([
      this.#listUploads(),
      listOutputs(this.s3, this.#listingOf(this.buckets.output)).catch(this.#explainOutputFault),
    ]);
    const holdsOutputs =
      uploads.length > 0 && uploads.every(({ key }) => parseOutputName(posix.basename(key)));
    if (holdsOutputs && folders.size === 0)
      throw new SubmitError(
        "setup",
        `the bucket ${this.buckets.input} holds only outputs; are the two buckets swapped?`,
      );
    return { uploads, folders };
  }

  #listUploads(): Promise<ListedUpload[]> {
    const { input } = this.buckets;
    return listUploads(this.s3, this.#listingOf(input)).catch((error) => {
      throw explained(error, { doing: `list the bucket ${input}`, needs: "s3:ListBucketVersions" });
    });
  }

  /** Undefined where the output has been deleted. */
  async metadataOf(outputKey: string): Promise<Metadata | undefined> {
    if (!this.#metadata.has(outputKey)) {
      const head = new HeadObjectCommand({ Bucket: this.buckets.output, Key: outputKey });
      const reply = await this.#unlessMissing(this.s3.send(head, { abortSignal: this.signal }));
      if (reply) this.#metadata.set(outputKey, reply.Metadata ?? {});
    }
    return this.#metadata.get(outputKey);
  }

  /** Undefined where the output has been deleted. */
  async read(outputKey: string): Promise<string | undefined> {
    const get = new GetObjectCommand({ Bucket: this.buckets.output, Key: outputKey });
    const reply = await this.#unlessMissing(this.s3.send(get, { abortSignal: this.signal }));
    return reply?.Body?.transformToString();
  }

  /** Reads an output that is needed. */
  async readListed(outputKey: string): Promise<string> {
    const text = await this.read(outputKey);
    if (text !== undefined) return text;
    throw new SubmitError("failed", `${printable(outputKey)} was deleted after it was listed; try again`);
  }

  /** Works on many items at once. It stops at the first error, and rejects once nothing is under way. */
  async forEach<Item>(
    step: BucketProgress["step"],
    items: readonly Item[],
    work: (item: Item) => Promise<void>,
  ): Promise<void> {
    const queue = items.values();
    const errors: unknown[] = [];
    let done = 0;
    const worker = async (): Promise<void> => {
      for (const item of queue) {
        if (errors.length > 0) return;
        await work(item).catch((error) => errors.push(error));
        this.report({ step, done: ++done, total: items.length });
      }
    };
    await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, worker));
    if (errors.length > 0) throw errors[0];
  }

  /** Works on many items at once, but an error that concerns one key does not stop the others. Returns those errors. */
  async forEachKey<Item extends { readonly key: string }>(
    step: BucketProgress["step"],
    items: readonly Item[],
    work: (item: Item) => Promise<void>,
  ): Promise<KeyFailure[]> {
    const messages = new Map<Item, string>();
    await this.forEach(step, items, async (item) => {
      this.signal.throwIfAborted();
      await work(item).catch((error) => {
        if (this.signal.aborted || (error instanceof SubmitError && error.code === "setup")) throw error;
        messages.set(item, reasonFor(error));
      });
    });
    return items.flatMap((item) =>
      messages.has(item) ? { key: item.key, message: messages.get(item) as string } : [],
    );
  }

  #listingOf(bucket: string): ListingRequest {
    const onPage = (objects: number): void => {
      this.#listed += objects;
      this.report({ step: "listing", done: this.#listed, total: 0 });
    };
    return { bucket, prefix: this.#options.prefix ?? "", signal: this.signal, onPage };
  }

  #unlessMissing<Reply>(request: Promise<Reply>): Promise<Reply | undefined> {
    return request.catch((error) => (isMissingObject(error) ? undefined : this.#explainOutputFault(error)));
  }

  readonly #explainOutputFault = (error: unknown): never => {
    throw explained(error, {
      doing: `read the bucket ${this.buckets.output}`,
      needs: "s3:ListBucket and s3:GetObject",
    });
  };
}
