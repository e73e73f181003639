import { expect, test } from "vitest";
import { resolveScenario } from "../../src/index.ts";
import { changesEnd, nextIn, validPartOf } from "../../src/scenario/draft.ts";
import { EXAMPLE_SCENARIO } from "../../src/scenario/example.ts";
import { FLEET } from "../support/scenarios.ts";

const nextAfter = (text) =>
  resolveScenario(text).then(
    () => "anything",
    (refusal) => nextIn(text, refusal),
  );

test.each([FLEET, EXAMPLE_SCENARIO, "# mine\n10,12\n1\nPatrol Boat,0,0,2,N\n10,11\n"])(
  "%j is at no point refused while it is typed, and has an ocean from its corner on",
  async (text) => {
    const cornerEnd = text.search(/(?<=\d[ ,]\d)/);
    for (let end = 0; end <= text.length; end++) {
      const typed = text.slice(0, end);
      expect(await nextAfter(typed), typed).toBeDefined();
      expect(validPartOf(typed, 0) !== undefined, typed).toBe(end >= cornerEnd);
    }
  },
);

test.each([
  ["# mine", "the ocean's corner"],
  ["5 5\n", "the number of ships"],
  ["5 5\n2\nA 1 1 3 N\n", "ship 2"],
  ["5 5 1 A 1 1 3", "the ship's direction"],
  ["5 5\n0\n1 1\n3", "the shot's y"],
])("after %j comes %s", async (text, next) => expect(await nextAfter(text)).toBe(next));

test.each([
  "6 x",
  "6 6\n1\nA 0 0\n0 0",
  "6 6\n2\nA 0 0 2 Q",
  "6 6\n1\nA 0 0 1 N\nB 1 1 1 N",
  "6 6\n2\nA 0 0 1 N\n0 0",
  "6 6\n2\nA 9 9 1 N\nB 0",
])("%j is wrong, however it goes on", async (text) => expect(await nextAfter(text)).toBeUndefined());

test("the valid part keeps every other line, under its own number", () => {
  const text = "6 6\n3\nA 0 0 2 N\nB 0 1 2 E\nC 4 4 1 N\n3\n4 4";
  expect(validPartOf(text, 0)).toBe("6 6\n3\nA 0 0 2 N\n\nC 4 4 1 N\n\n4 4");
  expect(validPartOf(text.replace("6 6", "6 x"), 0)).toBeUndefined();
});

test.each([
  ["1 x\n3\n", "1 2\n3\n", false],
  ["0 0\n1 x\n3", "0 0\n3", false],
  ["0 0\n3 x", "0 0\n3 ", true],
  ["0 0\n3", "0 0\n3\n", true],
  ["0 0\n3", "6", true],
])("whether the edit from %j to %j changes the end: %s", (before, after, expected) =>
  expect(changesEnd(before, after)).toBe(expected),
);
