import type { Size } from "../../engine/cell.ts";
import { footprintOf } from "../../engine/footprint.ts";
import { counted, grouped } from "../../text/counts.ts";
import { type Report, STATUSES } from "../report.ts";
import { partIn } from "./area.ts";
import type { Chart } from "./chart.ts";
import { Drawing, FONT_SIZE, MARGIN, WIDTH } from "./drawing.ts";
import { INK } from "./ink.ts";
import { drawLargeOcean } from "./large-ocean.ts";
import { isSmall, type Patches } from "./patches.ts";
import { drawSea } from "./sea.ts";
import { drawSmallOcean } from "./small-ocean.ts";
import { element, path } from "./svg.ts";

/** How much larger it opens where there is room. */
const ZOOM = 1.5;

/** An SVG document, its size in its own units, and where its first map lies. */
export interface Picture {
  readonly svg: string;
  readonly size: Size;
  readonly chart: Chart;
}

/** A picture of the area that `shots` covers. Its size is bounded whatever the scenario's. */
export function drawScenario(report: Report, shots: Patches): Picture {
  const { ships, shotsOutside, ...totals } = report.totals;
  const { area } = shots;
  const [width, height] = [report.corner.x + 1, report.corner.y + 1];
  const summary = [
    `${grouped(width)} × ${grouped(height)} ${width * height === 1 ? "cell" : "cells"}, ${counted(totals.shots, "shot")}.`,
    `${counted(ships, "ship")}: ${STATUSES.map((status) => `${grouped(totals[status])} ${status}`).join(", ")}.`,
  ];
  const drawing = new Drawing();
  for (const line of summary) drawing.write(line);
  const chart = drawSea(drawing, area);
  drawing.compass();
  const inView = report.ships.filter((ship) => partIn(area, footprintOf(ship)));
  const unnamed =
    inView.length - (isSmall(area) ? drawSmallOcean : drawLargeOcean)(drawing, chart, inView, shots);
  const isPart = area.width < width || area.height < height;
  const notes = [
    ...(isPart ? [`A close-up of ${grouped(area.width)} × ${grouped(area.height)} cells.`] : []),
    ...(unnamed > 0 ? [`Left out: ${counted(unnamed, "name")}, for lack of room.`] : []),
    ...(shotsOutside > 0 ? [`Left out: ${counted(shotsOutside, "shot")} outside the ocean.`] : []),
  ];
  for (const line of notes) drawing.write(line);

  const bottom = Math.ceil(drawing.clearY + MARGIN);
  const frame = { viewBox: path`0 0 ${WIDTH} ${bottom}`, width: ZOOM * WIDTH, height: ZOOM * bottom };
  const font = { "font-family": "system-ui, sans-serif", "font-size": FONT_SIZE, fill: INK.text };
  const picture = element(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", ...frame, role: "img", ...font },
    element("title", {}, summary.join(" ")),
    element("desc", {}, notes.join(" ")),
    element("rect", { width: WIDTH, height: bottom, fill: INK.paper, stroke: INK.line, "stroke-width": 2 }),
    ...drawing.elements,
  );
  return { svg: `${picture.xml}\n`, size: { width: WIDTH, height: bottom }, chart };
}
