// The metadata that the upload function puts on an output, and that a submitter reads from it.

import { printable } from "../text/printable.ts";

type Metadata = Readonly<Record<string, string>>;

/** One version of an object in a bucket, as an event or the reply to its upload describes it. */
export interface ObjectVersion {
  readonly versionId?: string | undefined;
  readonly eTag?: string | undefined;
}

export const UPLOAD_VERSION = "upload-version-id";
export const UPLOAD_ETAG = "upload-etag";

/** What the error file of an upload says when there was nothing left to read. */
export const GONE = "the file was replaced or deleted before it could be read";

export function goneText(key: string): string {
  return `${printable(key)}:0:0: ${GONE}\n`;
}

/** S3 gives the id "null" to whatever was written last while versioning was off, so that id identifies no version. */
export function versionOf({ versionId }: ObjectVersion): string | undefined {
  return versionId && versionId !== "null" ? versionId : undefined;
}

/** The digest of this is the tag on stored outputs, so its form must not change. */
export function identityOf(bucket: string, key: string, version: string | readonly unknown[]): string {
  return JSON.stringify([bucket, key, version]);
}

/** S3's replies and listings put an ETag in quotes, and its events do not. */
export function unquoted(eTag = ""): string {
  return eTag.replaceAll('"', "");
}

export function originMetadata(object: ObjectVersion): Metadata {
  const version = versionOf(object);
  return {
    ...(version ? { [UPLOAD_VERSION]: version } : {}),
    ...(object.eTag ? { [UPLOAD_ETAG]: unquoted(object.eTag) } : {}),
  };
}

/** Warnings are few, short and ASCII, so they fit in metadata, and the text output can stay the bare result. */
export function warningsMetadata(warnings: readonly string[]): Metadata {
  return warnings.length > 0 ? { warnings: JSON.stringify(warnings) } : {};
}

export function warningsIn({ warnings = "[]" }: Metadata): string[] {
  return JSON.parse(warnings);
}
