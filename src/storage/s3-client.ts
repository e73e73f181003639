import { S3Client, type S3ClientConfig, type S3ServiceException } from "@aws-sdk/client-s3";

interface S3Options {
  /** A local S3 server, in place of AWS. */
  readonly endpoint: string | undefined;
  /** How long a connection may stay silent. The SDK's default is for ever. */
  readonly patienceMs: number;
}

export function createS3Client({ endpoint, patienceMs }: S3Options, config: S3ClientConfig = {}): S3Client {
  return new S3Client({
    ...config,
    // A local server has no DNS name for each bucket.
    ...(endpoint ? { endpoint, forcePathStyle: true } : {}),
    requestHandler: { connectionTimeout: patienceMs, socketTimeout: patienceMs },
  });
}

export function statusOf(error: unknown): number | undefined {
  return (error as Partial<S3ServiceException>).$metadata?.httpStatusCode;
}

/** A missing bucket gives a 404 too, but that is a fault, and must not pass for a missing object. */
export function isMissingObject(error: unknown): boolean {
  const { name } = error as Error;
  return (
    name === "NoSuchKey" || name === "NoSuchVersion" || (statusOf(error) === 404 && name !== "NoSuchBucket")
  );
}

export function isFailedCondition(error: unknown): boolean {
  return statusOf(error) === 412 || (error as Error).name === "PreconditionFailed";
}
