import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PutObjectCommand } from "@aws-sdk/client-s3";
import { expect, test } from "vitest";
import { BUCKETS } from "../../infra/stack/minio.ts";
import { gatewayEvent } from "../support/gateway-events.ts";
import { gzipBomb, largestFleet } from "../support/large-scenarios.ts";
import { functionForTest, minioForTest, objectsIn } from "./support.ts";

function peakMiB({ processId }) {
  return readFileSync(`/proc/${processId}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024;
}

async function resolveInBucket(Body, heapMiB) {
  const events = [];
  const minio = await minioForTest({ onUpload: (event) => events.push(event) });
  await minio.s3.send(new PutObjectCommand({ Bucket: BUCKETS.input, Key: "big", Body }));
  await expect.poll(() => events).toHaveLength(1);
  const env = { NODE_OPTIONS: `--max-old-space-size=${heapMiB}` };
  const lambda = functionForTest({ name: "on-upload", s3Url: minio.url, env });
  expect(await lambda.invoke(events[0])).toMatchObject({ ok: true });
  return { output: Object.values(await objectsIn(minio, BUCKETS.output))[0], peak: peakMiB(lambda) };
}

test.each([
  ["1,000,000,000 for coordinates", () => "1000000001 5\n0\n"],
  ["1,000,000 ships", () => "5 5\n1000001\n"],
  ["5,000,000 ship cells", () => "1000000000 5\n1\nA 0 0 999999999 E\n"],
  ["64 characters", () => gzipBomb("5 5\n1\n", "A")],
  ["20 title lines", () => gzipBomb("", "Title..\n")],
  ["2 GiB", () => gzipBomb("5 5\n0\n", "1 1\n")],
  ["2 GiB", () => gzipBomb("5 5\n0\n#", "-")],
  ["2 GiB", () => gzipBomb("5 5\n0\n", " ")],
])("input past the limit of %s is refused within 256 MiB", { timeout: 300_000 }, async (limit, body) => {
  const { output, peak } = await resolveInBucket(body(), 64);
  expect(output).toContain(`the limit of ${limit}`);
  expect(peak).toBeLessThan(256);
});

test("the largest fleet with the longest names fits the function's memory", {
  timeout: 300_000,
}, async () => {
  const memory = Number(readFileSync("template.yaml", "utf8").match(/MemorySize: (\d+)/)[1]);
  const { output, peak } = await resolveInBucket(
    gzipSync(largestFleet(), { level: 1 }),
    Math.floor(0.9 * memory),
  );
  expect(output.split(" - Survived\n")).toHaveLength(1_000_001);
  expect(peak).toBeLessThan(memory);
  console.log(`Peak memory: ${Math.round(peak)} MiB`);
});

test("over HTTP, a gzip that expands too far is 413", async () => {
  const lambda = functionForTest({ name: "http", s3Url: (await minioForTest()).url });
  const body = gzipBomb("5 5\n0\n", "1 1\n").toString("base64");
  const { result } = await lambda.invoke(gatewayEvent("POST", "/scenarios", { body, isBase64Encoded: true }));
  expect(result).toMatchObject({ statusCode: 413, body: expect.stringMatching(/256 MiB.*bucket/) });
  expect(peakMiB(lambda)).toBeLessThan(256);
});
