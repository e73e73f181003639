// The fast paths only ever accept, and so must never change what the grammar alone makes of a file.
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Random, ScenarioReader } from "../../src/index.ts";
import { MIN_LOOP_BYTES } from "../../src/scenario/reader/fast-paths/fast-paths.ts";
import { LineSplitter } from "../../src/scenario/reader/line-splitter.ts";
import { Parser } from "../../src/scenario/reader/parser.ts";
import { pair, print, scenarios } from "../support/random-scenarios.ts";
import { read } from "../support/scenarios.ts";

// The vector loop waits until the first lines have shown the file's dialect, and its first bytes its kind.
const PAST_THE_OPENING = `${"0  0\n".repeat(59)}0  0 #${"-".repeat(4096)}\n`;
// It starts only where enough of a chunk remains to be worth it.
const ROOM_FOR_THE_LOOP = `\n#${"-".repeat(MIN_LOOP_BYTES)}`;
// Shrinking a case of so many shots would take minutes.
const UNSHRUNK = { endOnFailure: true };

/** Every shot that was fired, or every problem. */
function outcomeOf(bytes, { chunkSize = bytes.length, onLine } = {}) {
  const fired = [];
  const reader = new ScenarioReader({ onShots: (coordinates) => fired.push(coordinates.join()), onLine });
  try {
    for (let at = 0; at < bytes.length; at += chunkSize) reader.push(bytes.subarray(at, at + chunkSize));
    return [reader.finish(), fired.join()];
  } catch (refusal) {
    return refusal.problems ?? expect.unreachable(refusal.stack);
  }
}

/** Watching the lines turns the fast paths off. */
const byGrammarAlone = (bytes) => outcomeOf(bytes, { onLine: () => {} });

function expectSameOutcome(input, chunkSize) {
  const bytes = Buffer.from(input);
  expect(outcomeOf(bytes, { chunkSize })).toEqual(byGrammarAlone(bytes));
}

const damaged = fc
  .tuple(
    scenarios.map(print),
    fc.array(
      fc.tuple(fc.nat(), fc.constantFrom(..."0199,, \n\r#.-x(é", ",123 ", ",123", "12345678901", "000")),
      {
        maxLength: 3,
      },
    ),
  )
  .map(([text, insertions]) =>
    insertions.reduce(
      (so, [at, piece]) => so.slice(0, at % so.length) + piece + so.slice(at % so.length),
      text,
    ),
  );

test("neither a fast path nor the ends of chunks change a result or a refusal", () => {
  const encoders = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(text, "latin1"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  );
  fc.assert(
    fc.property(damaged, encoders, fc.integer({ min: 1, max: 6000 }), (text, encode, chunkSize) => {
      expectSameOutcome(encode(`#${"-".repeat(4096)}\n${text}${ROOM_FOR_THE_LOOP}`), chunkSize);
    }),
  );
});

// Without these two, the tests that compare the paths could be comparing the grammar with itself.
test.each([
  "10 20\n",
  "10 20 ",
  "10, 20\r\n",
  "    10     20\n\n",
  "        10         20\n",
  "0000000010;0000000020;;\n",
])("nearly all shots like %j skip the decoder", (shot) => {
  const push = vi.spyOn(LineSplitter.prototype, "push");
  onTestFinished(() => push.mockRestore());
  expect(read(`6 6 0\n${shot.repeat(100_000)}`, 200_003).totals.shots).toBe(100_000);
  expect(push.mock.calls.join("").length).toBeLessThan(10_000 * shot.length);
});

test.each([
  ["6 6", "+3 -1 # noted"],
  ["6 6", "(3,1) (4, 1)"],
  ["6 6", "1.3e+1\u00a03.0"],
  ["6;6", "3;1;4;1"],
  ["6,0;6,0", "3,0;1,0;;"],
  ['"6,100","6,100"', '"1,200","3"'],
  ["6 100;6 100", "1 200;3"],
])("after the corner %s, nearly all lines like %j skip the grammar", (corner, line) => {
  const readLine = vi.spyOn(Parser.prototype, "read");
  onTestFinished(() => readLine.mockRestore());
  expect(read(`${corner}\n0\n${`${line}\n`.repeat(5000)}`).totals.shots).toBeGreaterThanOrEqual(5000);
  expect(readLine.mock.calls.length).toBeLessThan(100);
});

test("the fast path for ships changes no result or refusal", () => {
  const ship = fc.tuple(fc.nat(30), pair(0, 12), fc.nat(3), fc.constantFrom(..."NESW"));
  const separator = fc.constantFrom(" ", ";", ", ", "   ", " 0", ",0");
  fc.assert(
    fc.property(
      fc.array(ship, { maxLength: 6 }),
      separator,
      separator,
      fc.nat(6),
      (ships, first, gap, count) => {
        const lines = ships.map(
          ([name, ...rest]) => `${[`S${name}`, ...rest.flat()].join(gap).replace(/0(\D)$/, "$1")}\n`,
        );
        const text = `11${first}11\n${count}\n${"Ships:\n".repeat(60)}${lines.join("")}3,1;4,1\n`;
        expectSameOutcome(text);
      },
    ),
  );
});

