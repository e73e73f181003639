import { mkdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bucketFetch, bucketRerun, bucketStatus } from "../../src/index.ts";
import { runCommand } from "../support/commands.ts";
import { failure, fakeStack } from "../support/fake-stack.ts";
import { BAD_FLEET, FLEET, FLEET_RESULT } from "../support/scenarios.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

const MINUTE = 60_000;
const JSON_TOO = { "x-amz-meta-formats": "json" };
const bucket = (...args) => runCommand(["bucket", ...args]);
const statuses = async (options) =>
  Object.fromEntries((await bucketStatus(options)).uploads.map(({ key, status }) => [key, status]));
const wholeSecond = () => Math.floor(Date.now() / 1000) * 1000;

/** A stack whose `put` dates each upload as it is told, and may lose its event. */
async function pipeline(options) {
  const stack = await fakeStack(options);
  stack.put = (key, text, { at = Date.now(), isLost = false, metadata } = {}) => {
    Object.assign(stack, { now: () => at, onUpload: isLost ? () => {} : stack.resolve });
    const done = stack.upload(key, text, metadata);
    Object.assign(stack, { now: Date.now, onUpload: stack.resolve });
    return done;
  };
  return stack;
}

async function oneOfEach(options) {
  const stack = await pipeline(options);
  await stack.put("week1/good.txt", FLEET, { at: Date.now() - 30 * MINUTE });
  await stack.put("week1/bad.txt", BAD_FLEET, { at: Date.now() - 30 * MINUTE });
  await stack.put("week2/new.txt", FLEET, { at: Date.now() - 14 * MINUTE, isLost: true });
  await stack.put("week2/lost.txt", FLEET, {
    at: Date.now() - 16 * MINUTE,
    isLost: true,
    metadata: JSON_TOO,
  });
  await stack.put("week2/", "", { isLost: true });
  return stack;
}

describe.each([true, false])("where versioning is %s", (isVersioned) => {
  test("status counts the uploads, and names those that need attention", async () => {
    await oneOfEach({ isVersioned });
    const { status, stdout } = await bucket("status");
    expect(status).toBe(3);
    expect(stdout).toMatch(/^4 uploads: 1 resolved, 1 refused, 1 pending, 1 overdue\n/);
    expect(stdout).toMatch(/^refused {2}week1\/bad.txt:3:9: "Q" is not a direction/m);
    expect(stdout).toMatch(/^overdue {2}week2\/lost.txt, uploaded .*log.*queue.*bucket rerun/ms);
    expect(stdout).not.toContain("good.txt");
    expect((await bucket("status", "week1/")).status).toBe(1);
    expect((await bucket("status", "week1/good")).status).toBe(0);
  });

  test.each([
    ["in the same second", 300],
    ["in the next second", 1000],
    ["much later", 5 * MINUTE],
  ])("an upload %s is never given the output of the one before it", async (_when, delay) => {
    const stack = await pipeline({ isVersioned });
    const at = wholeSecond() - 10 * MINUTE + 100;
    for (const key of ["lost", "answered"]) {
      await stack.put(key, FLEET, { at });
      await stack.put(key, BAD_FLEET, { at: at + delay, isLost: key === "lost" });
    }
    expect(await statuses()).toEqual({ lost: "pending", answered: "refused" });
  });

  test("an output whose event came after the next upload's is not taken for that upload's", async () => {
    const stack = await pipeline({ isVersioned });
    const at = wholeSecond() - MINUTE;
    await stack.put("a", FLEET, { at: at + 900 });
    await stack.put("a", BAD_FLEET, { at: at + 800 });
    expect(await statuses()).toEqual({ a: "refused" });
  });

  test("rerun resolves the overdue uploads with their metadata, and --all every one", async () => {
    const stack = await oneOfEach({ isVersioned });
    expect((await bucket("rerun")).stdout).toMatch(/^1 upload will be resolved again.*1 pending upload/s);
    await stack.settled();
    expect(await statuses({ prefix: "week2/" })).toEqual({
      "week2/lost.txt": "resolved",
      "week2/new.txt": "pending",
    });
    expect([...stack.objects.keys()].filter((key) => key.endsWith(".json"))).toHaveLength(1);

    const before = (await bucketStatus()).uploads;
    expect((await bucketRerun({ all: true, prefix: "week1/" })).rerun).toEqual([
      "week1/bad.txt",
      "week1/good.txt",
    ]);
    await stack.settled();
    const [bad] = (await bucketStatus()).uploads;
    expect([bad.status, bad.outputKey > before[0].outputKey]).toEqual(["refused", true]);
  });

  test.each(["HEAD", "PUT"])("rerun leaves an upload that arrives just before its %s", async (method) => {
    const stack = await oneOfEach({ isVersioned });
    stack.intercept = (request) => {
      if (request.method !== method || !request.url.startsWith("/input/")) return;
      stack.intercept = () => {};
      void stack.put("week2/lost.txt", BAD_FLEET);
    };
    expect(await bucketRerun()).toMatchObject({ rerun: [], changed: ["week2/lost.txt"], failures: [] });
    expect(stack.objects.get("input/week2/lost.txt").body.toString()).toBe(BAD_FLEET);
  });
});

