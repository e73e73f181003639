import type { Cell } from "../engine/cell.ts";
import type { Ship } from "../engine/ship.ts";
import { counted } from "../text/counts.ts";
import type { FiredShots } from "./reader/fired-shots.ts";

export const STATUSES = ["survived", "hit", "sunk"] as const;

/** Whether none, some or all of a ship's cells were hit. */
export type ShipStatus = (typeof STATUSES)[number];

/** A ship of a scenario, and what became of it. */
export interface ShipReport extends Ship {
  /** How many different cells were hit. */
  readonly hits: number;
  readonly status: ShipStatus;
}

/** The reader uses one object as both ship and report, so that a vast fleet is not held twice. */
export interface DraftShipReport extends Ship {
  hits: number;
  status: ShipStatus;
}

/** How many ships ended in each status, and how many shots were fired. */
export interface Totals extends Readonly<Record<ShipStatus, number>> {
  readonly ships: number;
  readonly shots: number;
  readonly shotsOutside: number;
}

/** A resolved scenario, as plain data. */
export interface Report {
  /** Upper-right, inclusive. */
  readonly corner: Cell;
  /** In the file's order. */
  readonly ships: readonly ShipReport[];
  readonly totals: Totals;
  readonly warnings: readonly string[];
}

export function reportOn({ ocean, count: shots, outside: shotsOutside }: FiredShots): Report {
  const totals = { ships: ocean.ships.length, sunk: 0, hit: 0, survived: 0, shots, shotsOutside };
  const ships = ocean.ships as readonly DraftShipReport[];
  ships.forEach((ship, index) => {
    ship.hits = ocean.hitsOn(index);
    ship.status = statusOf(ship.hits, ship.length);
    totals[ship.status]++;
  });
  const warnings =
    shotsOutside > 0 ? [`${counted(shotsOutside, "shot")} fell outside the ocean and counted as missed`] : [];
  return { corner: { x: ocean.width - 1, y: ocean.height - 1 }, ships, totals, warnings };
}

export function statusOf(hits: number, length: number): ShipStatus {
  if (hits === 0) return "survived";
  return hits === length ? "sunk" : "hit";
}

/** Joining lines in batches frees their short strings early, which makes garbage collection cheap. */
const LINES_PER_BATCH = 1024;

/** The text of a results file. */
export function formatResult({ ships }: Pick<Report, "ships">): string {
  const batches: string[] = [];
  for (let start = 0; start < ships.length; start += LINES_PER_BATCH) {
    batches.push(
      ships
        .slice(start, start + LINES_PER_BATCH)
        .map(formatLine)
        .join(""),
    );
  }
  return batches.join("");
}

function formatLine({ name, status, hits, length }: ShipReport): string {
  if (status === "hit") return `${name} - ${hits} of ${length} Hit\n`;
  return name + (status === "sunk" ? " - Sunk\n" : " - Survived\n");
}
