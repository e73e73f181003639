import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatResult, resolveScenario } from "../../src/index.ts";

const FOLDER = "test/fixtures/scenarios";
const casesWith = (ending) =>
  readdirSync(FOLDER).flatMap((file) => (file.endsWith(ending) ? file.slice(0, -ending.length) : []));
const fixture = (file) => readFileSync(`${FOLDER}/${file}`);

test.each(casesWith(".expected"))("%s gives its result", async (name) => {
  const report = await resolveScenario(fixture(`${name}.txt`));
  expect(formatResult(report)).toBe(fixture(`${name}.expected`).toString());
});

test.each(casesWith(".refused"))("%s is refused at its line", async (name) => {
  const line = Number.parseInt(fixture(`${name}.refused`).toString(), 10);
  await expect(resolveScenario(fixture(`${name}.txt`))).rejects.toMatchObject({
    name: "ScenarioRefusal",
    line,
  });
});
