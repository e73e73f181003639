// The two listings. Keys come encoded, because XML cannot hold every key.

import {
  ListObjectVersionsCommand,
  type ListObjectVersionsCommandOutput,
  paginateListObjectsV2,
  type S3Client,
} from "@aws-sdk/client-s3";
import { parseOutputName } from "../../scenario/output-name.ts";
import { unquoted, versionOf } from "../../uploads/output-metadata.ts";
import type { ListedOutput, ListedUpload, ListedVersion } from "../matching.ts";

export interface ListingRequest {
  readonly bucket: string;
  readonly prefix: string;
  readonly signal: AbortSignal;
  onPage(objects: number): void;
}

/** The folder of a long key's outputs keeps at least this many of its characters. */
const CHARACTERS_NEVER_CUT = 200;
const NO_VERSIONS: readonly ListedVersion[] = [];

/**
 * Each key's current upload, in the order of the keys. Deleted keys and the empty objects that stand for folders are
 * left out.
 */
export async function listUploads(s3: S3Client, request: ListingRequest): Promise<ListedUpload[]> {
  const current = new Map<string, ListedVersion>();
  const earlier = new Map<string, ListedVersion[]>();
  let marker: { KeyMarker?: string; VersionIdMarker?: string | undefined } | undefined = {};
  while (marker) {
    const query = { Bucket: request.bucket, Prefix: request.prefix, EncodingType: "url" as const, ...marker };
    const page: ListObjectVersionsCommandOutput = await s3.send(new ListObjectVersionsCommand(query), {
      abortSignal: request.signal,
    });
    for (const { Key = "", IsLatest, LastModified, ETag, VersionId } of page.Versions ?? []) {
      const key = decoded(Key);
      const version = {
        time: Number(LastModified),
        eTag: unquoted(ETag),
        versionId: versionOf({ versionId: VersionId }),
      };
      if (IsLatest) current.set(key, version);
      else addTo(earlier, key, version);
    }
    request.onPage(page.Versions?.length ?? 0);
    const { IsTruncated, NextKeyMarker = "", NextVersionIdMarker } = page;
    marker = IsTruncated
      ? { KeyMarker: decoded(NextKeyMarker), VersionIdMarker: NextVersionIdMarker }
      : undefined;
  }
  return [...current]
    .filter(([key]) => !key.endsWith("/"))
    .map(([key, { time, eTag, versionId }]) => ({
      key,
      time,
      eTag,
      versionId,
      earlier: earlier.get(key) ?? NO_VERSIONS,
    }));
}

/** The outputs of the uploads under the prefix, by their folders. */
export async function listOutputs(
  s3: S3Client,
  request: ListingRequest,
): Promise<Map<string, ListedOutput[]>> {
  const folders = new Map<string, ListedOutput[]>();
  const Prefix = [...request.prefix].slice(0, CHARACTERS_NEVER_CUT).join("");
  const query = { Bucket: request.bucket, Prefix, EncodingType: "url" as const };
  for await (const { Contents = [] } of paginateListObjectsV2({ client: s3 }, query, {
    abortSignal: request.signal,
  })) {
    for (const { Key = "", Size = 0, ETag } of Contents) {
      const key = decoded(Key);
      const slash = key.lastIndexOf("/");
      const name = parseOutputName(key.slice(slash + 1));
      if (!name || slash < 0) continue;
      const { kind, time, format } = name;
      addTo(folders, key.slice(0, slash), { key, kind, time, format, size: Size, eTag: unquoted(ETag) });
    }
    request.onPage(Contents.length);
  }
  return folders;
}

function decoded(key: string): string {
  return decodeURIComponent(key.replaceAll("+", " "));
}

function addTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
