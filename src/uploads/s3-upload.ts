import type { Readable } from "node:stream";
import {
  GetObjectCommand,
  type GetObjectCommandInput,
  type GetObjectCommandOutput,
  type S3Client,
} from "@aws-sdk/client-s3";
import { SCENARIO_LIMITS } from "../scenario/limits.ts";
import { OUTPUT_FORMATS, type OutputFormat } from "../scenario/output-formats.ts";
import { isFailedCondition, isMissingObject } from "../storage/s3-client.ts";
import { printable } from "../text/printable.ts";
import { identityOf, type ObjectVersion, originMetadata, versionOf } from "./output-metadata.ts";
import type { Upload, UploadName } from "./upload.ts";

/** What an event says of a new object. */
export interface UploadNotice extends ObjectVersion {
  readonly bucket: string;
  /**
   * Its key. Where the event may have encoded the key, these are the forms to try in turn. The last is used if no
   * object matches.
   */
  readonly keys: readonly [string, ...string[]];
  readonly time: number;
  readonly size?: number | undefined;
  readonly sequencer?: string | undefined;
}

/** `sam local generate-event` makes this one up, along with the size and the time. infra/events/upload.json has it too. */
const SAMPLE_ETAG = "0123456789abcdef0123456789abcdef";

/** For this long after versioning is first switched on, S3 may answer 404 for an object that is there. */
const PASSING_404_MS = 15 * 60_000;

/** Whether an event was written by hand or by a tool, and not sent by S3. */
export function isSampleEvent(object: ObjectVersion): boolean {
  return !versionOf(object) && object.eTag === SAMPLE_ETAG;
}

/** Starts the download, whose reply says which formats are wanted. The upload holds a socket until it is read. */
export async function fetchUpload(notice: UploadNotice, client: S3Client): Promise<Upload> {
  const VersionId = versionOf(notice);
  const isSample = isSampleEvent(notice);
  const pin = VersionId ? { VersionId } : { IfMatch: (!isSample && notice.eTag) || undefined };

  let [likeliest] = notice.keys;
  let replaced: string | undefined;
  for (const key of notice.keys) {
    const reply = await download(client, { Bucket: notice.bucket, Key: key, ...pin });
    if (reply === "replaced") replaced = key;
    else if (reply === "missing") likeliest = key;
    else return uploadOf(isSample ? asStored(notice, reply) : notice, key, reply);
  }
  if (isSample) {
    const address = printable(`s3://${notice.bucket}/${notice.keys[0]}`);
    throw new Error(`The sample event names ${address}; upload that file first`);
  }
  const key = replaced ?? likeliest;
  return {
    ...uploadOf(notice, key),
    aliases: notice.keys.filter((other) => other !== key).map((other) => nameOf(notice, other)),
    mayYetAppear: replaced === undefined && Date.now() - notice.time < PASSING_404_MS,
  };
}

async function download(
  client: S3Client,
  request: GetObjectCommandInput,
): Promise<GetObjectCommandOutput | "missing" | "replaced"> {
  try {
    return await client.send(new GetObjectCommand(request));
  } catch (error) {
    if (isMissingObject(error)) return "missing";
    if (isFailedCondition(error)) return "replaced";
    throw error;
  }
}

/** A sample event stands for whatever is at its key now. */
function asStored(notice: UploadNotice, reply: GetObjectCommandOutput): UploadNotice {
  const time = reply.LastModified?.getTime() ?? notice.time;
  return { ...notice, time, size: reply.ContentLength, eTag: reply.ETag, versionId: reply.VersionId };
}

function uploadOf(notice: UploadNotice, key: string, reply?: GetObjectCommandOutput): Upload {
  const { time, size = 0 } = notice;
  const body = reply?.Body as Readable | undefined;
  // Such an upload will be refused without being read.
  if (size > SCENARIO_LIMITS.bytes) body?.destroy();
  return {
    ...nameOf(notice, key),
    time,
    size,
    formats: formatsIn(reply?.Metadata?.formats),
    origin: originMetadata(notice),
    open: async () => body && whole(body, reply?.ContentLength),
  };
}

function nameOf(notice: UploadNotice, key: string): UploadName {
  const { bucket, time, eTag, sequencer } = notice;
  return { key, identity: identityOf(bucket, key, versionOf(notice) ?? [eTag, sequencer, time]) };
}

/** A name that is no format is passed over: the upload still gets its text output. */
function formatsIn(list = ""): OutputFormat[] {
  const names = list.toLowerCase().split(/\W+/);
  return OUTPUT_FORMATS.filter((format) => names.includes(format));
}

/** A download that was cut must never pass for a short file. */
async function* whole(
  body: AsyncIterable<Uint8Array>,
  length: number | undefined,
): AsyncGenerator<Uint8Array> {
  let received = 0;
  for await (const chunk of body) {
    received += chunk.length;
    yield chunk;
  }
  if (length !== undefined && received !== length) {
    throw new Error(`The download ended after ${received} of ${length} bytes`);
  }
}
