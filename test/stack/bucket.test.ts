// The `bucket` commands against a real S3 server, with the function's own work on each event that is not lost.
import { once } from "node:events";
import { request as forward } from "node:http";
import { buffer } from "node:stream/consumers";
import {
  DeleteObjectCommand,
  GetObjectCommand,
  PutBucketVersioningCommand,
  PutObjectCommand,
} from "@aws-sdk/client-s3";
import { Upload } from "@aws-sdk/lib-storage";
import { expect, onTestFinished, test, vi } from "vitest";
import { BUCKETS, LOCAL_CREDENTIALS } from "../../infra/stack/minio.ts";
import { Pipeline } from "../../src/bucket/aws/pipeline.ts";
import { bucketFetch, bucketRerun, bucketStatus, Random } from "../../src/index.ts";
import { serveForTest } from "../support/servers.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";
import { functionForTest, minioForTest } from "./support.ts";

const LONG = Array(4).fill("é".repeat(124)).join("/");
const ODD_KEYS = [
  "a b+(2)%20.txt",
  "été/ü?&=#.txt",
  "a\tb<&>'\"",
  "nest",
  "nest.results.txt/egg",
  `${LONG}/${"x".repeat(20)}1`,
  `${LONG}/${"x".repeat(20)}2`,
];
const KEYS = [...ODD_KEYS, ...Array.from({ length: 50 }, (_, index) => `week/${index}.txt`)];
const TWO_PARTS = `#${"-".repeat(6 * 2 ** 20)}\n`;

/** Lists the times in whole seconds, as AWS does. */
function withWholeSeconds(s3Url) {
  const { hostname, port } = new URL(s3Url);
  return serveForTest(async (request, response) => {
    const { url: path, method, headers } = request;
    const [reply] = await once(request.pipe(forward({ hostname, port, path, method, headers })), "response");
    const body = (await buffer(reply))
      .toString("latin1")
      .replace(/\.\d{3}Z<\/LastModified>/g, ".000Z</LastModified>");
    response.writeHead(reply.statusCode, reply.headers).end(body, "latin1");
  });
}

test.each([
  ["Enabled", "milliseconds"],
  ["Enabled", "whole seconds"],
  ["Suspended", "milliseconds"],
  ["Suspended", "whole seconds"],
])(
  "with versioning %s and %s, status is the truth for every key, and rerun mends the rest",
  async (Status, precision) => {
    const events = [];
    const minio = await minioForTest({ onUpload: (event) => events.push(event) });
    const lambda = functionForTest({ name: "on-upload", s3Url: minio.url });
    const { s3 } = minio;
    await s3.send(
      new PutBucketVersioningCommand({ Bucket: BUCKETS.input, VersioningConfiguration: { Status } }),
    );
    for (const [name, value] of Object.entries(LOCAL_CREDENTIALS)) vi.stubEnv(name, value);
    const endpoint = precision === "milliseconds" ? minio.url : await withWholeSeconds(minio.url);
    const target = { endpoint, inputBucket: BUCKETS.input, outputBucket: BUCKETS.output };

    // Each upload has a ship of its own, so a result shows which upload it answers.
    const random = Random.seeded(Status + precision);
    const truth = new Map();
    let uploads = 0;
    for (const Key of KEYS) {
      const late = [];
      for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) {
        const [ship, isGood] = [`S${++uploads}`, random.pick([true, true, false])];
        const Body = `${uploads % 23 === 0 ? TWO_PARTS : ""}6 6\n1\n${ship} 0 0 1 ${isGood ? "N" : "Q"}\n`;
        const params = { Bucket: BUCKETS.input, Key, Body, Metadata: { ship }, ContentType: "text/csv" };
        await new Upload({ client: s3, params }).done();
        await expect.poll(() => events.length, { interval: 2 }).toBe(1);
        const [event, fate] = [events.pop(), random.pick(["prompt", "prompt", "late", "lost"])];
        if (fate === "prompt") await lambda.invoke(event);
        if (fate === "late") late.unshift(event);
        truth.set(Key, { ship, Body, answer: isGood ? "resolved" : "refused", isLost: fate === "lost" });
      }
      for (const event of late) await lambda.invoke(event);
      if (Key.endsWith("7.txt")) {
        await s3.send(new DeleteObjectCommand({ Bucket: BUCKETS.input, Key }));
        truth.delete(Key);
      }
    }
    await s3.send(new PutObjectCommand({ Bucket: BUCKETS.input, Key: "empty/", Body: "", ContentLength: 0 }));

    const found = async () =>
      new Map((await bucketStatus(target)).uploads.map(({ key, status }) => [key, status]));
    const expected = (ifLost) =>
      new Map([...truth].map(([key, { answer, isLost }]) => [key, (isLost && ifLost) || answer]));
    expect(await found()).toEqual(expected("pending"));
    expect((await bucketRerun(target)).rerun).toEqual([]);

    const lost = [...truth].filter(([, { isLost }]) => isLost).map(([key]) => key);
    const now = Pipeline.prototype.now;
    const later = vi.spyOn(Pipeline.prototype, "now").mockImplementation(function () {
      return now.call(this) + 16 * 60_000;
    });
    onTestFinished(() => later.mockRestore());
    expect(await found()).toEqual(expected("overdue"));
    events.length = 0;
    expect((await bucketRerun(target)).rerun.toSorted()).toEqual(lost.toSorted());
    await expect.poll(() => events.filter(({ Key }) => !Key.endsWith("/")).length).toBe(lost.length);
    for (const event of events) await lambda.invoke(event);
    expect(await found()).toEqual(expected());

    const out = temporaryFolder();
    expect((await bucketFetch({ ...target, out })).failures).toEqual([]);
    const files = Object.entries(filesIn(out));
    const results = files.filter(([name]) => name.endsWith(".results.txt"));
    const ships = [...truth.values()]
      .filter(({ answer }) => answer === "resolved")
      .map(({ ship }) => `${ship} - Survived\n`);
    expect(files).toHaveLength(truth.size);
    expect(results.map(([, text]) => text).sort()).toEqual(ships.sort());
    for (const Key of lost) {
      const { Body, Metadata, ContentType } = await s3.send(
        new GetObjectCommand({ Bucket: BUCKETS.input, Key }),
      );
      const { ship, Body: text } = truth.get(Key);
      expect([(await Body.transformToString()) === text, Metadata, ContentType]).toEqual([
        true,
        { ship },
        "text/csv",
      ]);
    }
  },
);
