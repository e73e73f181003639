import { expect, test } from "vitest";
import { tellReviews } from "../../src/cli/play/review.ts";
import { ApiError } from "../../src/index.ts";
import { botGame } from "../support/bot-games.ts";
import { runCommand } from "../support/commands.ts";
import { EVERY_CELL, typed } from "../support/typing.ts";

const afterTheEnd = async (args, input) =>
  (await runCommand(["play", "--seed", "1", "--size", "5", "--fleet", "3,2", ...args], input)).stdout.split(
    /^(?:Game over|--seed ).*\n/m,
  )[1];

test("your review follows the result, and then how luck compared", async () => {
  expect(await afterTheEnd([], EVERY_CELL)).toMatch(
    /^\nReview \(You\): \d+ hits in \d+ shots, against [\d.]+ expected\.\n {2}Skill .*\n {2}Luck .*\n {2}Costly The biggest loss .*\n {2}Worst {2}[A-J]\d \(.*%\) instead of [A-J]\d \(.*%\)\.\n {9}[A-Z].*\.\n\n.*Expert bot.*\n$/,
  );
});

test("bots alone are all reviewed, and nobody who never fired is", async () => {
  const reviews = await afterTheEnd(["--bots"], "");
  expect(reviews.match(/^Review /gm)).toHaveLength(2);
  expect(reviews).toMatch(/^ {2}Good {3}\d+ of \d+ shots had the best chance/m);
  expect(await afterTheEnd([], typed("resign", "yes"))).toBe("");
});

test("a review that cannot be fetched is told of, and fails nothing", async () => {
  const said = [];
  const client = { review: () => Promise.reject(new ApiError(429, { code: "busy", message: "Busy." })) };
  const view = botGame({}, ["random", "random"], 1);
  await tellReviews({ say: (...lines) => said.push(...lines) }, { client, view, people: [] });
  expect(said).toEqual(["The review could not be fetched. Busy."]);
});
