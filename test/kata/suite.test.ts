import { expect, test } from "vitest";
import { answerWith } from "../../src/kata/checker/mistaken-answer.ts";
import { MISTAKES } from "../../src/kata/checker/mistakes.ts";
import { failureIn, verdictOn } from "../../src/kata/checker/verdict.ts";
import { suiteFor } from "../../src/kata/suite/suite.ts";
import { RIGHT_SOLUTION, WRONG_SOLUTIONS } from "./wrong-solutions.ts";

const SUITES = Array.from({ length: 12 }, (_, seed) => suiteFor(String(seed)));
const SETTLED = SUITES.map((suite) => suite.filter(({ isExtra }) => !isExtra));
/** A diagnosis costs far more than marking does, so it meets fewer seeds. */
const DIAGNOSED = SETTLED.slice(0, 3);

/** Runs a solution's text in this process, so that it can meet many seeds. */
function programFrom(source) {
  const main = new Function("process", "readFileSync", "writeFileSync", source.replace(/^import .*/m, ""));
  return ({ text }) => {
    let answer = "";
    main(
      { argv: [] },
      () => text,
      (_path, written) => {
        answer = written;
      },
    );
    return answer;
  };
}

function triedWith(program, suite) {
  const attemptAt = (one) => {
    try {
      return { answer: program(one) };
    } catch {
      return { answer: "", errorTail: "", fault: { kind: "crash", words: "crashed" } };
    }
  };
  return suite.map((one) => ({ case: one, attempt: attemptAt(one) }));
}

const verdictOf = (program, suite, isStrict = false) =>
  verdictOn(triedWith(program, suite), { strict: isStrict });

test("a right solution passes under every seed, and only --strict asks it to refuse bad fleets", () => {
  const program = programFrom(RIGHT_SOLUTION);
  for (const suite of SETTLED)
    expect(verdictOf(program, suite)).toMatchObject({ failures: [], mistake: undefined });
  expect(verdictOf(program, SUITES[0]).failures).toEqual([]);
  expect(verdictOf(program, SUITES[0], true).failures.map((one) => one.case.name)).toEqual(["ships-overlap"]);
});

test.each(WRONG_SOLUTIONS)("$slip is caught under every seed: $finding", ({ source, finding }) => {
  const program = programFrom(source);
  for (const suite of SETTLED) expect(triedWith(program, suite).some(failureIn)).toBe(true);
  for (const suite of DIAGNOSED) {
    const { mistake, smallest } = verdictOf(program, suite);
    expect(mistake ?? smallest?.case.name).toContain(finding);
  }
});

test.each(MISTAKES)("no other mistake is taken for this: $words", (mistake) => {
  const program = ({ scenario }) => answerWith([mistake], scenario).join("\n");
  expect(new Set(DIAGNOSED.map((suite) => verdictOf(program, suite).mistake))).toEqual(
    new Set([mistake.words]),
  );
});

test("two mistakes at once are both named", () => {
  const source = RIGHT_SOLUTION.replace("let i = 0", "let i = 1").replace("ships.push", "ships.unshift");
  expect(verdictOf(programFrom(source), SETTLED[0]).mistake).toBe(
    "a ship's first cell is left out; and the ships are listed backwards",
  );
});

test("answers that fit no mistake get no guess", () => {
  const { mistake, failures } = verdictOf(() => "A - Sunk", SETTLED[0]);
  expect(mistake).toBeUndefined();
  expect(failures.at(-1).reason).toMatch(/^line \d: expected ".*", got /);
});

test("a program that never answers gets no guess, and no credit for refusing invalid files", () => {
  const { mistake, failures } = verdictOf(() => "", SUITES[0], true);
  expect(mistake).toBeUndefined();
  expect(failures).toHaveLength(SUITES[0].length);
});

test("a seed repeats its cases, and no case's answer can be learnt by heart", () => {
  expect(suiteFor("0")).toEqual(SUITES[0]);
  for (const [index, { name }] of SETTLED[0].entries())
    expect(new Set(SETTLED.map((suite) => suite[index].expected)).size, name).toBeGreaterThan(2);
});

test("the settled cases hold nothing that the exercise leaves open", () => {
  const isOpen = ({ scenario: { corner, ships, shots } }) =>
    ships.some(({ name }) => !/^[A-Z]$/.test(name)) ||
    shots.some(({ x, y }) => x < 0 || y < 0 || x > corner.x || y > corner.y);
  expect(SETTLED.flat().filter(isOpen)).toEqual([]);
});

test("a line too many after a right answer fails each case, and is quoted", () => {
  const valid = SETTLED[0].filter(({ expected }) => expected !== "");
  const { failures } = verdictOf(({ expected }) => `${expected.trimEnd()}\nDone\nBye\n`, valid);
  expect(failures.map(({ reason }) => reason)).toEqual(
    valid.map(() => expect.stringContaining('expected nothing, got "Done"')),
  );
});

test("a program that prints no result for any file gets no marks for refusing the invalid ones", () => {
  const { cases } = verdictOf(() => "Hello, world", SUITES[0], true);
  expect(cases.filter(({ reason }) => reason === null).map((one) => one.case.name)).toEqual([]);
});
