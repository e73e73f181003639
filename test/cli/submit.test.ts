import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { outputName } from "../../src/scenario/output-name.ts";
import { runBuilt, runCommand, startCommand } from "../support/commands.ts";
import { failure, fakeStack } from "../support/fake-stack.ts";
import { BAD_FLEET, FLEET, FLEET_RESULT } from "../support/scenarios.ts";
import { temporaryFolder } from "../support/temporary.ts";

const EXAMPLE = "examples/fleet.txt";
const submit = (...args) => runCommand(["submit", ...args]);
const oneLine = (text) => expect.stringMatching(new RegExp(`^[^\\n]*${text}[^\\n]*\\n$`));

function fileWith(text) {
  const path = join(temporaryFolder(), "fleet.txt");
  writeFileSync(path, text);
  return path;
}

function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const keysIn = ({ objects }) =>
  [...objects.keys()].flatMap((path) => path.match(/^input\/(.*)/)?.[1] ?? []).sort();

test("a folder is uploaded with its paths, and answered as a local batch is", async () => {
  const stack = await fakeStack();
  const strays = { ".DS_Store": "", "a.txt~": "", [`a/${outputName("results", 0)}`]: FLEET_RESULT };
  const folder = folderWith({ "a.txt": FLEET, "week 1/a.txt": BAD_FLEET, "z.txt": FLEET, ...strays });
  const local = await runCommand(["resolve", "--stdout", folder]);
  expect(await submit(folder, "--prefix", "class")).toEqual({ ...local, status: 1 });
  expect(keysIn(stack)).toEqual(["class/a.txt", "class/week 1/a.txt", "class/z.txt"]);
});

test("different files never share a key", async () => {
  const stack = await fakeStack();
  const files = { "ada/fleet.txt": FLEET, "bo/fleet.txt": FLEET, "cy/stdin.txt": FLEET };
  const folder = folderWith(files);
  const paths = Object.keys(files).map((name) => join(folder, name));
  expect(await runCommand(["submit", ...paths, "-"], FLEET)).toMatchObject({ status: 0 });
  expect(keysIn(stack)).toEqual([...Object.keys(files), "stdin.txt"]);
});

test("a folder without files is named, as in a local batch", async () => {
  await fakeStack();
  const paths = [folderWith({ ".hidden": FLEET }), EXAMPLE];
  const local = await runCommand(["resolve", "--stdout", ...paths]);
  expect(await submit(...paths)).toEqual({ ...local, status: 2 });
});

test("a terminal shows how many files are done, and an outage", async () => {
  const stack = await fakeStack();
  stack.onUpload = (notice) => notice.keys[0] === "b.txt" && stack.resolve(notice);
  const folder = folderWith({ "a.txt": FLEET, "b.txt": FLEET });
  const command = startCommand(["submit", folder], { terminal: { isTTY: true } });
  await expect.poll(() => command.stderr.text).toContain("1 of 2 files done. Waiting for 1 result");
  stack.intercept = () => failure(500, "InternalError");
  await expect.poll(() => command.stderr.text).toContain("AWS is not answering");
  expect(await command.interrupt()).toMatchObject({ status: 130 });
});

describe.each([true, false])("where versioning is %s", (isVersioned) => {
  test("a good, a bad and an empty file of one name each get their own answer", async () => {
    await fakeStack({ isVersioned });
    const [good, bad, empty] = [`${FLEET}9 9\n`, BAD_FLEET, ""].map(fileWith);
    const files = [good, bad, empty, "missing.txt", good];
    const local = await runCommand(["resolve", "--stdout", ...files]);
    const stdout = `==> ${good} <==\n${FLEET_RESULT}`.repeat(2);
    expect(await submit(...files)).toEqual({ ...local, stdout });
  });

  test("another upload's output, though it comes first, is passed over", async () => {
    const stack = await fakeStack({ isVersioned });
    stack.onUpload = async (notice) => {
      const origin = { "upload-etag": "other" };
      await stack.resolve(notice, { identity: "other", origin, open: async () => [Buffer.from(BAD_FLEET)] });
      await vi.waitUntil(() => stack.requests.some((line) => /^GET .*\/error-/.test(line)), 20_000);
      await stack.resolve(notice);
    };
    expect(await submit(EXAMPLE)).toEqual({ status: 0, stdout: FLEET_RESULT, stderr: "" });
  });
});

test("--json gives the report or the mistakes, with the output's key", async () => {
  await fakeStack();
  const bad = fileWith(BAD_FLEET);
  const { status, stdout } = await runCommand(["submit", "-", bad, "--json", "--prefix", "week 1/"], FLEET);
  const report = JSON.parse((await runCommand(["resolve", "-", "--json"], FLEET)).stdout);
  expect(status).toBe(1);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { ...report, outputKey: expect.stringMatching(/^week 1\/stdin\.txt\/results-\w+\.txt$/) },
    {
      file: bad,
      error: { code: "bad_direction" },
      outputKey: expect.stringContaining("week 1/fleet.txt/error-"),
    },
  ]);
});

