// Finds each key's current upload, and its output.

import { possibleFolders } from "../../uploads/output-keys.ts";
import { goneText } from "../../uploads/output-metadata.ts";
import {
  candidatesFor,
  isSureMatch,
  type ListedOutput,
  type ListedUpload,
  maySayGone,
  namesUpload,
} from "../matching.ts";
import { type BucketStatus, OVERDUE_MINUTES, type UploadState, type UploadStatus } from "../types.ts";
import type { Pipeline } from "./pipeline.ts";

export interface Finding {
  readonly upload: ListedUpload;
  readonly status: UploadStatus;
  /** The text output of this upload. */
  readonly output: ListedOutput | undefined;
  /** The key's outputs in every format, those of earlier uploads too. */
  readonly outputsOfKey: readonly ListedOutput[];
}

export async function survey(pipeline: Pipeline): Promise<Finding[]> {
  const { uploads, folders } = await pipeline.list();
  const listed = uploads.map((upload) => ({
    upload,
    outputsOfKey: possibleFolders(upload.key).flatMap((folder) => folders.get(folder) ?? []),
  }));

  const matches = new Map<ListedUpload, ListedOutput | undefined>();
  const inDoubt: typeof listed = [];
  for (const { upload, outputsOfKey } of listed) {
    const [newest, ...others] = candidatesFor(upload, outputsOfKey);
    if (!newest) continue;
    if (others.length === 0 && isSureMatch(upload, newest, outputsOfKey)) matches.set(upload, newest);
    else inDoubt.push({ upload, outputsOfKey });
  }
  await pipeline.forEach("checking", inDoubt, async ({ upload, outputsOfKey }) => {
    matches.set(upload, await matchByMetadata(pipeline, upload, outputsOfKey));
  });

  const overdueBefore = pipeline.now() - OVERDUE_MINUTES * 60_000;
  return listed.map(({ upload, outputsOfKey }) => {
    const output = matches.get(upload);
    return { upload, output, status: statusOf(upload, output, overdueBefore), outputsOfKey };
  });
}

export function summaryOf(findings: readonly Finding[]): Omit<BucketStatus, "mistakes"> {
  const counts = { resolved: 0, refused: 0, pending: 0, overdue: 0 };
  for (const { status } of findings) counts[status]++;
  return { uploads: findings.map(stateOf), counts };
}

async function matchByMetadata(
  pipeline: Pipeline,
  upload: ListedUpload,
  outputs: readonly ListedOutput[],
): Promise<ListedOutput | undefined> {
  for (const candidate of candidatesFor(upload, outputs)) {
    const metadata = await pipeline.metadataOf(candidate.key);
    if (!metadata || !namesUpload(metadata, candidate, upload, pipeline.buckets.input)) continue;
    // Without a version, that error file was for an earlier upload of the same bytes, since this one is still there.
    const mayBeStale = !upload.versionId && maySayGone(upload, candidate);
    if (!mayBeStale || (await pipeline.read(candidate.key)) !== goneText(upload.key)) return candidate;
  }
  return undefined;
}

function statusOf(
  upload: ListedUpload,
  output: ListedOutput | undefined,
  overdueBefore: number,
): UploadStatus {
  if (output) return output.kind === "results" ? "resolved" : "refused";
  return upload.time <= overdueBefore ? "overdue" : "pending";
}

function stateOf({ upload, status, output }: Finding): UploadState {
  return {
    key: upload.key,
    status,
    uploadedAt: new Date(upload.time).toISOString(),
    outputKey: output?.key ?? null,
  };
}
