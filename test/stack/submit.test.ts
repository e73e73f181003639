import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ListMultipartUploadsCommand, PutBucketVersioningCommand } from "@aws-sdk/client-s3";
import { expect, test } from "vitest";
import { BUCKETS, LOCAL_CREDENTIALS } from "../../infra/stack/minio.ts";
import { BUILT_COMMAND, startProgram } from "../support/commands.ts";
import { FLEET_RESULT } from "../support/scenarios.ts";
import { temporaryFolder } from "../support/temporary.ts";
import { faultProxy } from "./fault-proxy.ts";
import { functionForTest, minioForTest, objectsIn } from "./support.ts";

const EXAMPLE = "examples/fleet.txt";
const TWO_PARTS_AND_MORE = `#${"-".repeat(11 * 2 ** 20)}\n`;

/** `chooseFault` is for the requests of `submit` alone. The function reaches the server directly. */
async function localStack(chooseFault) {
  let turn = Promise.resolve();
  const minio = await minioForTest({
    onUpload(event) {
      turn = turn.then(() => lambda.invoke(event));
    },
  });
  const lambda = functionForTest({ name: "on-upload", s3Url: minio.url });
  const endpoint = chooseFault ? await faultProxy(minio.url, chooseFault) : minio.url;
  function start(args, nodeOptions = []) {
    const buckets = ["--input-bucket", BUCKETS.input, "--output-bucket", BUCKETS.output, "--timeout", "30"];
    const env = { ...LOCAL_CREDENTIALS, AWS_ENDPOINT_URL: endpoint };
    return startProgram(process.execPath, [...nodeOptions, BUILT_COMMAND, "submit", ...buckets, ...args], {
      env,
    });
  }
  function submit(args, input = "") {
    const program = start(args);
    program.stdin.end(input);
    return program.finished;
  }
  return { minio, start, submit };
}

test("simultaneous uploads of one name each get their own answer", async () => {
  const { submit } = await localStack();
  const numbers = [0, 1, 2, 3, 4, 5];
  const outcomes = await Promise.all(
    numbers.map((n) => submit(["-", "--prefix", "été/a b+%"], `9 9 1 S${n} 0 0 2 ${"NS"[n % 2]}\n`)),
  );
  expect(outcomes).toEqual(
    numbers.map((n) =>
      n % 2 === 0
        ? { status: 0, stdout: `S${n} - Survived\n`, stderr: "" }
        : { status: 1, stdout: "", stderr: expect.stringMatching(`^<stdin>:1:\\d+: ship S${n} leaves`) },
    ),
  );
});

test.each(["Enabled", "Suspended"])(
  "with versioning %s, a large file goes in parts and an empty one is refused",
  async (Status) => {
    const { minio, submit } = await localStack();
    await minio.s3.send(
      new PutBucketVersioningCommand({ Bucket: BUCKETS.input, VersioningConfiguration: { Status } }),
    );
    const large = await submit(["-", "--json"], `${TWO_PARTS_AND_MORE}${readFileSync(EXAMPLE)}9 9\n`);
    expect(large.stderr).toMatch(/^<stdin>: warning: 1 shot fell outside[^\n]*\n$/);
    expect((await objectsIn(minio, BUCKETS.output))[JSON.parse(large.stdout).outputKey]).toBe(FLEET_RESULT);
    expect(await submit(["-"])).toMatchObject({ status: 1, stderr: expect.stringContaining("empty") });
    expect((await submit(["-"], `${readFileSync(EXAMPLE)}9 9\n`)).stderr).toBe(large.stderr);
  },
);

