import type { Area } from "./picture/area.ts";
import { Patches } from "./picture/patches.ts";
import { drawScenario, type Picture } from "./picture/scenario-svg.ts";
import type { ShotWatcher } from "./reader/fired-shots.ts";
import type { Report } from "./report.ts";

/** A scenario's report, with its picture as an SVG document. */
export interface PicturedReport {
  readonly report: Report;
  readonly svg: string;
}

/** Draws the scenario that `resolve` reads, from the shots that it passes on: the whole ocean, or an area of it. */
export async function withPicture(
  resolve: (onShots: ShotWatcher) => Promise<Report>,
  area?: Area,
): Promise<{ report: Report; picture: Picture }> {
  let map: Patches | undefined;
  const report = await resolve((coordinates, ocean) => {
    map ??= new Patches(area ?? ocean);
    map.add(coordinates);
  });
  map ??= new Patches(area ?? { width: report.corner.x + 1, height: report.corner.y + 1 });
  return { report, picture: drawScenario(report, map) };
}
