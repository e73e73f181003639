import { createReadStream, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SubmitError, submitFiles, submitScenario } from "../../src/index.ts";
import { runNode } from "../support/commands.ts";
import { fakeStack } from "../support/fake-stack.ts";
import { blocksOf } from "../support/markdown.ts";
import { BAD_FLEET, FLEET, FLEET_RESULT } from "../support/scenarios.ts";

const EVERYTHING = { key: "a.txt", formats: ["json", "svg"] };

test("a result comes with the formats that were asked for, and a refusal with its mistakes", async () => {
  await fakeStack();
  const [good, bad] = await Promise.all([FLEET, BAD_FLEET].map((text) => submitScenario(text, EVERYTHING)));
  expect(good).toMatchObject({
    status: "resolved",
    text: FLEET_RESULT,
    answer: { totals: { ships: 3 } },
    svg: expect.stringContaining("<svg"),
  });
  expect(bad).toMatchObject({ status: "refused", answer: { error: { line: 3 } } });
});

test("a source may reuse its buffer", async () => {
  await fakeStack();
  function* bytes(buffer = Buffer.alloc(1)) {
    for (const byte of Buffer.from(FLEET)) yield buffer.fill(byte);
  }
  expect(await submitScenario(bytes(), { key: "a.txt" })).toMatchObject({ text: FLEET_RESULT });
});

test("it rejects with the stream's own error, the signal's reason, or a SubmitError", async () => {
  const { objects } = await fakeStack();
  await expect(submitScenario(createReadStream("missing.txt"), EVERYTHING)).rejects.toMatchObject({
    code: "ENOENT",
  });
  await expect(submitScenario(FLEET, { ...EVERYTHING, signal: AbortSignal.abort("enough") })).rejects.toBe(
    "enough",
  );
  await expect(submitScenario(FLEET, { ...EVERYTHING, stack: "typo" })).rejects.toThrow(SubmitError);
  expect(objects.size).toBe(0);
});

test("several files each give an output or an error, in order, and progress is told", async () => {
  await fakeStack();
  const progress = [];
  const results = [];
  const options = { prefix: "p", stdin: BAD_FLEET, onProgress: (state) => progress.push(state) };
  for await (const each of submitFiles(["examples/fleet.txt", "missing.txt", "-"], options))
    results.push(each);
  expect(results).toMatchObject([
    { file: "examples/fleet.txt", key: "p/fleet.txt", status: "resolved", text: FLEET_RESULT },
    { file: "missing.txt", status: "failed", error: { code: "ENOENT" } },
    { file: "-", key: "p/stdin.txt", status: "refused" },
  ]);
  expect(progress.at(-1)).toMatchObject({ files: 3, finished: 3, uploading: 0, waiting: 0 });
});

test("leaving the loop stops the files that are still to come", async () => {
  const { objects } = await fakeStack();
  for await (const each of submitFiles(["test/fixtures/scenarios"])) if (each) break;
  expect([...objects.keys()].filter((path) => path.startsWith("input/")).length).toBeLessThanOrEqual(16);
});

test("the manual's example runs against the built package, with no warning", async () => {
  await fakeStack();
  const [input] = blocksOf(readFileSync("docs/bucket.md", "utf8"), "ts");
  const env = { ...process.env, AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "" };
  expect(await runNode(["--input-type=module"], { input, env })).toEqual({
    status: 0,
    stdout: `${FLEET_RESULT}\n`,
    stderr: "",
  });
});

test.each(["dist/lib/index.js", "dist/cli/battleship.cjs"])("%s starts without the SDK", (path) => {
  const loaded = (file) => {
    const code = readFileSync(file, "utf8");
    return (
      code +
      [...code.matchAll(/(?:from|import) "(\.\/[^"]+)"/g)]
        .map(([, name]) => loaded(`${file.replace(/[^/]+$/, "")}${name}`))
        .join("")
    );
  };
  expect(loaded(path).includes("@smithy")).toBe(false);
});
