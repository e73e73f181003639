import { GetObjectCommand, paginateListObjectsV2 } from "@aws-sdk/client-s3";
import { onTestFinished } from "vitest";
import { LocalFunction } from "../../infra/stack/local-function.ts";
import { startMinio } from "../../infra/stack/minio.ts";

export async function minioForTest(options = {}) {
  const minio = await startMinio(options);
  onTestFinished(minio.stop);
  return minio;
}

export function functionForTest(options) {
  const lambda = new LocalFunction(options);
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