test("--json says what a batch says, of an unreadable file too", async () => {
  await fakeStack();
  const files = [EXAMPLE, "missing.txt", fileWith(BAD_FLEET), "--json"];
  const batch = await runCommand(["resolve", "--batch", "--out", temporaryFolder(), ...files]);
  const { status, stdout } = await submit(...files);
  expect([status, stdout.replace(/,"outputKey":"[^"]*"/g, "")]).toEqual([batch.status, batch.stdout]);
});

test("a key that must be shortened is found", async () => {
  await fakeStack();
  const { stdout } = await submit(EXAMPLE, "--json", "--prefix", "k".repeat(1010));
  expect(JSON.parse(stdout).outputKey).toMatch(/^k+~\w{16}\/results-/);
});

test("thousands of earlier outputs are listed once, and none is read", async () => {
  const { objects, requests } = await fakeStack();
  for (let time = 0; time < 3000; time++) objects.set(`output/fleet.txt/${outputName("results", time)}`, {});
  expect(await submit(EXAMPLE)).toMatchObject({ stdout: FLEET_RESULT });
  expect(requests.filter((line) => line.includes("continuation-token"))).toHaveLength(2);
  expect(requests.filter((line) => line.includes("/results-1970"))).toEqual([]);
});

test("in a long folder, an output is found though its name sorts before the latest", async () => {
  const { objects } = await fakeStack();
  for (const time of [...Array(400).keys(), Date.now() + 60_000])
    objects.set(`output/fleet.txt/${outputName("results", time)}`, {});
  expect(await submit(EXAMPLE, "--timeout", "10")).toMatchObject({ stdout: FLEET_RESULT });
});

test("without versions, an output for the same content is passed over if it lacks the JSON", async () => {
  const stack = await fakeStack({ isVersioned: false });
  stack.onUpload = async (notice) => {
    await stack.resolve(notice, { identity: "twin", formats: [] });
    await vi.waitUntil(() => stack.requests.some((line) => /^GET .*\.json/.test(line)), 20_000);
    await stack.resolve(notice);
  };
  expect(JSON.parse((await submit(EXAMPLE, "--json")).stdout)).toMatchObject({ totals: { ships: 3 } });
});

test("an upload that was replaced unread is no refusal", async () => {
  const stack = await fakeStack({ isVersioned: false });
  stack.onUpload = (notice) => stack.resolve(notice, { open: async () => undefined });
  expect(await submit(EXAMPLE)).toMatchObject({
    status: 2,
    stderr: oneLine("replaced or deleted.*submit it again"),
  });
});

test("a time-out says where the output may yet appear", async () => {
  Object.assign(await fakeStack(), { onUpload: () => {} });
  expect(await submit(EXAMPLE, "--timeout", "0.2")).toEqual({
    status: 3,
    stdout: "",
    stderr: oneLine("s3://output/fleet.txt/; raise --timeout"),
  });
});

test("an outage during the wait is sat out", async () => {
  const stack = await fakeStack();
  let failures = 3;
  stack.intercept = ({ method, url }) =>
    method === "GET" && url.includes("/results-") && failures-- > 0
      ? failure(500, "InternalError")
      : undefined;
  expect(await submit(EXAMPLE)).toMatchObject({ status: 0, stdout: FLEET_RESULT });
});

test("a terminal shows the wait, and Ctrl-C ends it", async () => {
  Object.assign(await fakeStack(), { onUpload: () => {} });
  const command = startCommand(["submit", EXAMPLE], { terminal: { isTTY: true } });
  await expect.poll(() => command.stderr.text).toContain("Waiting for 1 result");
  expect(await command.interrupt()).toMatchObject({
    status: 130,
    stderr: expect.stringContaining("interrupted"),
  });
});

test("a file past the limit is refused before it is sent", async () => {
  const { requests } = await fakeStack();
  const file = fileWith("");
  truncateSync(file, 2 ** 31 + 1);
  const { status, stdout } = await submit(file, "--json");
  expect([status, JSON.parse(stdout).error.code, requests]).toEqual([1, "too_large", []]);
});

test.each([
  ["--stack typo", "there is no stack typo in us-east-1; run `sam deploy`"],
  ["--stack other", "has no output InputBucketName"],
  ["--input-bucket typo --output-bucket output", "upload to the bucket typo: it does not exist"],
  ["--input-bucket input --output-bucket typo", "read the bucket typo: it does not exist"],
  ["--input-bucket input", "both the input bucket and the output bucket"],
  ["--input-bucket input --output-bucket input", "must differ"],
  ["", "that you have s3:ListBucket", failure(403, "AccessDenied")],
  ["", "credentials are wrong or have expired", failure(400, "ExpiredToken")],
])("%j gets one line for all files, and uploads nothing: %s", async (flags, line, refusal) => {
  const stack = await fakeStack();
  stack.intercept = ({ method }) => (method === "GET" ? refusal : undefined);
  const outcome = await submit(EXAMPLE, "README.md", ...flags.split(" ").filter(Boolean));
  expect(outcome).toEqual({ status: 2, stdout: "", stderr: oneLine(line) });
  expect(stack.objects.size).toBe(0);
});

test.each([
  [[], ""],
  [["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"], oneLine("no usable AWS credentials.*aws configure")],
  [["AWS_REGION"], oneLine("no AWS region is set")],
])("the built command, without %j, lets no word of the SDK's through", async (missing, stderr) => {
  await fakeStack();
  const names = [
    "AWS_ENDPOINT_URL",
    "AWS_EC2_METADATA_DISABLED",
    "AWS_ACCESS_KEY_ID",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_REGION",
  ];
  const kept = names.filter((name) => !missing.includes(name)).map((name) => [name, process.env[name]]);
  const env = { ...Object.fromEntries(kept), HOME: temporaryFolder() };
  expect(await runBuilt(["submit", EXAMPLE], { env })).toMatchObject({ stderr, status: stderr ? 2 : 0 });
});
