import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLE_SCENARIO } from "../../src/scenario/example.ts";
import { runNode } from "../support/commands.ts";
import { testOddSettings, testPresets } from "../support/example-bots.ts";
import { FLEET_RESULT } from "../support/scenarios.ts";

test("the library example runs against the built package", async () => {
  const { stdout } = await runNode(["examples/resolve-file.mjs", "examples/fleet.txt"]);
  expect(stdout).toBe(`${FLEET_RESULT}0 of 3 sunk by 4 shots\n`);
});

test("the example file and the built-in example agree", () => {
  expect(readFileSync("examples/fleet.txt", "utf8")).toBe(EXAMPLE_SCENARIO);
});

testPresets("examples/density-bot.mjs");
testPresets("exec:node examples/bot.mjs");
testOddSettings("exec:node examples/bot.mjs");
