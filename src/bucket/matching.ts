/*
 * Which output belongs to a key's current upload. An output's name holds the time of its upload's event, so the two
 * listings settle nearly every key. An output's metadata settles the rest, at the cost of a request.
 */

import type { OutputKind } from "../scenario/output-name.ts";
import { digest } from "../system/digest.ts";
import { goneText, identityOf, UPLOAD_ETAG, UPLOAD_VERSION } from "../uploads/output-metadata.ts";

/** One version of an upload, as a listing shows it. */
export interface ListedVersion {
  /** AWS gives whole seconds, and dates an upload in parts from its start. */
  readonly time: number;
  /** Without quotes. */
  readonly eTag: string;
  /** Undefined where versioning was off. */
  readonly versionId: string | undefined;
}

export interface ListedUpload extends ListedVersion {
  readonly key: string;
  /** The key's other versions that have not expired. */
  readonly earlier: readonly ListedVersion[];
}

export interface ListedOutput {
  readonly key: string;
  readonly kind: OutputKind;
  /** Its file extension. */
  readonly format: string;
  /** The time in its name. */
  readonly time: number;
  readonly size: number;
  readonly eTag: string;
}

/** The clocks that date an object and its event may differ by this much. */
const CLOCK_SLACK_MS = 2000;
/** The event of an ordinary upload is dated within this time of it. */
const USUAL_DELAY_MS = 10_000;
const SECOND_MS = 1000;

/** The text outputs that are not too old to be the upload's, the newest first. */
export function candidatesFor(upload: ListedUpload, outputs: readonly ListedOutput[]): ListedOutput[] {
  return outputs
    .filter(({ format, time }) => format === "txt" && time >= upload.time - CLOCK_SLACK_MS)
    .sort((a, b) => b.time - a.time);
}

/** Whether the listings alone show that an upload's only candidate is its own. */
export function isSureMatch(
  upload: ListedUpload,
  candidate: ListedOutput,
  outputs: readonly ListedOutput[],
): boolean {
  const delay = candidate.time - upload.time;
  // While an upload is on its way in parts, another to the same key can come and go.
  if (delay < 0 || delay > USUAL_DELAY_MS || isInParts(upload)) return false;
  if (upload.versionId) return upload.earlier.every((version) => isOutOfTheWay(version, upload, outputs));

  // Without versions, nothing shows an earlier upload in the same second, or one that was replaced before it was read.
  const mayShareSecond = isWholeSecond(upload.time) && delay < SECOND_MS;
  return !mayShareSecond && !maySayGone(upload, candidate);
}

/** Whether a candidate's metadata names the upload. */
export function namesUpload(
  metadata: Readonly<Record<string, string>>,
  candidate: ListedOutput,
  upload: ListedUpload,
  inputBucket: string,
): boolean {
  const { key, versionId, eTag, time } = upload;
  if (metadata[UPLOAD_VERSION]) return metadata[UPLOAD_VERSION] === versionId;
  // Outputs that lack the version still have a tag that was made from it.
  if (versionId && metadata.tag === digest(identityOf(inputBucket, key, versionId))) return true;
  const mayBeSameBytes = metadata[UPLOAD_ETAG] ? metadata[UPLOAD_ETAG] === eTag : !versionId;

  // The same bytes may have been uploaded before, so the output must not be older than this upload.
  const hasWholeSeconds = isWholeSecond(time) || isWholeSecond(candidate.time);
  const isNewEnough = hasWholeSeconds ? candidate.time > time - SECOND_MS : candidate.time >= time;
  return mayBeSameBytes && isNewEnough;
}

/** Whether an earlier version cannot own the candidate: it came long before, or has an older output of its own. */
function isOutOfTheWay(
  version: ListedVersion,
  upload: ListedUpload,
  outputs: readonly ListedOutput[],
): boolean {
  const isItsOutput = ({ time }: ListedOutput): boolean =>
    time >= version.time && time < upload.time - CLOCK_SLACK_MS;
  const isLongBefore = version.time < upload.time - USUAL_DELAY_MS;
  return !isInParts(version) && (isLongBefore || outputs.some(isItsOutput));
}

/** Whether an output has the size of the error file for an upload that had vanished before it was read. */
export function maySayGone({ key }: ListedUpload, { kind, size }: ListedOutput): boolean {
  return kind === "error" && size === Buffer.byteLength(goneText(key));
}

function isInParts({ eTag }: ListedVersion): boolean {
  return eTag.includes("-");
}

function isWholeSecond(time: number): boolean {
  return time % SECOND_MS === 0;
}
