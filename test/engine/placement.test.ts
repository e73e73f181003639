import fc from "fast-check";
import { expect, test } from "vitest";
import { Board } from "../../src/engine/board.ts";
import { canPlace, findConflict, randomFleet } from "../../src/engine/placement.ts";
import { Random } from "../../src/engine/random.ts";

const rulesOf = (width, height, lengths, noTouching = false) => ({
  width,
  height,
  noTouching,
  fleet: lengths.map((length, index) => ({ name: `S${index}`, length })),
});

test("whatever can be placed is placed legally", () => {
  const side = fc.integer({ min: 1, max: 9 });
  const lengths = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(side, side, lengths, fc.boolean(), fc.nat(), (width, height, fleet, noTouching, seed) => {
      const rules = rulesOf(width, height, fleet, noTouching);
      fc.pre(canPlace(rules));
      const ships = randomFleet(rules, Random.seeded(seed));
      expect(ships).toMatchObject(rules.fleet);
      expect(ships.flatMap((ship, index) => findConflict(rules, ship, ships.slice(0, index)) ?? [])).toEqual(
        [],
      );
    }),
    { numRuns: 100 },
  );
});

test.each([
  ["a full board", rulesOf(10, 10, Array(20).fill(5)), true],
  ["the classic fleet on 5 x 5", rulesOf(5, 5, [5, 4, 3, 3, 2]), true],
  ["25 boats that may not touch", rulesOf(9, 9, Array(25).fill(1), true), true],
  ["26 of them", rulesOf(10, 10, Array(26).fill(1), true), false],
  ["a ship longer than the board", rulesOf(4, 4, [5]), false],
  ["enough cells in the wrong shape", rulesOf(10, 10, Array(25).fill(4)), false],
])("%s", (_name, rules, fits) => {
  expect(canPlace(rules)).toBe(fits);
});

test("every layout is equally likely", () => {
  // On 1 x 6, a 3 and a 2 have six layouts. Drawing ship by ship would give two of them twice their share.
  const random = Random.seeded("uniform");
  const counts = {};
  for (let draw = 0; draw < 6000; draw++) {
    const layout = randomFleet(rulesOf(6, 1, [3, 2]), random).map(({ x }) => x);
    counts[layout] = (counts[layout] ?? 0) + 1;
  }
  expect(Object.values(counts).map((count) => Math.round(count / 200))).toEqual([5, 5, 5, 5, 5, 5]);
});

test("a board refuses what would corrupt its counts", () => {
  const board = new Board({ width: 2, height: 2 }, []);
  board.fire({ x: 1, y: 1 });
  expect(() => board.fire({ x: 1, y: 1 })).toThrow(RangeError);
  expect(() => board.fire({ x: 2, y: 0 })).toThrow(RangeError);
});
