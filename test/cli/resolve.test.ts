import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { ProgressBar } from "../../src/cli/progress.ts";
import { BUILT_COMMAND, recorder, runBuilt, runCommand, startBash } from "../support/commands.ts";
import { BAD_FLEET, FLEET, FLEET_RESULT } from "../support/scenarios.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

function fileWith(text) {
  const path = join(temporaryFolder(), "fleet.txt");
  writeFileSync(path, text);
  return path;
}

afterEach(() => vi.useRealTimers());

test("the built command writes the result into the current folder and prints its path", async () => {
  const cwd = temporaryFolder();
  const { status, stdout, stderr } = await runBuilt([fileWith(FLEET)], { cwd });
  expect({ status, stdout, stderr }).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^results-\d{8}T\d{9}Z\.txt\n$/),
    stderr: "",
  });
  expect(filesIn(cwd)).toEqual({ [stdout.trim()]: FLEET_RESULT });
});

test("a result is printed into a file without loading Node's costly modules", async () => {
  const folder = temporaryFolder();
  const [spy, out] = [join(folder, "spy.cjs"), join(folder, "out")];
  writeFileSync(
    spy,
    'process.on("exit", () => require("fs").writeSync(2, process.moduleLoadList.join("\\n")));',
  );
  const command = `"${process.execPath}" -r "${spy}" "${BUILT_COMMAND}" "${fileWith(FLEET)}" --stdout > "${out}"`;
  const { stderr } = await startBash(command).finished;
  expect(readFileSync(out, "utf8")).toBe(FLEET_RESULT);
  expect(stderr).toContain("NativeModule fs\n");
  expect(stderr).not.toMatch(/^NativeModule (net|child_process|crypto|zlib|fs\/promises|.*esm\/loader)$/m);
});

test("results never overwrite each other, even within one millisecond", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2026-12-25T10:15:30.123Z") });
  const out = join(temporaryFolder(), "new");
  await runCommand(["resolve", fileWith(FLEET), fileWith(FLEET), "--out", out]);
  await runCommand(["--out", out, fileWith(FLEET)]);
  expect(Object.keys(filesIn(out))).toEqual([123, 124, 125].map((ms) => `results-20261225T101530${ms}Z.txt`));
});

test("a refused file is located, writes nothing, and does not stop the next", async () => {
  const [bad, out] = [fileWith(BAD_FLEET), temporaryFolder()];
  const { status, stderr } = await runCommand([bad, fileWith(FLEET), "--out", out]);
  expect([status, stderr]).toEqual([1, `${bad}:3:9: "Q" is not a direction; expected N, E, S or W\n`]);
  expect(Object.values(filesIn(out))).toEqual([FLEET_RESULT]);
});

test("an unreadable file outranks a refusal, and its name stays text", async () => {
  const { status, stderr } = await runCommand(["no\x1b[2Jfile", fileWith(BAD_FLEET), "--stdout"]);
  expect(status).toBe(2);
  expect(stderr).toContain("no\\u001b[2Jfile: no such file or folder\n");
});

test("an unwritable folder is named", async () => {
  const file = fileWith(FLEET);
  expect(await runCommand([file, "--out", file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot write to"),
  });
});

test("a file past the size limit is refused unread", async () => {
  const file = fileWith("");
  truncateSync(file, 2 ** 31 + 1);
  expect(await runCommand([file])).toMatchObject({ status: 1, stderr: expect.stringContaining("2 GiB") });
});

test("standard input goes to standard output, and the warning beside it", async () => {
  expect(await runCommand(["-", "--stdout"], `${FLEET}7 7`)).toEqual({
    status: 0,
    stdout: FLEET_RESULT,
    stderr: "<stdin>: warning: 1 shot fell outside the ocean and counted as missed\n",
  });
});

test("--json prints the report", async () => {
  const { stdout } = await runCommand(["--json", "-"], FLEET);
  expect(JSON.parse(stdout)).toMatchObject({ file: "-", totals: { ships: 3, shots: 4 }, warnings: [] });
});

test("--json spells out what would not print in a file's name", async () => {
  const file = join(temporaryFolder(), "a\u202etxt.exe");
  writeFileSync(file, FLEET);
  const { stdout } = await runCommand(["--json", file]);
  expect(stdout).toContain("a\\u202etxt.exe");
  expect(JSON.parse(stdout).file).toBe(file);
});

test.each([[[]], [["--frobnicate", "x"]], [["resolve"]], [["serve", "--port", "http"]]])(
  "%j is wrong usage",
  async (args) => {
    expect(await runCommand(args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--help"),
    });
  },
);

test("--help and --version answer", async () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(await runCommand(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(await runCommand(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("serve") });
});

test.each([
  [true, 100, "\r\x1b[K████████████░░░░░░░░░░░░ 50%  50 of 100\r\x1b[K"],
  [true, 0, "\r\x1b[K50\r\x1b[K"],
  [false, 100, ""],
])("progress shows for slow work on a terminal (%s, total %i)", (isTTY, total, shown) => {
  vi.useFakeTimers();
  const output = recorder({ isTTY });
  const bar = new ProgressBar(output, String);
  bar.update(1, total);
  vi.advanceTimersByTime(1000);
  bar.update(50, total);
  bar.clear();
  expect(output.text).toBe(shown);
});
