import type { S3EventRecord, S3ObjectCreatedNotificationEvent, SQSRecord } from "aws-lambda";
import { isSampleEvent, type UploadNotice } from "../uploads/s3-upload.ts";
import { unknownEvent } from "./unknown-event.ts";

const EXPECTED = "an S3 notification, EventBridge's Object Created, or a message from the failure queue";

/**
 * The uploads that an event announces. Folder markers, S3's test event and its news of anything but a new object
 * announce none. Any other event throws, since to succeed would lose an upload without a trace.
 */
export function noticesIn(event: unknown): UploadNotice[] {
  const { Records, Event, source } = (event ?? {}) as Record<string, unknown>;
  if (Event === "s3:TestEvent") return [];
  if (Array.isArray(Records)) return Records.flatMap(fromRecord);
  if (source === "aws.s3") return fromEventBridge(event as S3ObjectCreatedNotificationEvent);
  throw unknownEvent(event, EXPECTED);
}

function fromRecord(record: Partial<S3EventRecord & SQSRecord> | null): UploadNotice[] {
  if (typeof record?.body === "string") return fromFailureQueue(record.body);
  const { bucket, object } = record?.s3 ?? {};
  if (!record?.eventName || !bucket?.name || !object?.key) throw unknownEvent(record, EXPECTED);
  if (!record.eventName.includes("ObjectCreated")) return [];
  const { key, size, eTag, versionId, sequencer } = object;
  const time = timeOf(record.eventTime);
  return unlessFolder({
    bucket: bucket.name,
    // S3 encodes its keys, but whoever types one into a sample event may not.
    keys: isSampleEvent(object) ? readingsOf(key) : [formDecoded(key)],
    time,
    size,
    eTag,
    versionId,
    sequencer,
  });
}

/** Lambda queues a failed invocation with its event under `requestPayload`. */
function fromFailureQueue(body: string): UploadNotice[] {
  const { requestPayload } = JSON.parse(body) ?? {};
  if (!requestPayload) throw new Error("The record is neither an S3 notification nor a failed invocation");
  return noticesIn(requestPayload);
}

function fromEventBridge(event: S3ObjectCreatedNotificationEvent): UploadNotice[] {
  const { bucket, object } = event.detail ?? {};
  if (!event["detail-type"] || !bucket?.name || !object?.key) throw unknownEvent(event, EXPECTED);
  if (event["detail-type"] !== "Object Created") return [];
  const { key, size, etag: eTag, "version-id": versionId, sequencer } = object;
  // It is unclear whether EventBridge encodes keys, so both forms are tried. The version id or the ETag shows which is
  // right.
  const keys = readingsOf(key);
  return unlessFolder({
    bucket: bucket.name,
    keys,
    time: timeOf(event.time),
    size,
    eTag,
    versionId,
    sequencer,
  });
}

/** The key as it stands, and decoded if that differs. */
function readingsOf(key: string): UploadNotice["keys"] {
  const decoded = formDecoded(key);
  return decoded === key ? [key] : [key, decoded];
}

function unlessFolder(notice: UploadNotice): UploadNotice[] {
  return notice.keys[0].endsWith("/") ? [] : [notice];
}

function timeOf(text = ""): number {
  const time = Date.parse(text);
  if (Number.isNaN(time)) throw new Error("The S3 event has no valid time");
  return time;
}

/** A space, a character beyond ASCII or a stray `%` shows that the key was never encoded, so it stays as it is. */
function formDecoded(key: string): string {
  try {
    return /[^!-~]/.test(key) ? key : decodeURIComponent(key.replaceAll("+", " "));
  } catch {
    return key;
  }
}