test("both paths judge doubtful commas alike", () => {
  const number = fc.constantFrom("1", "22", "333", "4444", "007");
  const gap = fc.constantFrom(",", ",", ",", ",,", " ", ", ", ";", '","');
  const header = fc.constantFrom("6 6", "6,6", "6;6", "6,0;6,0");
  // The vector loop takes runs of plain shots.
  const run = fc
    .tuple(
      fc.array(fc.tuple(number, number), { minLength: 1, maxLength: 400, size: "max" }),
      gap,
      fc.oneof(gap, fc.constantFrom("\n", ",\r\n ", ";\n", '"\n"')),
    )
    .map(([shots, within, between]) => shots.map(([x, y]) => x + within + y + between).join(""));
  fc.assert(
    fc.property(header, fc.array(run, { minLength: 1, maxLength: 4 }), (corner, runs) => {
      const text = `${corner}\n0\n${PAST_THE_OPENING}${runs.join("")}${ROOM_FOR_THE_LOOP}`;
      expectSameOutcome(text);
    }),
    UNSHRUNK,
  );
});

test("both paths read shots of mixed forms alike, in every dialect", () => {
  const header = fc.constantFrom(
    "900 900",
    "900,900",
    '"9,100","9,100"',
    "9\u00a0000 9\u00a0000",
    "9,100 9,100",
    "900;900",
    "900,0;900,0",
    "9 000;9 000",
    "9,100\t9,100",
    '"9 000,0","900,0"',
  );
  const number = fc.constantFrom(
    ...'0|1|22|22|333|333|4444|007|0000000012|1000000000|00000000001000000001|+5|-1|−2|3.0|0.000|1.000|3,0|3,00|1,000|1 200|1\u00a0200,0|1 20 300|1e0|1.3e1|1.25e1|1,30E+01|1e1|2.50|1,200|1,200.0|1,20|01,200|"7"|"1,200"|"3,0"|(3)'.split(
      "|",
    ),
  );
  const gap = fc.constantFrom(...' | |,|;|;|\t|  |\u00a0|\u202f|, |","|"|(|)|) (|\ufeff |“'.split("|"));
  const end = fc.constantFrom(
    ...'\n|\n|\r\n|;\n|\t\n|\n\t|)\n(|"\n"| # é\n|#hit\n|#HIT! 1\n|#N/A,1\n'.split("|"),
  );
  // Most mixtures are refused at once, so each file draws on a few forms only.
  const few = (forms) => fc.array(forms, { minLength: 1, maxLength: 3 });
  const forms = [few(number), few(gap), few(fc.oneof(gap, end))];
  fc.assert(
    fc.property(
      header,
      ...forms,
      fc.nat(),
      fc.constantFrom("utf8", "latin1"),
      (corner, numbers, within, between, seed, encoding) => {
        const random = Random.seeded(seed);
        const shot = () =>
          [numbers, within, numbers, between].map((choices) => random.pick(choices)).join("");
        const shots = Array.from({ length: 300 }, shot).join("");
        const bytes = Buffer.from(
          `${corner}\n0\n${PAST_THE_OPENING}${shots}\n${ROOM_FOR_THE_LOOP}`,
          encoding,
        );
        expectSameOutcome(bytes);
      },
    ),
    UNSHRUNK,
  );
});

test.each(["\n", "\r\n", " "])("no shot or line is lost where chunks and pieces end (%j)", (end) => {
  const shots = Array.from({ length: 50_000 }, (_, x) => `${x} 0${end}`).join("");
  const text = `49999 0\n1\nA 0 0 50000 E\n${shots}`;
  for (const chunkSize of [4099, undefined]) {
    expect(read(text, chunkSize)).toMatchObject({ totals: { shots: 50_000, sunk: 1 } });
    expect(read(`${text}?`, chunkSize)).toMatchObject(
      end === " " ? { line: 4, column: shots.length + 1 } : { line: 50_004, column: 1 },
    );
  }
});

test.each([
  ["a column", `${"10 20\n".repeat(50)}?`, { line: 112, column: 1 }],
  [
    "a number past the limit",
    `${"10 20\n".repeat(50)}10 4294967297\n`,
    { code: "limit_exceeded", line: 112 },
  ],
  ["a place within the last line", `${"10 20\r".repeat(50)}10 20\r\n10 x`, { line: 113, column: 4 }],
  [
    "a doubtful comma",
    `${"1,000;\n".repeat(50)}1,000;2;3`,
    { code: "ambiguous_number", line: 112, column: 1 },
  ],
])("the grammar takes over %s where the vector loop stops", (_what, shots, refusal) => {
  expect(read(`6 6 0\n${PAST_THE_OPENING}${shots}${ROOM_FOR_THE_LOOP}`)).toMatchObject(refusal);
});

test("no number is split at its mark where a piece of a line ends", () => {
  for (let padding = 0; padding < 12; padding++) {
    const text = `#${"-".repeat(padding)}\n5 000;5 000\n1\nA;1 200;1 300;1;E\n${"1 200;1 300;".repeat(12_000)}`;
    expect(read(text).totals).toMatchObject({ shots: 12_000, sunk: 1 });
  }
});
