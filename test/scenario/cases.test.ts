import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatResult, resolveScenario, ScenarioRefusal } from "../../src/index.ts";

const CASES = ["", "-as-typed", "-unusual", "-misread"]
  .map((kind) => `test/fixtures/scenarios${kind}`)
  .flatMap((folder) =>
    readdirSync(folder).flatMap((file) => (file.endsWith(".txt") ? `${folder}/${file.slice(0, -4)}` : [])),
  );

/** NAME.expected is the result. NAME.refused has a line for each mistake, which starts with the line to blame. */
function rightOutcomes(name) {
  const texts = (ending) => (existsSync(name + ending) ? [readFileSync(name + ending, "utf8")] : []);
  return [
    ...texts(".expected").map((result) => ({ result })),
    ...texts(".refused").map((text) => ({ blamed: text.match(/^\d+/gm).map(Number) })),
  ];
}

async function outcomeOf(name) {
  try {
    return { result: formatResult(await resolveScenario(readFileSync(`${name}.txt`))) };
  } catch (error) {
    if (!(error instanceof ScenarioRefusal)) throw error;
    return { blamed: error.problems.map(({ line }) => line) };
  }
}

test.each(CASES)("%s gives its result, or is refused at each of its lines", async (name) => {
  expect(rightOutcomes(name)).toContainEqual(await outcomeOf(name));
});