test.each([3, -3])("a clock that is off by %i hours does no harm", async (hours) => {
  const { start } = await localStack();
  const wrongClock = `const Real = Date, now = () => Real.now() + ${hours * 3_600_000};
    globalThis.Date = class extends Real { static now = now; constructor(...at) { super(...(at.length ? at : [now()])); } };`;
  const files = [EXAMPLE, "test/../examples/fleet.txt", "-"];
  const stdout = [...files.slice(0, 2), "<stdin>"].map((name) => `==> ${name} <==\n${FLEET_RESULT}`).join("");
  const program = start(files, ["--import", `data:text/javascript,${encodeURIComponent(wrongClock)}`]);
  program.stdin.end(readFileSync(EXAMPLE));
  expect(await program.finished).toEqual({ status: 0, stdout, stderr: "" });
});

test("Ctrl-C during an upload in parts leaves neither parts nor a file", async () => {
  const { minio, start } = await localStack();
  const unfinished = async () =>
    (await minio.s3.send(new ListMultipartUploadsCommand({ Bucket: BUCKETS.input, Prefix: "stdin.txt" })))
      .Uploads ?? [];
  const program = start(["-"]);
  program.stdin.write(TWO_PARTS_AND_MORE);
  await expect.poll(unfinished).toHaveLength(1);
  program.child.kill("SIGINT");
  expect(await program.finished).toMatchObject({
    status: 130,
    stderr: expect.stringMatching(/^battleship: interrupted.*\n$/),
  });
  expect([await unfinished(), await objectsIn(minio, BUCKETS.input)]).toEqual([[], {}]);
});

/** Three seconds of 503s for every request, from the first one that `begins` picks. */
function outageFrom(begins) {
  let end: number | undefined;
  return (method, { path }) => {
    if (end === undefined && begins(method, path)) end = Date.now() + 3000;
    return Date.now() < end ? "503" : undefined;
  };
}

test("three seconds of 503s lose none of a folder's 100 results", async () => {
  const { submit } = await localStack(
    outageFrom((method, path) => method === "PUT" && path.includes("/130.txt")),
  );
  const folder = temporaryFolder();
  let stdout = "";
  for (let n = 100; n < 200; n++) {
    writeFileSync(join(folder, `${n}.txt`), `9 9 1 S${n} 0 0 2 N\n`);
    stdout += `==> ${join(folder, `${n}.txt`)} <==\nS${n} - Survived\n`;
  }
  expect(await submit([folder])).toEqual({
    status: 0,
    stdout,
    stderr: "100 files: 100 resolved, 0 refused\n",
  });
});

const LARGE = `${TWO_PARTS_AND_MORE}${readFileSync(EXAMPLE)}`;

test.each([
  ["start", (method, path) => method === "POST" && path.includes("uploads")],
  ["second part", (_method, path) => path.includes("partNumber=2")],
  ["end", (method, path) => method === "POST" && path.includes("uploadId")],
])("a large stream outlasts three seconds of 503s at its %s", async (_step, begins) => {
  const { submit } = await localStack(outageFrom(begins));
  expect(await submit(["-"], LARGE)).toEqual({ status: 0, stdout: FLEET_RESULT, stderr: "" });
});

test.each([
  ["lost", "small", readFileSync(EXAMPLE)],
  ["lost", "large", LARGE],
  ["cut", "large", LARGE],
])("the first reply to each request may be %s, for a %s file", async (fault, _size, input) => {
  const seen = new Set();
  const { submit } = await localStack((method, { path }) => {
    const isFirst = !seen.has(method + path);
    seen.add(method + path);
    return isFirst ? fault : undefined;
  });
  expect(await submit(["-"], input)).toEqual({ status: 0, stdout: FLEET_RESULT, stderr: "" });
});

test("an outage cannot hold up Ctrl-C during an upload in parts", async () => {
  let isDown = false;
  const { start } = await localStack((_method, { path }) => {
    isDown ||= path.includes("partNumber");
    return isDown ? "503" : undefined;
  });
  const program = start(["-", "--timeout", "600"]);
  program.stdin.write(TWO_PARTS_AND_MORE);
  await expect.poll(() => isDown).toBe(true);
  program.child.kill("SIGINT");
  expect(await program.finished).toMatchObject({ status: 130 });
});
