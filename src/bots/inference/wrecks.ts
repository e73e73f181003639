import { type Cell, cellAt } from "../../engine/cell.ts";
import { shipIn } from "../../engine/footprint.ts";
import type { Ship } from "../../engine/ship.ts";
import type { KnownBoard } from "../../game/known-board.ts";
import type { Settings } from "../../game/settings.ts";
import { Evidence, HIT, type Line, OPEN } from "./evidence.ts";
import { Explanations } from "./explanations.ts";
import { UNIFORM } from "./styles.ts";

/** What the shots at a board prove about its sunk ships. */
interface Wrecks {
  /** Those whose whole place is proven. */
  readonly ships: readonly Ship[];
  /** Every hit that belongs to a sunk ship, even where it is not known to which. */
  readonly cells: readonly Cell[];
  /** The unexplored cells around them, where ships may not touch. */
  readonly clearWater: readonly Cell[];
}

/** The search runs after each shot, on a page that must stay quick. */
const SEARCH_STEPS = 50_000;

/** A shot names the ship that it sinks, but not that ship's other cells. Those must be inferred. */
export function wrecksOn(settings: Settings, board: KnownBoard): Wrecks {
  const evidence = new Evidence(settings, board);
  const { lines, cells } = commonToAllLayouts(evidence);
  const clearWater = new Set(lines.flatMap(({ claims }) => claims));
  const asCell = (cell: number): Cell => cellAt(settings, cell);
  return {
    ships: lines.map((line) => shipOn(line.cells.map(asCell), board)),
    cells: cells.map(asCell),
    clearWater: [...clearWater].filter((cell) => evidence.states[cell] === OPEN).map(asCell),
  };
}

/** The lines and the cells that sunk ships have in every way of explaining the hits. */
function commonToAllLayouts(evidence: Evidence): { lines: Line[]; cells: number[] } {
  const isSunk = (line: Line): boolean => line.cells.every((cell) => evidence.states[cell] === HIT);
  const choices = evidence.named.filter((lines) => lines.some(isSunk));
  const onlyChoices = choices.filter((lines) => lines.length === 1).flat();
  const evident = { lines: onlyChoices, cells: onlyChoices.flatMap(({ cells }) => cells) };
  if (onlyChoices.length === choices.length) return evident;

  const common = { lines: choices.flat(), cells: [...evidence.hits] };
  const explained = (): void => {
    const sunk = layouts.lines.filter(isSunk);
    common.lines = common.lines.filter((line) => sunk.includes(line));
    common.cells = common.cells.filter((cell) => sunk.some(({ cells }) => cells.includes(cell)));
  };
  const layouts: Explanations = new Explanations(evidence, UNIFORM, { explained }, SEARCH_STEPS);
  // What only some of the layouts have in common proves nothing.
  return layouts.search() ? common : evident;
}

function shipOn(cells: readonly Cell[], board: KnownBoard): Ship {
  const [first, last] = [cells[0], cells.at(-1)] as [Cell, Cell];
  const name = cells.map((cell) => board.shotAt(cell)).find((shot) => shot?.result === "sunk")
    ?.ship as string;
  return shipIn(
    { left: first.x, bottom: first.y, right: last.x, top: last.y },
    { name, length: cells.length },
  );
}
