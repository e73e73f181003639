import type { Area } from "./area.ts";
import type { Box } from "./box.ts";
import { type Chart, pointOn } from "./chart.ts";
import { type Drawing, LETTER_WIDTH, WIDTH } from "./drawing.ts";
import { INK } from "./ink.ts";
import { isSmall, shapeOf } from "./patches.ts";
import { element, type Markup, path, stroke } from "./svg.ts";

const LARGEST_CELL = 48;
/** Room above the water and to its right, for names and the last label of an axis. */
const RIM = 22;
const AXIS_HEIGHT = 28;
const UNITS = ["", "k", "M", "B"];

/** Adds the water and its axes to a drawing, and tells where they lie. */
export function drawSea(drawing: Drawing, area: Area): Chart {
  const shape = shapeOf(area);
  const gutter = labelWidth(area, area.y, area.height);
  const side = Math.min(LARGEST_CELL * Math.max(area.width, area.height), WIDTH - gutter - RIM);
  const box = {
    x: gutter + 4,
    y: drawing.clearY + RIM,
    width: side * shape.width,
    height: side * shape.height,
  };
  const chart = { area, box };

  const floor = box.y + box.height;
  drawing.elements.push(element("rect", { ...box, fill: INK.sea, stroke: INK.edge }));
  for (const column of ticks(area.x, area.width, box.width / labelWidth(area, area.x, area.width))) {
    const { x } = pointOn(chart, { x: column, y: area.y });
    const reach = (labelOf(column, area.x).length * LETTER_WIDTH) / 2;
    if (x < reach || x + reach > WIDTH) continue;
    const label = element("text", { x, y: floor + 21, "text-anchor": "middle" }, labelOf(column, area.x));
    drawing.elements.push(stroke([path`M${x} ${floor}v4`], INK.edge, 1), label);
  }
  for (const row of ticks(area.y, area.height, box.height / 28)) {
    const { y } = pointOn(chart, { x: area.x, y: row });
    const label = element("text", { x: box.x - 8, y: y + 5, "text-anchor": "end" }, labelOf(row, area.y));
    drawing.elements.push(stroke([path`M${box.x} ${y}h-4`], INK.edge, 1), label);
  }
  drawing.elements.push(
    axisName("y", box.x - 12, box.y - 12),
    axisName("x", box.x + box.width + 9, floor + 4),
  );
  drawing.y = floor + AXIS_HEIGHT;
  return chart;
}

/** Whether a name may stand here: on the water, just above it or to its right, and so clear of the axes. */
export function hasRoomFor({ box }: Chart, { x, y, width, height }: Box): boolean {
  const [right, floor] = [box.x + box.width, box.y + box.height];
  const coversAxisName = x + width > right && y + height > floor - 8;
  return x >= box.x && x + width < WIDTH && y >= box.y - RIM && y + height <= floor && !coversAxisName;
}

function axisName(name: string, x: number, y: number): Markup {
  const style = { "text-anchor": "middle", "font-style": "italic", "font-weight": 700, fill: INK.miss };
  return element("text", { ...style, x, y }, name);
}

function labelWidth(area: Area, first: number, cells: number): number {
  if (first === 0) return isSmall(area) ? 28 : 46;
  return 12 + Math.ceil(1.1 * LETTER_WIDTH * String(first + cells).length);
}

/** Round numbers among `cells` from `first` on, in at most `most` steps. */
function ticks(first: number, cells: number, most: number): number[] {
  const least = Math.max(1, cells / most);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = ([1, 2, 5].find((factor) => factor * power >= least) ?? 10) * power;
  const start = Math.ceil(first / step) * step;
  const length = Math.ceil((first + cells - start) / step);
  return length > 0 ? Array.from({ length }, (_, index) => start + index * step) : [first];
}

/** An axis from 0 has round ticks, so `500M` loses nothing. */
function labelOf(tick: number, first: number): string {
  const thousands = first === 0 ? Math.floor((String(tick).length - 1) / 3) : 0;
  return `${tick / 1000 ** thousands}${UNITS[thousands]}`;
}
