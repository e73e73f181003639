// An upload is copied onto itself, which S3 announces as a new upload with the same bytes and metadata.

import { CopyObjectCommand, HeadObjectCommand } from "@aws-sdk/client-s3";
import { isFailedCondition, isMissingObject, statusOf } from "../../storage/s3-client.ts";
import { explained } from "../../submit/aws/faults.ts";
import { unquoted, versionOf } from "../../uploads/output-metadata.ts";
import type { ListedUpload } from "../matching.ts";
import type { BucketRerun, BucketRerunOptions } from "../types.ts";
import { type Pipeline, withPipeline } from "./pipeline.ts";
import { summaryOf, survey } from "./survey.ts";

export function rerun(options: BucketRerunOptions): Promise<BucketRerun> {
  return withPipeline(options, async (pipeline) => {
    const findings = await survey(pipeline);
    const uploads = findings
      .filter(({ status }) => options.all || status === "overdue")
      .map(({ upload }) => upload);

    const outcomes = new Map<ListedUpload, "copied" | "changed">();
    const failures = await pipeline.forEachKey("rerunning", uploads, async (upload) => {
      outcomes.set(upload, await copyOntoItself(pipeline, upload));
    });
    const keysThatWere = (outcome: string): string[] =>
      uploads.filter((upload) => outcomes.get(upload) === outcome).map(({ key }) => key);
    const { counts } = summaryOf(findings);
    return { rerun: keysThatWere("copied"), changed: keysThatWere("changed"), counts, failures };
  });
}

async function copyOntoItself(
  { s3, buckets, signal }: Pipeline,
  upload: ListedUpload,
): Promise<"copied" | "changed"> {
  const object = { Bucket: buckets.input, Key: upload.key };
  try {
    const now = await s3.send(new HeadObjectCommand(object), { abortSignal: signal });
    const isSameUpload =
      unquoted(now.ETag) === upload.eTag && versionOf({ versionId: now.VersionId }) === upload.versionId;
    if (!isSameUpload) return "changed";

    const copy = new CopyObjectCommand({
      ...object,
      // No version is named, so the source is whatever is newest. S3 checks it as the copy starts, and as it ends.
      CopySource: `${buckets.input}/${upload.key.split("/").map(encodeURIComponent).join("/")}`,
      CopySourceIfMatch: now.ETag,
      IfMatch: now.ETag,
      // S3 refuses a copy onto itself that changes nothing, so the metadata is replaced with itself.
      MetadataDirective: "REPLACE",
      Metadata: now.Metadata,
      CacheControl: now.CacheControl,
      ContentDisposition: now.ContentDisposition,
      ContentEncoding: now.ContentEncoding,
      ContentLanguage: now.ContentLanguage,
      ContentType: now.ContentType,
      Expires: now.Expires,
      StorageClass: now.StorageClass,
      ServerSideEncryption: now.ServerSideEncryption,
      SSEKMSKeyId: now.SSEKMSKeyId,
      WebsiteRedirectLocation: now.WebsiteRedirectLocation,
    });
    await s3.send(copy, { abortSignal: signal });
    return "copied";
  } catch (error) {
    // 409 means that another write to the key was under way.
    if (isFailedCondition(error) || isMissingObject(error) || statusOf(error) === 409) return "changed";
    throw explained(error, {
      doing: `copy within the bucket ${buckets.input}`,
      needs: "s3:GetObject and s3:PutObject",
    });
  }
}
