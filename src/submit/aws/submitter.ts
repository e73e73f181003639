import type { S3Client } from "@aws-sdk/client-s3";
import pRetry from "p-retry";
import type { ScenarioSource } from "../../resolver/resolve-scenario.ts";
import { counted } from "../../text/counts.ts";
import { printable } from "../../text/printable.ts";
import type { ObjectVersion } from "../../uploads/output-metadata.ts";
import {
  SUBMIT_DEFAULTS,
  type Submission,
  SubmitError,
  type SubmitRequest,
  type SubmitTarget,
} from "../submission.ts";
import { type Buckets, bucketsOf, s3For } from "./connection.ts";
import { explained, isTemporary } from "./faults.ts";
import { OutputFolder } from "./output-folder.ts";
import { send } from "./send.ts";

const POLLING = { retries: Infinity, minTimeout: 150, factor: 1.3, maxTimeout: 1000 };
const NOT_YET = new Error("the output has not come yet");
/** A timer that is set for longer fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Submits any number of scenarios to one stack, which it looks up once. */
export class Submitter {
  readonly #target: SubmitTarget;
  readonly #s3: S3Client;
  #buckets: Promise<Buckets> | undefined;

  constructor(target: SubmitTarget) {
    this.#target = target;
    this.#s3 = s3For(target);
  }

  async submit(source: ScenarioSource, options: SubmitRequest): Promise<Submission> {
    const {
      key,
      timeoutSeconds = SUBMIT_DEFAULTS.timeoutSeconds,
      signal = new AbortController().signal,
    } = options;
    if (!key || key.endsWith("/")) throw new RangeError("the key must end in a file name");
    if (!(timeoutSeconds > 0)) throw new RangeError("timeoutSeconds must be above 0");
    const request = { ...options, signal };
    try {
      this.#buckets ??= bucketsOf(this.#target, signal);
      const buckets = await this.#buckets;
      const explain = (error: unknown): never => {
        throw explained(error, {
          doing: `read the bucket ${buckets.output}`,
          needs: "s3:ListBucket and s3:GetObject",
        });
      };
      const folder = new OutputFolder(this.#s3, buckets.output, request);
      await folder.noteEarlierOutputs().catch(explain);
      const upload = await send(this.#s3, buckets.input, source, request);
      options.onUploaded?.();
      return await waitForOutput(folder, upload, timeoutSeconds, signal).catch(explain);
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    }
  }

  close(): void {
    this.#s3.destroy();
  }
}

/** Looks until the output comes, through any outage of the network or the bucket. */
async function waitForOutput(
  folder: OutputFolder,
  upload: ObjectVersion,
  seconds: number,
  signal: AbortSignal,
): Promise<Submission> {
  const maxRetryTime = Math.min(Math.ceil(seconds * 1000), MAX_TIMER_MS);
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(maxRetryTime)]);
  const look = async (): Promise<Submission> =>
    (await folder.find(upload, deadline)) ?? Promise.reject(NOT_YET);
  const shouldRetry = ({ error }: { error: Error }): boolean => error === NOT_YET || isTemporary(error);
  return pRetry(look, { ...POLLING, maxRetryTime, signal, shouldRetry }).catch((cause) => {
    if (cause.name !== "AbortError" && !shouldRetry({ error: cause })) throw cause;
    const advice = "raise --timeout, check the network, or see `sam logs -n OnUploadFunction`";
    const message = `uploaded, but no output came in ${counted(seconds, "second")}; it may yet appear in ${folder.url}; ${advice}`;
    throw new SubmitError("timed_out", printable(message), { cause });
  });
}
