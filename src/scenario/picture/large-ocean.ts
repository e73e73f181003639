import { footprintOf } from "../../engine/footprint.ts";
import { grouped } from "../../text/counts.ts";
import { type ShipReport, type ShipStatus, STATUSES } from "../report.ts";
import { isIn } from "./area.ts";
import { type Box, boxAround, middleOf } from "./box.ts";
import { type Chart, cellSizeOn, pointOn, shipBoxOn } from "./chart.ts";
import { firstCell, type Paint } from "./compass.ts";
import type { Drawing, KeyEntry } from "./drawing.ts";
import { INK } from "./ink.ts";
import { nameTags } from "./name-tags.ts";
import { Patches } from "./patches.ts";
import { drawSea } from "./sea.ts";
import { shade } from "./shading.ts";
import { element, type Markup, path, stroke } from "./svg.ts";

/** With more ships of one status than this, their symbols would cover the water. */
const MAX_SYMBOLS = 150;
const SYMBOL_SIZE = 11;
/** A ring, a triangle and a cross, drawn from the middle. They are outlines, so that one shows through another. */
const SYMBOLS = {
  survived: "m-4.5 0a4.5 4.5 0 0 0 9 0a4.5 4.5 0 0 0-9 0",
  hit: "m0-4.5l4.5 8h-9z",
  sunk: "m-4-4l8 8m0-8l-8 8",
} as const;

/**
 * Draws each ship as a symbol, on water that is shaded by its shots. A status with too many ships for that gets a
 * shaded map of its own. Returns how many ships are named.
 */
export function drawLargeOcean(
  drawing: Drawing,
  sea: Chart,
  ships: readonly ShipReport[],
  shots: Patches,
): number {
  const { area, size } = shots;
  const totals = totalsOf(ships);
  const few = statusesWithSymbols(ships);
  const drawn = ships
    .filter(({ status }) => few.includes(status))
    .map((ship) => {
      const cells = shipBoxOn(sea, ship);
      const isUpright = ship.direction === "N" || ship.direction === "S";
      const middle = middleOf(cells);
      const keel = isUpright ? boxAround(middle, 0, cells.height) : boxAround(middle, cells.width, 0);
      const box = boxAround(middle, Math.max(keel.width, SYMBOL_SIZE), Math.max(keel.height, SYMBOL_SIZE));
      return { ship, keel, box };
    });
  // A shorter ship's first cell lies under its symbol.
  const starts = drawn
    .filter(({ ship, keel }) => isIn(area, ship) && keel.width + keel.height > 2 * SYMBOL_SIZE)
    .map(({ ship }) => firstCell(pointOn(sea, ship), 6, ship.direction, filled(INK[ship.status])));
  const key = few.map((status): KeyEntry => [status, (middle) => symbol(boxAround(middle, 0), status)]);
  if (starts.length > 0) key.push(["first cell", (middle) => firstCell(middle, 8, "E", filled(INK.text))]);
  drawing.key(key);
  shade(drawing, sea, shots, INK.shots, "Shots in a patch:");
  const tags = nameTags(sea, drawn, []);
  drawing.elements.push(...drawn.map(({ ship, keel }) => symbol(keel, ship.status)), ...starts, ...tags);

  for (const status of STATUSES.filter((each) => totals[each] > MAX_SYMBOLS)) {
    const crowd = new Patches(area);
    for (const ship of ships) if (ship.status === status) crowd.cover(footprintOf(ship));
    const heading = `${grouped(totals[status])} ${status}. Ships in a patch:`;
    shade(drawing, drawSea(drawing, area), crowd, INK[status], heading);
  }
  drawing.write(`A patch is ${grouped(size.width)} × ${grouped(size.height)} cells.`);
  const cell = cellSizeOn(sea);
  if (Math.abs(cell.width / cell.height - 1) > 1e-9) drawing.write("The two axes have different scales.");
  return tags.length;
}

/** Given the ships in view, tells which of them are drawn one by one. */
export function statusesWithSymbols(ships: readonly ShipReport[]): ShipStatus[] {
  const totals = totalsOf(ships);
  return STATUSES.filter((status) => totals[status] > 0 && totals[status] <= MAX_SYMBOLS);
}

function totalsOf(ships: readonly ShipReport[]): Record<ShipStatus, number> {
  const totals = { survived: 0, hit: 0, sunk: 0 };
  for (const { status } of ships) totals[status]++;
  return totals;
}

function filled(fill: string): Paint {
  return { fill, stroke: INK.paper, "stroke-width": 1 };
}

/** The keel is the line along the ship. A dark rim sets both off from the shading. */
function symbol(keel: Box, status: ShipStatus): Markup {
  const { x, y } = middleOf(keel);
  const lines = [path`M${keel.x} ${keel.y}l${keel.width} ${keel.height}M${x} ${y}`, SYMBOLS[status]];
  return element("g", {}, stroke(lines, INK.paper, 3.2), stroke(lines, INK[status], 1.8));
}