test("an output that outlives its expired version is not taken for the next upload's", async () => {
  const stack = await pipeline();
  const at = wholeSecond() - 20 * MINUTE;
  await stack.put("a", FLEET, { at: at + 900 });
  await stack.put("a", FLEET, { at: at + 1100, isLost: true });
  stack.versions.shift();
  expect(await statuses()).toEqual({ a: "overdue" });
});

test("the listings alone settle uploads that came one at a time, with long keys too", async () => {
  const stack = await pipeline();
  const long = "é".repeat(510);
  for (const key of ["a b+c%", "a", "a/b", `${long}1`, `${long}2`]) {
    await stack.put(key, BAD_FLEET, { at: Date.now() - 5000 });
    await stack.put(key, FLEET, { metadata: JSON_TOO });
  }
  stack.requests.length = 0;
  expect(Object.values(await statuses())).toEqual(Array(5).fill("resolved"));
  expect(stack.requests).toHaveLength(3);
  expect(await statuses({ prefix: `${long}1` })).toEqual({ [`${long}1`]: "resolved" });
});

test("status prints a line of JSON, or a row, for each upload", async () => {
  await oneOfEach();
  const lines = (await bucket("status", "--json")).stdout.trimEnd().split("\n").map(JSON.parse);
  const uploadedAt = expect.stringMatching(/Z$/);
  expect(lines.slice(1, 3)).toEqual([
    {
      key: "week1/good.txt",
      status: "resolved",
      uploadedAt,
      outputKey: expect.stringMatching(/^week1\/good.txt\/results-/),
    },
    { key: "week2/lost.txt", status: "overdue", uploadedAt, outputKey: null },
  ]);
  const rows = lines.map((line) => `${Object.values(line).join(",")}\r\n`).join("");
  expect((await bucket("status", "--csv")).stdout).toBe(`\ufeffkey,status,uploadedAt,outputKey\r\n${rows}`);
});

test("--wait ends when the last output comes, or at the timeout", async () => {
  const stack = await pipeline();
  const notices = [];
  stack.onUpload = (notice) => notices.push(notice);
  await stack.upload("a", FLEET);
  expect((await bucket("status", "--wait", "--timeout", "0.05")).status).toBe(3);
  const onProgress = ({ step }) => step === "waiting" && void stack.resolve(notices[0]);
  expect(await statuses({ wait: true, onProgress })).toEqual({ a: "resolved" });
});

test("a missing right is named, and no table is printed", async () => {
  const stack = await oneOfEach();
  stack.intercept = ({ url }) => url.includes("versions") && failure(403, "AccessDenied");
  expect(await bucket("fetch", "--csv")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("s3:ListBucketVersions"),
  });
});

test("a slip in naming the uploads is told, and a hint names the same uploads", async () => {
  const stack = await oneOfEach();
  const named = ["--input-bucket", "input", "--output-bucket", "output"];
  expect((await bucket("rerun", "week2/", ...named)).stdout).toContain(
    `status --wait week2/ ${named.join(" ")}\n`,
  );
  expect((await bucket("fetch", "typo/", "--csv")).stderr).toBe("No upload's key starts with typo/\n");
  expect(await bucket("status", "s3://input/week1/")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("leave out s3://"),
  });
  await stack.put("swapped/a/results-20261225T101530123Z.txt", FLEET_RESULT, { isLost: true });
  expect(await bucket("rerun", "swapped/", "--all")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("swapped?"),
  });
});

