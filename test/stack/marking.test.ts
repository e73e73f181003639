import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../support/commands.ts";
import { CAUSES, CLASS_FILES, PROGRAMS } from "../support/made-up-class.ts";
import { stateOf, writeFiles } from "../support/submissions.ts";
import { temporaryFolder } from "../support/temporary.ts";

test("in a class of 30 as it was downloaded, each right solution gets full marks, and nothing changes", {
  timeout: 400_000,
}, async () => {
  const folder = writeFiles(temporaryFolder(), CLASS_FILES);
  const before = stateOf(folder);
  const submissions = readdirSync(folder).map((name) => join(folder, name));
  const { stdout } = await runCommand(["check", "--json", "--timeout", "30", "--in", ...submissions]);
  const lines = stdout.trimEnd().split("\n").map(JSON.parse);
  expect(lines).toHaveLength(30);
  for (const line of lines) {
    const name = basename(line.folder);
    const wanted = PROGRAMS[name]
      ? { marked: true, passed: 24, program: PROGRAMS[name] }
      : { marked: false, cause: expect.stringContaining(CAUSES[name]) };
    expect.soft(line, `${name}: ${line.cause ?? line.cases.at(-1).reason}`).toMatchObject(wanted);
  }
  expect(stateOf(folder)).toEqual(before);
});
