import { GetObjectCommand, paginateListObjectsV2 } from "@aws-sdk/client-s3";
import { onTestFinished } from "vitest";
import { LocalFunction } from "../../infra/stack/local-function.ts";
import { startMinio } from "../../infra/stack/minio.ts";

/** The servers of the running test, oldest first. */
const minioUrls = new Set();

export async function minioForTest(options = {}) {
  const minio = await startMinio(options);
  minioUrls.add(minio.url);
  onTestFinished(() => {
    minioUrls.delete(minio.url);
    return minio.stop();
  });
  return minio;
}

/** It runs under its role's S3 statements. A proxy is taken to stand before the test's newest server. */
export function functionForTest(options) {
  const minioUrl = minioUrls.has(options.s3Url) ? options.s3Url : [...minioUrls].at(-1);
  const lambda = new LocalFunction({ minioUrl, ...options });
  onTestFinished(() => lambda.kill());
  return lambda;
}

/** Every object of a bucket, as text by key. */
export async function objectsIn({ s3 }, Bucket) {
  const objects = {};
  for await (const { Contents = [] } of paginateListObjectsV2(
    { client: s3 },
    { Bucket, EncodingType: "url" },
  )) {
    for (const listed of Contents) {
      const Key = decodeURIComponent(listed.Key.replaceAll("+", " "));
      objects[Key] = await (await s3.send(new GetObjectCommand({ Bucket, Key }))).Body.transformToString();
    }
  }
  return objects;
}
