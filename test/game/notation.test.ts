import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCell, formatRange, parseCell } from "../../src/game/notation.ts";
import { codeOf } from "../support/games.ts";

const grid = (notation, side = 10) => ({ notation, width: side, height: side });

test("labels count rows from the top, while y counts from the bottom", () => {
  expect([formatRange(grid("a1")), formatRange(grid("a0"))]).toEqual(["A1 to J10", "A0 to J9"]);
  expect(parseCell(grid("a1"), " c 7 ")).toEqual({ x: 2, y: 3 });
  expect(parseCell(grid("a0"), "c7")).toEqual({ x: 7, y: 7 });
});

test("letters go on past Z", () => {
  const labels = [25, 26, 701, 702].map((x) => formatCell(grid("a1", 1000), { x, y: 999 }));
  expect(labels).toEqual(["Z1", "AA1", "ZZ1", "AAA1"]);
});

test("every cell's label leads back to it", () => {
  fc.assert(
    fc.property(fc.constantFrom("a1", "a0"), fc.nat(9999), fc.nat(9999), (notation, x, y) => {
      expect(parseCell(grid(notation, 10_000), formatCell(grid(notation, 10_000), { x, y }))).toEqual({
        x,
        y,
      });
    }),
  );
});

test.each([
  ...["", "a", "7", "7c", "c7c", "c-1", "A1 0"].map((label) => [label, "bad_cell"]),
  ...["K4", "A11", "A0", `${"Z".repeat(999)}1`, { x: -1, y: 0 }, { x: 0.5, y: 0 }].map((cell) => [
    cell,
    "off_board",
  ]),
])("case %# is refused", (cell, code) => {
  expect(codeOf(() => parseCell(grid("a1"), cell))).toBe(code);
});
