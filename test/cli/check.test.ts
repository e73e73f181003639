import { statSync, utimesSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { suiteFor } from "../../src/kata/suite/suite.ts";
import { RIGHT_SOLUTION, WRONG_SOLUTIONS } from "../kata/wrong-solutions.ts";
import { BUILT_COMMAND, runCommand, startProgram } from "../support/commands.ts";
import { processList } from "../support/processes.ts";
import { writeFiles } from "../support/submissions.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

vi.mock("../../src/kata/suite/suite.ts", { spy: true });

const SOLVE = `bash --norc '${resolve("test/fixtures/kata/solution.sh")}' "$1"`;
const MAIN = ["--", "sh", "main.sh"];

const folderWith = (files, folder = temporaryFolder()) => writeFiles(folder, files);

/** Each case starts several processes, so a test that is not about the cases keeps two for its next check. */
function useTwoCases() {
  vi.mocked(suiteFor).mockReturnValueOnce(suiteFor("1").slice(0, 2));
}

const check = (...args) => runCommand(["check", "--seed", "1", ...args]);
const checkScript = (script, ...flags) => check("--in", folderWith({ "main.sh": script }), ...flags, ...MAIN);

test("a right solution in JavaScript passes, and its folder is left as it was", async () => {
  const files = { "main.mjs": RIGHT_SOLUTION, "results-1.txt": "Z - Sunk", "notes.txt": "mine" };
  const folder = folderWith(files);
  expect(await check("--in", folder, "--", process.execPath, "main.mjs")).toEqual({
    status: 0,
    stdout: [
      "24 of 24 cases passed.",
      "These do not count, but would fail under --strict: ships-overlap.",
      "--seed 1 repeats these cases.\n",
    ].join("\n"),
    stderr: "",
  });
  expect(filesIn(folder)).toEqual(files);
});

test("a right solution in bash passes with other line ends, and fails only under --strict", async () => {
  const script = `printf '\\357\\273\\277'; ${SOLVE} | while read -r line; do printf '%s  \\r\\n' "$line"; done`;
  useTwoCases();
  expect((await checkScript(script)).status).toBe(0);
  const { status, stdout } = await checkScript(script, "--strict");
  expect(status).toBe(1);
  expect(stdout).toContain("it gave a result for an invalid file");
  expect(stdout).toContain("ships-overlap, ship-outside, bad-direction.");
});

test("a failure shows the smallest case, expected beside got, and the likely mistake", async () => {
  const folder = folderWith({ "main.mjs": WRONG_SOLUTIONS[0].source });
  const { status, stdout } = await check("--in", folder, "--", process.execPath, "main.mjs");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^The smallest failing case is west\. A ship that faces W extends towards smaller x\.\n\n {4}9 9\n/,
  );
  expect(stdout).toMatch(/Expected +Got\n +(\w) - .* +≠ +\1 - .*\n\nLikely mistake: west is reversed\.\n/);
});

test("a results file that a solution writes over is its answer, and the one handed in stays", async () => {
  const files = { "main.sh": `echo working; ${SOLVE} > results-final.txt`, "results-final.txt": "handed in" };
  const folder = folderWith(files);
  utimesSync(join(folder, "results-final.txt"), 1000, 1000);
  useTwoCases();
  expect((await check("--in", folder, ...MAIN)).status).toBe(0);
  expect(filesIn(folder)).toEqual(files);
  expect(statSync(join(folder, "results-final.txt")).mtimeMs).toBe(1_000_000);
});

