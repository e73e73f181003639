import { cellAt } from "../../engine/cell.ts";
import { grouped } from "../../text/counts.ts";
import { boxAround } from "./box.ts";
import type { Chart } from "./chart.ts";
import type { Drawing, KeyEntry } from "./drawing.ts";
import type { Patches } from "./patches.ts";
import { element, path } from "./svg.ts";

const OPACITIES = [1, 0.62, 0.4, 0.25];
/** Evenly spaced shots put up to four times as many in one patch as in the next. Finer shades would show stripes. */
const SHADE_RATIO = 4;

/** Paints each patch that counts anything, the fuller the brighter, and adds the key under a heading. */
export function shade(drawing: Drawing, sea: Chart, patches: Patches, fill: string, heading: string): void {
  const { area, size, columns } = patches;
  const [across, up] = [area.width / size.width, area.height / size.height];
  // In this frame a patch is one unit, which keeps the paths short, and the area's edge cuts the last patches.
  const frame = { ...sea.box, viewBox: path`0 ${-up} ${across} ${up}`, preserveAspectRatio: "none" };
  const entries: KeyEntry[] = [];
  let rest = [...patches.counts]
    .map((count, patch) => ({ count, ...cellAt({ width: columns }, patch) }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  for (const opacity of OPACITIES) {
    const high = rest[0]?.count;
    if (high === undefined) break;
    const band =
      opacity === OPACITIES.at(-1) ? rest : rest.filter(({ count }) => count * SHADE_RATIO >= high);
    rest = rest.slice(band.length);
    const d = band.map(({ x, y }) => path`M${x} ${-y}h1v-1h-1z`).join("");
    drawing.elements.push(
      element("svg", frame, element("path", { d, fill, opacity, "shape-rendering": "crispEdges" })),
    );
    const low = band.at(-1)?.count ?? high;
    const label = low === high ? grouped(low) : `${grouped(low)}–${grouped(high)}`;
    entries.unshift([label, (middle) => element("rect", { ...boxAround(middle, 13), fill, opacity })]);
  }
  if (entries.length > 0) drawing.write(heading);
  drawing.key(entries);
}
