import { existsSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { BUILT_COMMAND, runCommand, startProgram } from "../support/commands.ts";
import { stateOf, writeFiles, zipOf } from "../support/submissions.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

// Each case starts several processes, so one case stands for the suite.
vi.mock("../../src/kata/suite/suite.ts", async (original) => {
  const suite = await original<typeof import("../../src/kata/suite/suite.ts")>();
  return { ...suite, suiteFor: (seed) => suite.suiteFor(seed).slice(0, 1) };
});

const SOLVE = `bash --norc '${resolve("test/fixtures/kata/solution.sh")}' "$1"`;
const RUN = ["--", "sh", "run.sh"];
const SCENARIO = "9 9\n1\nA 0 0 1 N\n0 0\n";

const folderWith = (files) => writeFiles(temporaryFolder(), files);
const check = (files, ...args) => runCommand(["check", "--in", folderWith(files), ...args]);

test.each([
  [`${SOLVE} > results-1.txt; echo x > new.log; rm data/a`, "file"],
  [`${SOLVE} | iconv -t UTF-16 > results-1.txt`, "file"],
  [`mkdir -p a/.b/c; ${SOLVE} > a/.b/c/results-1.txt`, "file"],
  [`${SOLVE} > "$(dirname "$1")/results-1.txt"`, "file"],
  [`${SOLVE}; echo 'saw A - Sunk here' > debug.log`, "printed"],
  [`${SOLVE} > output.txt`, "misnamed"],
  [`mkdir out; ${SOLVE} > out/a`, "misnamed"],
  [`${SOLVE} > results-TIMESTAMP.txt`, "misnamed"],
])("%s is right, delivered as %s, and leaves no trace", async (script, delivery) => {
  const files = { "run.sh": script, "output.txt": "mine", "data/a": "mine" };
  const folder = folderWith(files);
  const { stdout } = await runCommand(["check", "--in", folder, "--require-file", "--json", ...RUN]);
  const cases = [{ passed: true }, { name: "result-file", passed: delivery === "file" }];
  expect(JSON.parse(stdout)).toMatchObject({ delivery, cases });
  expect(filesIn(folder)).toEqual(files);
});

test.each([
  ["echo 'A\u00a0- Sunk'", "A\\u00a0- Sunk"],
  ["seq 1 500000", "0 of 1 case passed"],
  [`${SOLVE}; yes '' | head -999; echo more`, "0 of 1 case passed"],
  ["echo 'KeyError: 3' >&2; exit 1", "KeyError: 3\n\n0 of 1"],
  ["echo 'ImportError: no numpy' >&2; exit 1", "Not marked: it could not be started: ImportError: no numpy"],
])("the report on %s has %s", async (script, words) => {
  expect((await check({ "run.sh": script }, ...RUN)).stdout).toContain(words);
});

test("what a person saves during the marking stays, and a program changes nothing through a link or a full path", async () => {
  const [folder, elsewhere] = [folderWith({ "data/a": "mine" }), folderWith({ b: "mine" })];
  symlinkSync(join(folder, "data"), join(folder, "inside"));
  symlinkSync(elsewhere, join(folder, "outside"));
  symlinkSync(folder, join(elsewhere, "back"));
  const spoil = `for f in inside/a outside/b outside/back/data/a "$0.log"; do echo spoilt > "$f" || exit 1; done`;
  writeFileSync(join(folder, "run.sh"), `${spoil}; echo saved > '${folder}/notes.md'; ${SOLVE}`);
  const { status } = await runCommand([
    "check",
    "--in",
    folder,
    "--build",
    "touch built",
    "--",
    "sh",
    join(folder, "run.sh"),
  ]);
  expect(status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(["data", "inside", "notes.md", "outside", "run.sh"]);
  expect([filesIn(join(folder, "data")), readdirSync(elsewhere)]).toEqual([{ a: "mine" }, ["b", "back"]]);
  expect(readFileSync(join(elsewhere, "b"), "utf8")).toBe("mine");
});

test.each(["SIGINT", "SIGKILL"])(
  "with no arguments it marks the current folder, which %s leaves as it was",
  async (signal) => {
    const [tmp, started] = [temporaryFolder(), join(temporaryFolder(), "started")];
    const folder = folderWith({
      "main.sh": `echo > results-1.txt; rm main.sh; touch '${started}'; sleep 100`,
    });
    const before = stateOf(folder);
    const env = { ...process.env, TMPDIR: tmp };
    const { child, finished } = startProgram(process.execPath, [BUILT_COMMAND, "check", "--timeout", "60"], {
      cwd: folder,
      env,
    });
    await expect.poll(() => existsSync(started)).toBe(true);
    child.kill(signal);
    await finished;
    expect(stateOf(folder)).toEqual(before);
    if (signal === "SIGINT") expect(readdirSync(tmp)).toEqual([]);
  },
);

test("a submission that cannot be unpacked, built or started gets no number, and the rest are marked", async () => {
  const good = await zipOf({ "kata/main.sh": SOLVE });
  const vast = Buffer.from(good);
  // Its entry claims to be compressed, from 600 MiB.
  vast.writeUInt16LE(8, vast.lastIndexOf("PK\x01\x02") + 10);
  vast.writeUInt32LE(600 * 2 ** 20, vast.lastIndexOf("PK\x01\x02") + 24);
  const root = folderWith({
    "a-good.zip": good,
    "b-loose.sh": SOLVE,
    "c-spare/main.sh": SOLVE,
    "c-spare/backup.zip": "PK",
    "cut.zip": good.subarray(0, 60),
    "flipped.zip": Buffer.from(good.toString("latin1").replace("--norc", "--NORC"), "latin1"),
    "hides-draft/work.zip": "PK",
    "hides-draft/draft.sh": "echo 'A - Sunk'",
    "large/video.mp4": "",
    "leads-out.zip": await zipOf({ "../../escaped.sh": SOLVE }),
    "sharp/Program.cs": "",
    "syntax/main.js": "const = 1;",
    "syntax/helper.js": "",
    "vast.zip": vast,
  });
  truncateSync(join(root, "large/video.mp4"), 600 * 2 ** 20);
  const args = ["check", "--in", ...readdirSync(root).map((name) => join(root, name))];
  const { status, stdout } = await runCommand([...args, "--json"]);
  const notMarked = (cause) => ({ marked: false, passed: null, cause: expect.stringMatching(cause) });
  expect(status).toBe(1);
  expect(stdout.trimEnd().split("\n").map(JSON.parse)).toMatchObject([
    { marked: true, passed: 1, program: "main.sh" },
    { marked: true, passed: 1, program: "b-loose.sh" },
    { marked: true, passed: 1, notes: [expect.stringContaining("backup.zip could not be unpacked")] },
    notMarked("cut.zip could not be unpacked"),
    notMarked("kata/main.sh is damaged"),
    notMarked("work.zip could not be unpacked"),
    notMarked("past the limit of 512 MiB"),
    notMarked("invalid relative path"),
    notMarked("found 1 C# file; give --build and a command"),
    notMarked("main.js, which could not be started: SyntaxError"),
    notMarked("past the limit of 512 MiB"),
  ]);
  expect((await runCommand(args)).stdout).toMatch(
    /c-spare +1\/1 .*\n\nNot marked +Cause\n.*cut.zip.*3 of 3 solutions passed. 8 others were not marked/s,
  );
});

test("the worst way in which an answer arrived is the one that is reported", async () => {
  const cases = folderWith({ "mine.txt": SCENARIO });
  const deliveryOf = async (first, second) => {
    const script = `if [ -f ran ]; then ${SOLVE} ${second}; else touch ran; ${SOLVE} ${first}; fi`;
    return JSON.parse((await check({ "run.sh": script }, "--cases", cases, "--json", ...RUN)).stdout)
      .delivery;
  };
  expect(await deliveryOf("> results-1.txt", "")).toBe("printed");
  expect(await deliveryOf("", "> output.txt")).toBe("misnamed");
  expect(await deliveryOf("> output.txt", "> results-1.txt")).toBe("misnamed");
});

test("a class is built and marked in its own languages, with feedback and JUnit", async () => {
  const root = folderWith({
    "Zoë & co/kata-main/main.sh": SOLVE,
    "Zoë & co/__MACOSX/x": "",
    "bo/main.js": "console.log('<a>')",
    "cy/broken": "",
    "__MACOSX/x": "",
  });
  const folders = ["Zoë & co", "bo", "cy", "__MACOSX"].map((name) => join(root, name));
  const out = temporaryFolder();
  const build = "if [ -f broken ]; then echo 'error: no brace'; exit 1; fi";
  const flags = ["--build", build, "--feedback", out, "--junit", join(out, "all.xml"), "--csv"];
  const { stdout } = await runCommand(["check", "--in", ...folders, ...flags]);
  expect(stdout).toMatch(/^\ufefffolder,.*\r\n.*Zoë & co,1,0,/);
  expect(filesIn(out)).toEqual({
    "Zoë & co.txt": expect.stringContaining("1 of 1 case passed"),
    "bo.txt": expect.stringContaining("<a>"),
    "cy.txt": expect.stringContaining("error: no brace"),
    "all.xml": expect.stringMatching(
      /tests="3" failures="1" errors="1"[\s\S]*Zoë &amp; co[\s\S]*&lt;a[\s\S]*<error message="it failed to build/,
    ),
  });
});

test.each([
  [{ "jest.config.js": "", "src/cli.sh": SOLVE }, "1,0,,,started src/cli.sh"],
  [{ "battleship.sh": "", "play.sh": SOLVE }, "1,0,,,started play.sh"],
  [{ "setup.sh": "exit 1", "game/main.sh": SOLVE }, "1,0,,,started game/main.sh"],
  [{ "a.sh": "", "b.sh": "exit 1", "c.sh": "echo 'A: sunk'" }, /0,1,.*started c.sh; /],
  [{ "main.sh": "exit 1", "draft.sh": SOLVE }, "started draft.sh; main.sh passed 0 of the 3 examples"],
  [{ "main.sh": "echo 'A - Sunk'", "z.sh": SOLVE }, "1,0,,,started z.sh,"],
  [{ "main.sh": "echo 'A - Survived'", "y.sh": "echo 'A - Sunk'", "z.sh": "exit 1" }, "started y.sh"],
  [{ "old/main.sh": SOLVE, "main_test.sh": SOLVE, "src/deep/game.sh": SOLVE }, "started src/deep/game.sh,"],
  [{ "a.sh": SOLVE, "main.sh": SOLVE }, "started main.sh,"],
  [{ README: "", "test/a/b/c/d/e/f/g/h/i/spec.sh": SOLVE }, "1,0,,,started test/"],
  [
    { "main.sh": "rm rules.sh", "z.sh": ". ./rules.sh", "rules.sh": `[ "$0" != ./z.sh ] || ${SOLVE}` },
    "1,0,,,started z.sh",
  ],
  [{ solve: `\ufeff#!/bin/bash\r\n[[ -f "$1" ]] && ${SOLVE}\r\n` }, "1,0,,,started solve"],
])("the program is found among %j", async (files, row) => {
  const { stdout } = await check(files, "--csv");
  expect(stdout).toMatch(row);
});

test("the marker's own cases count", async () => {
  const cases = folderWith({ "mine.txt": SCENARIO, "mine.expected": "A - Sunk\r\n" });
  const { stdout } = await check({ "run.sh": SOLVE }, "--cases", cases, "--json", ...RUN);
  expect(JSON.parse(stdout).cases[1]).toEqual({ name: "mine", passed: true, reason: null });
});

test.each([
  [{ "a.txt": SCENARIO, "a.expected": "A - Survived" }, RUN, "a.expected disagrees"],
  [{ "a.txt": "9 9\n1\nA 0 0 1 Q\n" }, RUN, "needs an empty .expected"],
  [{ "a.txt": SCENARIO }, ["--", "sh", "other.sh"], "other.sh was not found"],
  [{ "a.txt": SCENARIO }, ["--", "sh", "package.json"], "give the full path"],
  [{ "a.txt": SCENARIO }, ["--build", "no-such-compiler", ...RUN], "no-such-compiler was not found"],
])("%j with %j is the marker's slip", async (cases, args, words) => {
  const ran = await check({ "run.sh": SOLVE }, "--cases", folderWith(cases), ...args);
  expect(ran).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});
