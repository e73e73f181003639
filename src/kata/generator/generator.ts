import type { Size } from "../../engine/cell.ts";
import type { Ocean } from "../../engine/ocean.ts";
import type { Random } from "../../engine/random.ts";
import { SCENARIO_LIMITS } from "../../scenario/limits.ts";
import { counted, grouped, inBytes } from "../../text/counts.ts";
import { cellLine, scenarioChunks, shipLine } from "../scenario.ts";
import { MAX_SHIP_LENGTH, scatterFleet, shipName } from "./fleet.ts";
import { shotsAt } from "./shots.ts";

/** What is left out is chosen to suit the rest. */
export interface Shape {
  /** In cells, so the corner is one less. */
  readonly size?: Size;
  readonly ships?: number;
  readonly shots?: number;
}

/** The proportions of the classic game. */
const DEFAULTS = { side: 10, ships: 5, cellsPerShip: 20, shotsPerShip: 8 };

/** A valid scenario, in chunks of text. A shape that cannot be one is refused before any work is done. */
export function generateScenario(shape: Shape, random: Random): Iterable<string> {
  const side = Math.max(DEFAULTS.side, Math.ceil(Math.sqrt(DEFAULTS.cellsPerShip * (shape.ships ?? 0))));
  const { size = { width: side, height: side } } = shape;
  const cells = size.width * size.height;
  const { ships = Math.min(DEFAULTS.ships, cells), shots = DEFAULTS.shotsPerShip * Math.max(1, ships) } =
    shape;

  const ocean = `an ocean of ${grouped(size.width)} x ${grouped(size.height)}`;
  if (ships > cells)
    throw new RangeError(`${counted(ships, "ship")} cannot fit: ${ocean} has ${counted(cells, "cell")}`);
  const room = maxShots(size, ships);
  if (shots > room) {
    const limit = `the limit of ${inBytes(SCENARIO_LIMITS.bytes)}`;
    throw new RangeError(
      `${counted(shots, "shot")} may pass ${limit}: on ${ocean}, the most is ${grouped(room)}`,
    );
  }
  return scenarioOn(scatterFleet(size, ships, random), shots, random);
}

/** For a fleet that is laid out already. */
export function scenarioOn(ocean: Ocean, shots: number, random: Random): Iterable<string> {
  return scenarioChunks(
    { x: ocean.width - 1, y: ocean.height - 1 },
    ocean.ships,
    shotsAt(ocean, shots, random),
  );
}

/** How many shots fit within the limit on a file's size, if every line is as long as it can be. */
function maxShots({ width, height }: Size, ships: number): number {
  const corner = { x: width - 1, y: height - 1 };
  const longestShip = shipLine({ ...corner, name: shipName(ships), length: MAX_SHIP_LENGTH, direction: "N" });
  // The corner's line and the count's are each shorter than a ship's.
  return Math.floor((SCENARIO_LIMITS.bytes - (ships + 2) * longestShip.length) / cellLine(corner).length);
}
