import { readFileSync } from "node:fs";
import { PutObjectCommand } from "@aws-sdk/client-s3";
import { expect, test } from "vitest";
import { BUCKETS } from "../../infra/stack/minio.ts";
import { FLEET, FLEET_RESULT } from "../support/scenarios.ts";
import { faultProxy } from "./fault-proxy.ts";
import { functionForTest, minioForTest, objectsIn } from "./support.ts";

const eventFile = (name) => JSON.parse(readFileSync(`infra/events/${name}.json`, "utf8"));

async function withExampleUploaded() {
  const minio = await minioForTest();
  const Body = readFileSync("examples/fleet.txt");
  await minio.s3.send(new PutObjectCommand({ Bucket: BUCKETS.input, Key: "week1/fleet.txt", Body }));
  return minio;
}

test("an upload raises a notification, and its result appears in the output bucket", async () => {
  const minio = await minioForTest({ onUpload: (event) => lambda.invoke(event) });
  const lambda = functionForTest({ name: "on-upload", s3Url: minio.url });
  await minio.s3.send(new PutObjectCommand({ Bucket: BUCKETS.input, Key: "week 1/a+b.txt", Body: FLEET }));
  await expect
    .poll(async () => Object.entries(await objectsIn(minio, BUCKETS.output)))
    .toEqual([[expect.stringMatching(/^week 1\/a\+b\.txt\/results-\d{8}T\d{9}Z\.txt$/), FLEET_RESULT]]);
});

test("the event files for sam local work under the real runtime client", async () => {
  const minio = await withExampleUploaded();
  const s3Url = minio.url;
  expect(await functionForTest({ name: "http", s3Url }).invoke(eventFile("post-scenario"))).toMatchObject({
    result: { statusCode: 200, body: FLEET_RESULT },
  });
  await functionForTest({ name: "on-upload", s3Url }).invoke(eventFile("upload"));
  expect(Object.values(await objectsIn(minio, BUCKETS.output))).toEqual([FLEET_RESULT]);
});

test("a cut download fails the invocation, and a replay from the failure queue mends it", async () => {
  const minio = await withExampleUploaded();
  let fault = "cut";
  const lambda = functionForTest({ name: "on-upload", s3Url: await faultProxy(minio.url, () => fault) });
  expect(await lambda.invoke(eventFile("upload"))).toMatchObject({ ok: false });
  expect(await objectsIn(minio, BUCKETS.output)).toEqual({});

  fault = undefined;
  const body = JSON.stringify({ requestPayload: eventFile("upload") });
  expect(await lambda.invoke({ Records: [{ eventSource: "aws:sqs", body }] })).toMatchObject({ ok: true });
  expect(Object.values(await objectsIn(minio, BUCKETS.output))).toEqual([FLEET_RESULT]);
});

test("refusals early in large files leave no socket behind", async () => {
  const events = [];
  const minio = await minioForTest({ onUpload: (event) => events.push(event) });
  await minio.s3.send(
    new PutObjectCommand({ Bucket: BUCKETS.input, Key: "a", Body: "?\n".repeat(4_000_000) }),
  );
  await expect.poll(() => events).toHaveLength(1);
  const lambda = functionForTest({ name: "on-upload", s3Url: minio.url });
  // The SDK has 50 sockets.
  for (let round = 0; round < 60; round++) expect(await lambda.invoke(events[0])).toMatchObject({ ok: true });
});
