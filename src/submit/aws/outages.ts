import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { S3Client } from "@aws-sdk/client-s3";
import pRetry from "p-retry";
import { SUBMIT_DEFAULTS, type SubmitTarget } from "../submission.ts";
import { isTemporary, isUnreachable } from "./faults.ts";

const BACK_OFF = { retries: Infinity, minTimeout: 100, maxTimeout: 2000, randomize: true };
/** An address that has never taken a connection is more likely mistyped than down, so it gets only this long. */
const FIRST_CONTACT_MS = 5000;

/** Repeats the requests to one service while it is down. */
export class Outages {
  readonly #limitMs: number;
  readonly #onOutage: SubmitTarget["onOutage"];
  #wasReached = false;
  /** Since when every request has failed. Past the limit, later requests do not each wait all over again. */
  #downSince: number | undefined;

  constructor({ timeoutSeconds = SUBMIT_DEFAULTS.timeoutSeconds, onOutage }: SubmitTarget) {
    this.#limitMs = timeoutSeconds * 1000;
    this.#onOutage = onOutage;
  }

  /** Rejects with the last fault if the outage outlasts the limit, and with any other error at once. */
  rideOut<Reply>(request: () => Promise<Reply>, signal: AbortSignal | undefined): Promise<Reply> {
    let firstFaultAt: number | undefined;
    const attempt = async (): Promise<Reply> => {
      const reply = await request();
      this.#wasReached = true;
      this.#downSince = undefined;
      return reply;
    };
    const shouldRetry = ({ error }: { error: Error }): boolean => {
      if (!isUnreachable(error)) this.#wasReached = true;
      if (!isTemporary(error)) return false;
      const now = performance.now();
      firstFaultAt ??= now;
      this.#downSince ??= now;
      const limitMs = this.#wasReached ? this.#limitMs : Math.min(this.#limitMs, FIRST_CONTACT_MS);
      if (now - Math.min(firstFaultAt, this.#downSince) >= limitMs) return false;
      this.#onOutage?.(error);
      return true;
    };
    return pRetry(attempt, { ...BACK_OFF, signal, shouldRetry });
  }
}

/**
 * Makes each request of the client ride out an outage, a download that is cut included. A reply is therefore held in
 * memory whole. A write whose reply was lost is made again, so a conditional one can be refused because of itself.
 */
export function ridingOut(s3: S3Client, outages: Outages): S3Client {
  s3.middlewareStack.add(
    (next) => async (args) => {
      const result = await next(args);
      const response = result.response as { body: Readable };
      response.body = Readable.from([await buffer(response.body)], { objectMode: false });
      return result;
    },
    { name: "readWholeReply", step: "deserialize", priority: "low" },
  );

  const sendOnce = s3.send.bind(s3);
  function send(
    command: Parameters<S3Client["send"]>[0],
    options: { abortSignal?: AbortSignal } = {},
  ): Promise<unknown> {
    const request = (): Promise<unknown> => sendOnce(command, options);
    // A stream cannot be sent twice. `Upload` cuts one into parts that can.
    const isStream = "Body" in command.input && command.input.Body instanceof Readable;
    return isStream ? request() : outages.rideOut(request, options.abortSignal);
  }
  return Object.assign(s3, { send });
}
