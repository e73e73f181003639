import { expect, test } from "vitest";
import { Ocean } from "../../src/engine/ocean.ts";

const cutter = { name: "Cutter", x: 1, y: 1, length: 2, direction: "E" };

function oceanWith(...ships) {
  const ocean = new Ocean({ width: 5, height: 4 });
  for (const ship of ships) ocean.launch(ship);
  return ocean;
}

test("a ship sinks when its last whole cell is hit", () => {
  const ocean = oceanWith(cutter);
  const results = [0, 1, 1, 2].map((x) => ocean.fire({ x, y: 1 }).result);
  expect(results).toEqual(["miss", "hit", "hit", "sunk"]);
});

test("a ship that is turned away leaves no trace", () => {
  const ocean = oceanWith(cutter);
  const obstacle = ocean.launch({ name: "Sloop", x: 2, y: 0, length: 3, direction: "N" });
  expect(obstacle).toEqual({ kind: "overlap", cell: { x: 2, y: 1 }, other: cutter });
  expect(ocean.shipAt({ x: 2, y: 0 })).toBeUndefined();
  expect(ocean.ships).toEqual([cutter]);
  expect(ocean.shipCells).toBe(cutter.length);
  expect(ocean.launch({ name: "Buoy", x: 2, y: 0, length: 1, direction: "N" })).toBeUndefined();
});

test("a ship may neither start nor end outside", () => {
  expect(oceanWith().launch({ ...cutter, x: 5, direction: "W" })).toEqual({
    kind: "outside",
    cell: { x: 5, y: 1 },
  });
  expect(oceanWith().launch({ ...cutter, x: 4 })).toEqual({ kind: "outside", cell: { x: 5, y: 1 } });
});

test("hits survive the growth of the table", () => {
  const ocean = new Ocean({ width: 10_000, height: 2 }, { salt: 12_345 });
  ocean.launch({ ...cutter, y: 0 });
  ocean.fire({ x: 1, y: 0 });
  ocean.launch({ name: "Long", x: 0, y: 1, length: 10_000, direction: "E" });
  expect(ocean.fire({ x: 1, y: 0 }).result).toBe("hit");
  expect(ocean.fire({ x: 2, y: 0 }).result).toBe("sunk");
  expect(ocean.shipAt({ x: 9999, y: 1 }).name).toBe("Long");
});

test("each ship keeps its own hits in a fleet that is larger than expected", () => {
  const ocean = new Ocean({ width: 3, height: 50 }, { expectedCells: 3 });
  const rows = [...Array(ocean.height).keys()];
  for (const y of rows) {
    ocean.launch({ name: `S${y}`, x: 0, y, length: 3, direction: "E" });
    for (let x = 0; x <= y % 3; x++) ocean.fire({ x, y });
  }
  expect(rows.map((y) => ocean.hitsOn(y))).toEqual(rows.map((y) => 1 + (y % 3)));
});

test.each([1.5, Number.NaN, 2 ** 32 + 1])("a shot at x = %d misses", (x) => {
  expect(oceanWith(cutter).fire({ x, y: 1 })).toEqual({ result: "miss" });
});