describe("fetch", () => {
  test("gets only what changed, and takes away the output of an upload that was replaced", async () => {
    const stack = await pipeline();
    const out = temporaryFolder();
    const at = Date.now() - MINUTE;
    await stack.put("w/a.txt", FLEET, { at });
    await stack.put("w/b.txt", BAD_FLEET, { at, metadata: JSON_TOO });
    await stack.put("w/c.txt", FLEET, { at });
    expect(await bucket("fetch", "--out", out)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("4 files written"),
    });
    expect(Object.keys(filesIn(out))).toEqual([
      "w/a.txt.results.txt",
      "w/b.txt.error.json",
      "w/b.txt.error.txt",
      "w/c.txt.results.txt",
    ]);
    const { mtimeMs } = statSync(join(out, "w/a.txt.results.txt"));

    writeFileSync(join(out, "w/notes.txt"), "mine");
    await stack.put("w/b.txt", FLEET);
    await stack.put("w/c.txt", BAD_FLEET, { isLost: true });
    stack.requests.length = 0;
    expect(await bucket("fetch", "--out", out)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("left out 1 upload"),
    });
    expect(filesIn(out)).toEqual({
      "w/a.txt.results.txt": FLEET_RESULT,
      "w/b.txt.results.txt": FLEET_RESULT,
      "w/notes.txt": "mine",
    });
    expect(statSync(join(out, "w/a.txt.results.txt")).mtimeMs).toBe(mtimeMs);
    expect(stack.requests.filter((request) => /^GET \/output\/\w/.test(request))).toHaveLength(1);
  });

  test("leaves a file that somebody has edited, says so, and fetches the rest", async () => {
    const stack = await pipeline();
    const out = temporaryFolder();
    await stack.put("a", FLEET, { at: Date.now() - MINUTE });
    await bucketFetch({ out });
    writeFileSync(join(out, "a.results.txt"), "Well done");
    await stack.put("a", `${FLEET}4 1\n`);
    await stack.put("b", FLEET);
    expect(await bucket("fetch", "--out", out)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^a: .*a.results.txt .* was left/),
    });
    expect(filesIn(out)).toEqual({ "a.results.txt": "Well done", "b.results.txt": FLEET_RESULT });
  });

  test("knows its own files where an ETag is no MD5", async () => {
    const stack = await pipeline();
    const out = temporaryFolder();
    const encrypt = () => {
      for (const [path, { headers }] of stack.objects) if (path.startsWith("output/")) headers.etag = '"kms"';
    };
    await stack.put("a", BAD_FLEET, { at: Date.now() - MINUTE });
    encrypt();
    await bucketFetch({ out });
    expect(await bucketFetch({ out })).toMatchObject({ written: [], unchanged: 1 });
    await stack.put("a", FLEET);
    encrypt();
    expect(await bucketFetch({ out })).toMatchObject({ removed: [join(out, "a.error.txt")], failures: [] });
  });

  test("follows no link out of its folder", async () => {
    const stack = await pipeline();
    const folder = temporaryFolder();
    for (const name of ["out", "elsewhere"]) mkdirSync(join(folder, name));
    symlinkSync(join(folder, "elsewhere"), join(folder, "out/w"));
    await stack.put("w/a", FLEET);
    expect((await bucketFetch({ out: join(folder, "out") })).failures).toMatchObject([{ key: "w/a" }]);
    expect(filesIn(join(folder, "elsewhere"))).toEqual({});
  });

  test("--csv prints a row for each ship and each refusal, in which a key stays text", async () => {
    const stack = await pipeline();
    await stack.put("=1+1", '6 6\n2\n"A - B" 3 1 2 E\nC 0 0 1 N\n3 1\n');
    await stack.put("bad", BAD_FLEET);
    await stack.put("late", FLEET, { isLost: true });
    expect(await bucket("fetch", "--csv")).toEqual({
      status: 3,
      stdout: `\ufeffkey,ship,result\r\n'=1+1,A - B,1 of 2 Hit\r\n'=1+1,C,Survived\r\nbad,,"Refused: 3:9: ""Q"" is not a direction; expected N, E, S or W"\r\n`,
      stderr: expect.stringContaining("left out 1 upload"),
    });
  });
});