test.each([
  [
    "crashes",
    "printf 'bad \\033[2J' >&2; exit 3",
    /it ended with status 3\.\nThe end of its standard error:\n {2}bad \\u001b\[2J/,
  ],
  ["answers, and then fails", `${SOLVE}; exit 1`, /it ended with status 1, though its answer was right/],
  ["floods", "yes", /it flooded its output with over 4 MiB/],
  ["reads standard input", "cat", /it gave no answer[\s\S]*standard input is empty/],
  ["writes two results", "echo > results-1.txt; echo > results-2.txt", /it wrote 2 results files/],
  ["prints control codes", "printf '\\033[2J'", /≠ {2}\\u001b\[2J/],
])("a program that %s is told so", async (_, script, words) => {
  useTwoCases();
  const folder = folderWith({ "main.sh": script });
  const { status, stdout } = await check("--in", folder, ...MAIN);
  expect(status).toBe(1);
  expect(stdout).toMatch(words);
  expect(Object.keys(filesIn(folder))).toEqual(["main.sh"]);
});

test.each([
  ["main.sh", "(main.sh); try sh main.sh"],
  ["a.out", "(a.out); try ./a.out"],
  ["sh main.sh", "give a command's words apart"],
  [resolve("examples"), "a folder goes after --in"],
])("the command %s gets advice", async (command, advice) => {
  const folder = folderWith({ "main.sh": "", "a.out": "" });
  expect((await check("--in", folder, "--", command)).stderr).toContain(advice);
});

test("a crash's reason quotes the line that names its cause", async () => {
  useTwoCases();
  const { stdout } = await checkScript(
    "printf 'TypeError: no\\n    at Error.main\\n\\nNode.js\\n' >&2; exit 1",
    "--json",
  );
  expect(JSON.parse(stdout).cases[0].reason).toBe("it ended with status 1; TypeError: no");
});

test("a program that always hangs is given up on, and its children end with it", async () => {
  const { path, ids, running } = processList();
  const { stdout } = await checkScript(
    `trap '' TERM; sleep 100 & echo $$ $! >> ${path}; wait`,
    "--timeout",
    "0.3",
  );
  expect(stdout).toContain("it did not end within 0.3 s (--timeout)");
  expect(stdout).toContain("The other 21 were not run.");
  expect(ids().length).toBeGreaterThan(0);
  await expect.poll(running).toEqual([]);
});

test("what a right solution leaves running is stopped and reported, under the longest timeout too", async () => {
  useTwoCases();
  const { path, ids, running } = processList();
  const { status, stdout } = await checkScript(
    `sleep 100 & echo $! >> ${path}; ${SOLVE}`,
    "--timeout",
    "9999999999",
  );
  expect(status).toBe(0);
  expect(stdout).toContain("It left processes running.");
  expect(ids()).toHaveLength(2);
  await expect.poll(running).toEqual([]);
});

test("Ctrl-C stops the program, and leaves its folder as it was", async () => {
  const { path, ids, running } = processList();
  const folder = folderWith({ "main.sh": `echo > results-1.txt; sleep 100 & echo $$ $! >> ${path}; wait` });
  const { child, finished } = startProgram(
    process.execPath,
    [BUILT_COMMAND, "check", "--timeout", "60", ...MAIN],
    { cwd: folder },
  );
  await expect.poll(ids).toHaveLength(2);
  child.kill("SIGINT");
  expect(await finished).toEqual({ status: 130, stdout: "", stderr: "Stopped after 0 of 1 submission.\n" });
  await expect.poll(running).toEqual([]);
  expect(Object.keys(filesIn(folder))).toEqual(["main.sh"]);
});

function classOf(scripts) {
  const parent = temporaryFolder();
  return Object.entries(scripts).map(([name, script]) =>
    folderWith({ "main.sh": script }, join(parent, name)),
  );
}

test("a class gets one table in the order given, even if a program removes its folder or is named twice", async () => {
  const folders = classOf({ right: SOLVE, gone: 'rm main.sh; rmdir "$PWD"', sorted: `${SOLVE} | sort` });
  const args = ["check", "--seed", "1", "--in", ...folders, "--in", `${folders[0]}/`, ...MAIN];
  const { status, stdout, stderr } = await runCommand(args, "", { terminal: { isTTY: true, columns: 80 } });
  expect(status).toBe(1);
  expect(stdout.split("\n").slice(0, 6)).toEqual([
    expect.stringMatching(/^Submission +Passed +Delivery +Remark$/),
    expect.stringMatching(/right +24\/24 +printed$/),
    expect.stringMatching(/gone +0\/24 +- +it gave no answer.*$/),
    expect.stringMatching(/sorted +23\/24 +printed +likely: the ships are sorted by name$/),
    "",
    "1 of 3 solutions passed.",
  ]);
  expect(stderr).toContain(" of 99");
});

test("--json gives a line for each folder", async () => {
  useTwoCases();
  const folders = classOf({ right: SOLVE, silent: "" });
  const { stdout } = await check("--json", ...folders.flatMap((folder) => ["--in", folder]), ...MAIN);
  const [right, silent] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(right).toMatchObject({
    folder: folders[0],
    passed: 2,
    failed: 0,
    mistake: null,
    leftProcesses: false,
    seed: "1",
  });
  expect(right.cases[0]).toEqual({ name: "no-shots", passed: true, reason: null });
  expect(silent).toMatchObject({ passed: 0, failed: 2 });
  expect(silent.cases[0]).toEqual({
    name: "no-shots",
    passed: false,
    reason: expect.stringContaining("no answer"),
  });
});

test("in CSV, a folder's name stays text", async () => {
  const names = ["=1+1", "@a,b", 'x;+"y"', "two\nlines"];
  const [first] = classOf(Object.fromEntries(names.map((name) => [name, ""])));
  const args = [
    BUILT_COMMAND,
    "check",
    "--csv",
    "--seed=-1",
    "--in",
    ...names,
    "--build",
    "false",
    "--",
    "true",
  ];
  const { stdout } = await startProgram(process.execPath, args, { cwd: join(first, "..") }).finished;
  const [head, ...rows] = stdout.trim().split("\r\n");
  expect(head).toBe("folder,passed,failed,failed cases,failed extras,remark,seed,delivery");
  expect(rows.map((row) => row.split(",,,,,")[0])).toEqual([
    "'=1+1",
    `"'@a,b"`,
    `"x;'+""y"""`,
    "two\\u000alines",
  ]);
  expect(rows[0]).toMatch(/failed to build: ended with status 1; found 1 shell file",'-1,$/);
});

test.each([
  [["--in", "no-such-class", "--", "true"], "no-such-class does not exist"],
  [["--json", "--csv", "--", "true"], "cannot be used with"],
  [["--timeout", "0", "--", "true"], "above 0"],
])("%j is wrong usage", async (args, words) => {
  expect(await check(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});
