import fc from "fast-check";
import { expect, test } from "vitest";
import { formatResult } from "../../src/scenario/report.ts";
import { print, scenarios } from "../support/random-scenarios.ts";
import { FLEET, FLEET_RESULT, read } from "../support/scenarios.ts";

const STEPS = { N: [0, 1], E: [1, 0], S: [0, -1], W: [-1, 0] };

/** The rules, written as plainly as possible. */
function model({ origin, ships, shots }) {
  const taken = new Set();
  const fired = new Set(shots.map(String));
  let result = "";
  for (const [index, { at, length, direction }] of ships.entries()) {
    const cells = Array.from({ length }, (_, n) =>
      at.map((start, axis) => start + n * STEPS[direction][axis]),
    );
    if (cells.flat().some((value) => value + origin < 0 || value > 11)) return "ship_outside";
    if (cells.some((cell) => taken.has(String(cell)))) return "ships_overlap";
    for (const cell of cells) taken.add(String(cell));
    const hits = cells.filter((cell) => fired.has(String(cell))).length;
    const fate = hits === length ? "Sunk" : `${hits} of ${length} Hit`;
    result += `S${index} - ${hits === 0 ? "Survived" : fate}\n`;
  }
  return result;
}

test("the resolver agrees with a naive model", () => {
  fc.assert(
    fc.property(scenarios, (scenario) => {
      const outcome = read(print(scenario));
      expect(outcome.code ?? formatResult(outcome)).toBe(model(scenario));
    }),
  );
});

test("a remark with numbers, put anywhere, changes no result or is refused", () => {
  const word = fc.constantFrom(
    ..."Attack|date|Score|shots|missed|Target|range|Ships|Ocean|Round|won|by|at|Output|x|-|#".split("|"),
  );
  // With any other word beside it, a word for shots announces none.
  const subject = fc.constantFrom("Score", "Attack date", "Shots missed", "Lost ships", "Last round", "Note");
  const remarks = fc
    .tuple(subject, fc.array(word, { maxLength: 2 }), fc.constantFrom(": ", ":\n", " ", " = ", ",", "\n"))
    .chain(([first, others, gap]) =>
      fc
        .constantFrom("4 1", "4,1", "(4, 1)", "4 1 0 4", "4")
        .map((numbers) => [first, ...others].join(" ") + gap + numbers),
    );
  const outcomes = { unchanged: 0, refused: 0 };
  const property = fc.property(
    remarks,
    fc.nat(9),
    fc.constantFrom(" ", ",", ";"),
    (remark, line, separator) => {
      // Below a comment, the numbers stand alone and are no remark.
      fc.pre(!/#.*\n/.test(remark));
      const text = FLEET.replaceAll(" ", separator).split("\n").toSpliced(line, 0, remark).join("\n");
      const outcome = read(text);
      outcomes[outcome.code ? "refused" : "unchanged"]++;
      expect(outcome.code ? FLEET_RESULT : formatResult(outcome), text).toBe(FLEET_RESULT);
    },
  );
  fc.assert(property, { numRuns: 1000 });
  expect(Math.min(outcomes.unchanged, outcomes.refused)).toBeGreaterThan(25);
});

test("columns in any order, under any header, are read rightly or refused", () => {
  const NAMES = {
    name: ["name", "Ship", "Nom"],
    x: ["x", "Start X", "col", "posX", "Spalte"],
    y: ["y", "Start Y", "row", "posY", "Zeile"],
    length: ["length", "len", "size", "Länge"],
    direction: ["direction", "dir", "Sens"],
    turn: ["turn", "no"],
    player: ["player", "end_x"],
  };
  const SHIPS = [{ name: "A", x: 2, y: 3, length: 1, direction: "E", turn: 4, player: 5 }];
  const SHOTS = [{ x: 2, y: 3, turn: 1, player: 4 }];
  const tableOf = (needed, rows) =>
    fc
      .subarray(["turn", "player"])
      .map((extra) => [...needed, ...extra])
      .chain((all) => fc.oneof(fc.constant(needed), fc.shuffledSubarray(all, { minLength: all.length })))
      .chain((columns) =>
        fc.record({
          header: fc.tuple(...columns.map((column) => fc.constantFrom(...NAMES[column]))),
          rows: fc.constant(rows.map((row) => columns.map((column) => row[column]))),
        }),
      );
  const outcomes = { right: 0, refused: 0 };
  const property = fc.property(
    tableOf(["name", "x", "y", "length", "direction"], SHIPS),
    tableOf(["x", "y"], SHOTS),
    fc.constantFrom(",", ";", "\t"),
    fc.boolean(),
    (ships, shots, separator, isHeaderOnTop) => {
      const opening = isHeaderOnTop ? [ships.header, [9, 9], [1]] : [[9, 9], [1], ships.header];
      const rows = [...opening, ...ships.rows, shots.header, ...shots.rows];
      const text = rows.map((row) => row.join(separator)).join("\n");
      const outcome = read(text);
      outcomes[outcome.code ? "refused" : "right"]++;
      if (!outcome.code) expect(outcome, text).toEqual(read("9 9 1 A 2 3 1 E 2 3"));
    },
  );
  fc.assert(property, { numRuns: 1000 });
  expect(Math.min(outcomes.right, outcomes.refused)).toBeGreaterThan(25);
});

test("arbitrary bytes give a result or a short, printable refusal", () => {
  fc.assert(
    fc.property(fc.nat(FLEET.length), fc.uint8Array({ maxLength: 2000, size: "max" }), (kept, noise) => {
      const outcome = read(Buffer.concat([Buffer.from(FLEET.slice(0, kept)), noise]));
      expect(outcome.message ?? "resolved").toMatch(/^\P{Cc}{1,400}$/u);
    }),
  );
});
