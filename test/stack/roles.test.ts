import { readFileSync } from "node:fs";
import { DeleteObjectCommand, GetObjectCommand, PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { expect, test } from "vitest";
import { BUCKETS } from "../../infra/stack/minio.ts";
import { roleCredentials } from "../../infra/stack/roles.ts";
import { FLEET, FLEET_RESULT } from "../support/scenarios.ts";
import { functionForTest, minioForTest, objectsIn } from "./support.ts";

const COMMANDS = { get: GetObjectCommand, put: PutObjectCommand, delete: DeleteObjectCommand };
const OBJECTS = ["input a.txt", "output a.txt", "output a.json", "games a.json", "games watchers/a"];

function sampleEvent(key) {
  const event = JSON.parse(readFileSync("infra/events/upload.json", "utf8"));
  event.Records[0].s3.object.key = key;
  return event;
}

async function allowedCalls(minio, name) {
  const variables = await roleCredentials(name, minio.url);
  const credentials = {
    accessKeyId: variables.AWS_ACCESS_KEY_ID,
    secretAccessKey: variables.AWS_SECRET_ACCESS_KEY,
    sessionToken: variables.AWS_SESSION_TOKEN,
  };
  const client = new S3Client({ endpoint: minio.url, forcePathStyle: true, credentials });
  const allowed = {};
  for (const object of OBJECTS) {
    const [bucket, Key] = object.split(" ");
    const input = { Bucket: BUCKETS[bucket], Key, Body: "x" };
    await minio.s3.send(new PutObjectCommand(input));
    for (const [call, Command] of Object.entries(COMMANDS)) {
      try {
        await client.send(new Command(input));
        allowed[object] = [...(allowed[object] ?? []), call];
      } catch (error) {
        expect(error.name).toBe("AccessDenied");
      }
    }
  }
  return allowed;
}

test("each role may do in S3 what its function needs, and no more", async () => {
  const minio = await minioForTest();
  expect(await allowedCalls(minio, "on-upload")).toEqual({
    "input a.txt": ["get"],
    "output a.txt": ["get", "put"],
    "output a.json": ["get", "put", "delete"],
  });
  expect(await allowedCalls(minio, "http")).toEqual({
    "games a.json": ["get", "put", "delete"],
    "games watchers/a": ["get", "put", "delete"],
  });
  expect(await allowedCalls(minio, "socket")).toEqual({
    "games a.json": ["get"],
    "games watchers/a": ["get", "put"],
  });
});

test("a function that steps outside its role is denied", async () => {
  const minio = await minioForTest();
  await minio.s3.send(new PutObjectCommand({ Bucket: BUCKETS.input, Key: "a.txt", Body: FLEET }));
  const env = { OUTPUT_BUCKET: BUCKETS.games };
  const lambda = functionForTest({ name: "on-upload", s3Url: minio.url, env });
  expect(await lambda.invoke(sampleEvent("a.txt"))).toMatchObject({
    error: expect.stringContaining("AccessDenied"),
  });
});

test("the sample event resolves whatever is at any key, as typed or as S3 encodes it", async () => {
  const minio = await minioForTest();
  const lambda = functionForTest({ name: "on-upload", s3Url: minio.url });
  const typedByKey = {
    "b.txt": "b.txt",
    "c++.txt": "c++.txt",
    "5%25": "5%25",
    "é 1": "é 1",
    "d (2)": "d+%282%29",
  };
  for (const [Key, typed] of Object.entries(typedByKey)) {
    await minio.s3.send(new PutObjectCommand({ Bucket: BUCKETS.input, Key, Body: `# ${Key}\n${FLEET}` }));
    expect(await lambda.invoke(sampleEvent(typed))).toMatchObject({ ok: true });
  }
  const outputs = Object.entries(await objectsIn(minio, BUCKETS.output));
  expect(outputs.map(([key, text]) => [key.split("/results-")[0], text]).sort()).toEqual(
    Object.keys(typedByKey)
      .map((key) => [key, FLEET_RESULT])
      .sort(),
  );
});
