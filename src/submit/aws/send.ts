import { createHash } from "node:crypto";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import {
  type CompletedPart,
  CompleteMultipartUploadCommand,
  PutObjectCommand,
  type S3Client,
  UploadPartCommand,
} from "@aws-sdk/client-s3";
import { Upload } from "@aws-sdk/lib-storage";
import type { ScenarioSource } from "../../resolver/resolve-scenario.ts";
import { type ObjectVersion, unquoted } from "../../uploads/output-metadata.ts";
import type { SubmitRequest } from "../submission.ts";
import { explained } from "./faults.ts";

/** How long a stopped upload may take to remove its parts, so that an outage cannot hold up Ctrl-C. */
const TIDYING_MS = 5000;

/** Uploads a scenario, in parts if it is large. An upload that fails or is stopped leaves no parts behind. */
export async function send(
  s3: S3Client,
  bucket: string,
  source: ScenarioSource,
  { key, formats = [], signal, onProgress }: SubmitRequest & { readonly signal: AbortSignal },
): Promise<ObjectVersion> {
  let sourceFault: unknown;
  async function* copies(): AsyncGenerator<Uint8Array> {
    try {
      const chunks = typeof source === "string" || source instanceof Uint8Array ? [source] : source;
      // Copied, because parts are gathered while the source may reuse its buffer.
      for await (const chunk of chunks) yield Buffer.from(chunk);
    } catch (error) {
      if (!body.destroyed) sourceFault = error;
      throw error;
    }
  }

  const body = new PassThrough();
  // Errors arrive through the body, which the pipeline destroys with them.
  pipeline(copies, body, { signal }).catch(() => {});
  const Metadata: Record<string, string> = formats.length > 0 ? { formats: formats.join(",") } : {};
  const tidying = new AbortController();
  const limitTidying = (): void => void setTimeout(() => tidying.abort(), TIDYING_MS).unref();
  signal.addEventListener("abort", limitTidying);
  const upload = new Upload({
    client: stoppable(s3, signal, tidying.signal),
    params: { Bucket: bucket, Key: key, Body: body, Metadata },
  });
  upload.on("httpUploadProgress", ({ loaded = 0 }) => onProgress?.(loaded));
  try {
    const { VersionId, ETag } = await upload.done();
    return { versionId: VersionId, eTag: ETag };
  } catch (error) {
    throw sourceFault ?? explained(error, { doing: `upload to the bucket ${bucket}`, needs: "s3:PutObject" });
  } finally {
    signal.removeEventListener("abort", limitTidying);
    body.destroy();
  }
}

/**
 * A client whose requests that carry data stop at the signal. `Upload` then fails, and removes its parts before it
 * rejects. Its own `abort` is no use here, because it returns before the parts are removed.
 */
function stoppable(s3: S3Client, signal: AbortSignal, tidyingSignal: AbortSignal): S3Client {
  async function sendUntilStopped(command: Parameters<S3Client["send"]>[0]): Promise<unknown> {
    const carriesData = command instanceof UploadPartCommand || command instanceof PutObjectCommand;
    try {
      return await s3.send(command, { abortSignal: carriesData ? signal : tidyingSignal });
    } catch (error) {
      // When the reply to the last step is lost, its repetition finds the parts already joined. The version is lost
      // with that reply, so the output is then known by the ETag alone, as in a bucket without versions.
      if (command instanceof CompleteMultipartUploadCommand && (error as Error).name === "NoSuchUpload")
        return { ETag: eTagOf(command.input.MultipartUpload?.Parts ?? []) };
      throw error;
    }
  }
  return Object.create(s3, { send: { value: sendUntilStopped } });
}

/** S3 gives an object that came in parts the MD5 of their ETags, and their number. */
function eTagOf(parts: readonly CompletedPart[]): string {
  const hash = createHash("md5");
  for (const { ETag } of parts) hash.update(unquoted(ETag), "hex");
  return `${hash.digest("hex")}-${parts.length}`;
}
