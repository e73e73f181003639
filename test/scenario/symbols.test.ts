import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, resolveScenario } from "../../src/index.ts";
import { isIn, maxZoom, zoomedArea } from "../../src/scenario/picture/area.ts";
import { cellOn, pointOn } from "../../src/scenario/picture/chart.ts";
import { symbolAt } from "../../src/scenario/symbols.ts";
import { closeUp, scenario } from "../support/pictures.ts";
import { FLEET } from "../support/scenarios.ts";

const linesOf = async (text) =>
  (await closeUp(text)).symbols.map(({ line, ship, x, y }) => [line, ship?.name ?? `${x} ${y}`]);

test("ships and shots are traced to their lines, past titles, labels and shots outside", async () => {
  expect(await linesOf("Drill\n6 6 2 A 0 0 1 N\n\nB 1 1 1 N 0 0\nShots:\n9 9\n1 1 2 2 # two\r3 3")).toEqual([
    [2, "A"],
    [4, "B"],
    [4, "0 0"],
    [7, "1 1"],
    [7, "2 2"],
    [8, "3 3"],
  ]);
});

test("no short cut of the reader loses a line, and tracing changes no result", async () => {
  const ships = Array.from({ length: 500 }, (_, index) => `S${index} ${index} 0 1 N`);
  const shots = Array.from({ length: 9000 }, (_, index) => `${index} 0`);
  const text = scenario(9000, 9, ships, [...shots, "7 7 ".repeat(20_000), "8 8"]);
  expect(await linesOf(text)).toEqual([
    ...ships.map((_, index) => [3 + index, `S${index}`]),
    ...shots.map((shot, index) => [503 + index, shot]),
    ...Array(20_000).fill([9503, "7 7"]),
    [9504, "8 8"],
  ]);
  expect((await closeUp(text)).report).toEqual(await resolveScenario(text));
});

test("on a ship, a pointer means the shot only at the shot's own middle", async () => {
  const { chart, symbols } = await closeUp(FLEET);
  const lineAt = (x, y) => symbolAt(chart, symbols, pointOn(chart, { x, y }))?.line;
  expect([lineAt(3, 1), lineAt(3.4, 1), lineAt(4, 1), lineAt(3.4, 0), lineAt(5, 5)]).toEqual([
    8,
    3,
    3,
    7,
    undefined,
  ]);
});

test("what is only shading cannot be pointed at, until a close-up draws it", async () => {
  const crowd = Array.from({ length: 151 }, (_, index) => `S${index} ${index} 900 1 N`);
  const text = scenario(1000, 1000, ["Wreck 100 100 1 N", ...crowd], ["100 100", "500 500"]);
  async function lineAt(x, y, area) {
    const { chart, symbols } = await closeUp(text, area);
    return symbolAt(chart, symbols, pointOn(chart, { x, y }))?.line;
  }
  expect([await lineAt(100, 100), await lineAt(0, 900), await lineAt(500, 500)]).toEqual([
    3,
    undefined,
    undefined,
  ]);
  expect(await lineAt(0, 900, { x: 0, y: 850, width: 100, height: 100 })).toBe(4);
  expect(await lineAt(500, 500, { x: 490, y: 490, width: 20, height: 20 })).toBe(156);
});

const side = fc.oneof(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 1e9 + 1 }));
const share = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });

test("at any zoom, a close-up lies in the ocean, and shows the ship that it is centred on", async () => {
  await fc.assert(
    fc.asyncProperty(side, side, share, share, share, async (width, height, across, up, depth) => {
      const ocean = { x: 0, y: 0, width, height };
      const cell = { x: Math.floor(across * width), y: Math.floor(up * height) };
      const area = zoomedArea(ocean, Math.round(depth * maxZoom(ocean)), cell);
      const last = { x: area.x + area.width - 1, y: area.y + area.height - 1 };
      expect([isIn(ocean, area), isIn(ocean, last), isIn(area, cell)]).toEqual([true, true, true]);

      const ship = `A ${cell.x} ${cell.y} ${Math.min(30, width - cell.x)} E`;
      const { chart, symbols, svg, report } = await closeUp(scenario(width, height, [ship], ["0 0"]), area);
      expect(svg).not.toMatch(/NaN|Infinity|undefined/);
      expect(cellOn(chart, pointOn(chart, cell))).toEqual(cell);
      const end = cellsOf(report.ships[0]).findLast((each) => isIn(area, each));
      expect(symbolAt(chart, symbols.slice(0, 1), pointOn(chart, end))).toBe(symbols[0]);
    }),
    { seed: 24, numRuns: 200 },
  );
});

test("a close-up draws only the shots and ships in its area", async () => {
  const text = scenario(
    1000,
    1000,
    ["In 495 502 10 E", "Out 0 0 1 N"],
    ["501 502", "509 509", "510 509", "499 502"],
  );
  const { svg } = await closeUp(text, { x: 500, y: 500, width: 10, height: 10 });
  const [sea, names] = svg.split("<g font");
  expect([sea.match(/h0/g).length, sea.match(/m0 -/g).length]).toEqual([1, 1]);
  expect(names).toContain(">In<");
  expect(svg).not.toMatch(/>Out<|Left out|first cell/);
});
