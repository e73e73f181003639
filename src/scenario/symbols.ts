// Ties the ships and shots in a picture to the lines of the text that made them.
import type { Cell } from "../engine/cell.ts";
import { type Footprint, footprintOf } from "../engine/footprint.ts";
import { counted } from "../text/counts.ts";
import { printable } from "../text/printable.ts";
import { partIn } from "./picture/area.ts";
import { type Box, boxAround, middleOf, type Point } from "./picture/box.ts";
import { boxOn, type Chart, cellSizeOn } from "./picture/chart.ts";
import { statusesWithSymbols } from "./picture/large-ocean.ts";
import { isSmall } from "./picture/patches.ts";
import type { ShotWatcher } from "./reader/fired-shots.ts";
import type { ReaderOptions } from "./reader/options.ts";
import type { Report, ShipReport } from "./report.ts";

/** A symbol in the picture, with the line that made it: a shot inside the ocean, or a ship by its first cell. */
export interface TracedSymbol extends Cell {
  readonly line: number;
  readonly ship?: ShipReport;
}

const WAYS = { N: "north", E: "east", S: "south", W: "west" } as const;
/** In the picture's units. However small its cells are, a symbol is this large to a pointer. */
const MIN_TARGET_SIZE = 16;

/** Gathers the symbols of a scenario while it is read. */
export class Tracer {
  readonly #shipLines: number[] = [];
  readonly #shots: TracedSymbol[] = [];

  /** The options to read with. They pass the shots on to another watcher. */
  watching(watcher: ShotWatcher): ReaderOptions {
    const shotsOfLine: Cell[] = [];
    return {
      onShots: (coordinates, ocean) => {
        watcher(coordinates, ocean);
        for (let at = 0; at < coordinates.length; at += 2)
          shotsOfLine.push({ x: coordinates[at] as number, y: coordinates[at + 1] as number });
      },
      onLine: (line, shipsSoFar) => {
        while (this.#shipLines.length < shipsSoFar) this.#shipLines.push(line);
        for (const { x, y } of shotsOfLine.splice(0)) this.#shots.push({ line, x, y });
      },
    };
  }

  /** In the text's order. */
  symbolsOf({ ships }: Report): TracedSymbol[] {
    const lines = this.#shipLines;
    const fleet = ships.map((ship, index) => ({ line: lines[index] as number, x: ship.x, y: ship.y, ship }));
    return [...fleet, ...this.#shots];
  }
}

/** Says in words what a symbol stands for. */
export function describeSymbol({ x, y, ship }: TracedSymbol, symbols: readonly TracedSymbol[]): string {
  if (ship) {
    const run = `${counted(ship.length, "cell")} long, facing ${WAYS[ship.direction]}`;
    return `${printable(ship.name)} starts at x ${x}, y ${y}, and is ${run}.`;
  }
  const cell = { x, y, width: 1, height: 1 };
  const struck = symbols.find((other) => other.ship && partIn(cell, cellsOf(other)))?.ship;
  return `A shot at x ${x}, y ${y} ${struck ? `hits ${printable(struck.name)}` : "misses"}.`;
}

/** Where a symbol is on a chart, if it is in view. */
export function boxOfSymbol(chart: Chart, symbol: TracedSymbol): Box | undefined {
  const part = partIn(chart.area, cellsOf(symbol));
  if (!part) return undefined;
  const box = boxOn(chart, part);
  return boxAround(
    middleOf(box),
    Math.max(box.width, MIN_TARGET_SIZE),
    Math.max(box.height, MIN_TARGET_SIZE),
  );
}

/** The symbol that a pointer means. On a ship that is the ship, except just where a shot is drawn on it. */
export function symbolAt(
  chart: Chart,
  symbols: readonly TracedSymbol[],
  point: Point,
): TracedSymbol | undefined {
  const shotRadius = 0.3 * cellSizeOn(chart).width;
  let best: { symbol?: TracedSymbol; rank: number; distance: number } = { rank: 3, distance: 0 };
  for (const symbol of drawnOn(chart, symbols)) {
    const box = boxOfSymbol(chart, symbol);
    if (!box) continue;
    const middle = middleOf(box);
    const [across, up] = [Math.abs(point.x - middle.x), Math.abs(point.y - middle.y)];
    if (across > box.width / 2 || up > box.height / 2) continue;
    const distance = Math.hypot(across, up);
    const shotRank = distance < shotRadius ? 0 : 2;
    const rank = symbol.ship ? 1 : shotRank;
    if (rank < best.rank || (rank === best.rank && distance < best.distance))
      best = { symbol, rank, distance };
  }
  return best.symbol;
}

/** A large area shows its shots, and its crowds of ships, only as shading. */
function drawnOn({ area }: Chart, symbols: readonly TracedSymbol[]): readonly TracedSymbol[] {
  if (isSmall(area)) return symbols;
  const inView = symbols.flatMap(({ ship }) => (ship && partIn(area, footprintOf(ship)) ? ship : []));
  const statuses = statusesWithSymbols(inView);
  return symbols.filter(({ ship }) => ship && statuses.includes(ship.status));
}

function cellsOf({ x, y, ship }: TracedSymbol): Footprint {
  return ship ? footprintOf(ship) : { left: x, bottom: y, right: x, top: y };
}
