import { cellAt } from "../../engine/cell.ts";
import { footprintOf } from "../../engine/footprint.ts";
import { type ShipReport, type ShipStatus, STATUSES } from "../report.ts";
import { isIn } from "./area.ts";
import { type Box, boxAround, grown, type Point } from "./box.ts";
import { type Chart, cellSizeOn, pointOn, shipBoxOn } from "./chart.ts";
import { firstCell } from "./compass.ts";
import type { Drawing, KeyEntry } from "./drawing.ts";
import { INK } from "./ink.ts";
import { nameTags } from "./name-tags.ts";
import { Patches } from "./patches.ts";
import { element, type Markup, path, stroke } from "./svg.ts";

/** Draws every ship, hit and miss in its own cells. Returns how many ships are named. */
export function drawSmallOcean(
  drawing: Drawing,
  sea: Chart,
  ships: readonly ShipReport[],
  shots: Patches,
): number {
  const { area } = sea;
  const side = cellSizeOn(sea).width;
  const fleet = new Patches(area);
  for (const ship of ships) fleet.cover(footprintOf(ship));
  const [hits, misses]: [Point[], Point[]] = [[], []];
  shots.counts.forEach((count, number) => {
    if (count === 0) return;
    const { x, y } = cellAt(area, number);
    (fleet.counts[number] ? hits : misses).push(pointOn(sea, { x: area.x + x, y: area.y + y }));
  });

  // In small cells a symbol takes up more of the cell, so that it stays legible.
  const symbolSize = Math.min(0.55 * side, 3 + 0.16 * side);
  const drawn = ships.map((ship) => ({ ship, box: grown(shipBoxOn(sea, ship), -0.08 * side) }));
  const starting = ships.filter((ship) => isIn(area, ship));
  const tags = nameTags(sea, drawn, [
    ...[...hits, ...misses].map((middle) => boxAround(middle, 1.2 * symbolSize)),
    ...starting.map((ship) => boxAround(pointOn(sea, ship), 0.7 * side)),
  ]);
  const hulls = drawn.map(({ ship, box }) => hull(box, ship.status));
  const pen = { fill: "none", stroke: INK.paper, "stroke-width": Math.max(0.8, side / 28) };
  const starts = starting.map((ship) => firstCell(pointOn(sea, ship), 0.42 * side, ship.direction, pen));
  drawing.elements.push(grid(sea), ...hulls, ...starts);
  drawing.elements.push(dots(misses, symbolSize), crosses(hits, symbolSize, INK.paper), ...tags);

  const key = STATUSES.filter((status) => ships.some((ship) => ship.status === status)).map(
    (status): KeyEntry => [status, (middle) => hull(boxAround(middle, 16, 12), status)],
  );
  const keyPen = { ...pen, stroke: INK.text, "stroke-width": 1.4 };
  if (starts.length > 0) key.push(["first cell", (middle) => firstCell(middle, 9, "E", keyPen)]);
  if (hits.length > 0) key.push(["a shot that hit", (middle) => crosses([middle], 7, INK.text)]);
  if (misses.length > 0) key.push(["a miss", (middle) => dots([middle], 6)]);
  drawing.key(key);
  return tags.length;
}

function grid({ area, box: { x, y, width, height } }: Chart): Markup {
  const side = width / area.width;
  const offsets = (cells: number): number[] => Array.from({ length: cells - 1 }, (_, at) => (at + 1) * side);
  const lines = [
    ...offsets(area.width).map((offset) => path`M${x + offset} ${y}v${height}`),
    ...offsets(area.height).map((offset) => path`M${x} ${y + offset}h${width}`),
  ];
  return stroke(lines, INK.line, Math.min(1, side / 16));
}

function hull(box: Box, status: ShipStatus): Markup {
  return element("rect", { ...box, rx: 0.3 * Math.min(box.width, box.height), fill: INK[status] });
}

function dots(points: readonly Point[], size: number): Markup {
  const lines = points.map(({ x, y }) => path`M${x} ${y}h0`);
  return stroke(lines, INK.miss, size);
}

function crosses(points: readonly Point[], size: number, colour: string): Markup {
  const lines = points.map(
    ({ x, y }) => path`M${x - size / 2} ${y - size / 2}l${size} ${size}m0 ${-size}l${-size} ${size}`,
  );
  return stroke(lines, colour, Math.max(1.4, size / 4));
}
