import { type Cell, cellAt, contains, includesCell, STEPS } from "../../engine/cell.ts";
import { totalLength } from "../../engine/ship.ts";
import type { KnownBoard } from "../../game/known-board.ts";
import type { Settings } from "../../game/settings.ts";
import { chancesOf, FULL_EFFORT, roundedChance } from "../inference/chances.ts";
import { Evidence, isSmallEnough, OPEN } from "../inference/evidence.ts";

/** A cell, and its chance of a hit from 0 to 1. */
export interface RatedCell extends Cell {
  readonly chance: number;
}

/** One board as it looked before a move. */
export interface Outlook {
  /** The cell must be unexplored. */
  chanceAt(cell: Cell): number;
  /** As many unexplored cells as the move has shots, the likeliest first. */
  readonly likeliest: readonly RatedCell[];
  readonly isRough: boolean;
}

/** What one review may spend, in visits to a cell. Work is counted, not timed, so a game always gets the same review. */
const BUDGET = 70e6;
/** This much of it is kept back, so that a long game's late moves still get a short search. */
const RESERVE = 10e6;
const MIN_WORK_PER_MOVE = 20_000;
/** The share of a hint's samples that a move gets. Ships that may not touch need more. */
const CARE = { usual: 0.05, noTouching: 0.12 };
/** A hint's samples cost about this much. */
const SAMPLING_WORK = 3e6;
/** Without a search, only so many of the latest hits are followed. */
const LATEST_HITS = 4;

/** Gives the outlook before each move of one review. As the budget runs down, each move gets less effort. */
export function outlooksFor(settings: Settings): (board: KnownBoard, move: readonly Cell[]) => Outlook {
  const { width, height, fleet, noTouching } = settings;
  const lengths = fleet.map(({ length }) => length);
  const linesPerCell = [...new Set(lengths)].reduce((sum, length) => sum + length);
  const cellsPerShip = noTouching ? 3 * (Math.max(...lengths) + 2) : Math.max(...lengths);
  let left = isSmallEnough(settings) ? BUDGET : 0;

  return (board, move) => {
    if (left <= 0) return outlookWithoutSearch(settings, board, move);
    const workPerStep = cellsPerShip * linesPerCell + board.hits.length;
    const spare = Math.max(0, left - RESERVE);
    // Players know the opening by heart, so it gets exactly a hint's figures.
    const care = left === BUDGET ? 1 : spare > 0 ? CARE[noTouching ? "noTouching" : "usual"] : 0;
    const evidence = new Evidence(settings, board);
    const { chances, quality, steps } = chancesOf(evidence, {
      steps: Math.min(FULL_EFFORT.steps, Math.floor((MIN_WORK_PER_MOVE + spare / 2) / workPerStep)),
      care,
    });
    const setup = width * height * linesPerCell + board.hits.length * (totalLength(fleet) + workPerStep);
    left -= MIN_WORK_PER_MOVE + setup + steps * workPerStep + care * SAMPLING_WORK;
    return {
      chanceAt: ({ x, y }) => roundedChance(chances[y * width + x] as number),
      likeliest: topCells(evidence, chances, move.length),
      isRough: quality === "rough",
    };
  };
}

/** The exact chance of a shot at an unexplored cell that is picked blindly. */
export function blindChance({ fleet }: Settings, board: KnownBoard): number {
  return (totalLength(fleet) - board.hits.length) / board.unexploredCells;
}

export function likeliestFirst(a: RatedCell, b: RatedCell): number {
  return b.chance - a.chance;
}

/** Every shot counts as blind, except that the open cells beside the latest wounds share one hit between them. */
function outlookWithoutSearch(settings: Settings, board: KnownBoard, move: readonly Cell[]): Outlook {
  const sunk = new Set(board.sunk);
  const sunkCells = totalLength(settings.fleet.filter(({ name }) => sunk.has(name)));
  const wounds = board.hits.slice(Math.max(sunkCells, board.hits.length - LATEST_HITS));
  const beside = wounds
    .flatMap(({ x, y }) =>
      Object.values(STEPS).map((step) => ({
        x: x + step.x,
        y: y + step.y,
        isInLine: includesCell(wounds, { x: x - step.x, y: y - step.y }),
      })),
    )
    .filter((cell) => contains(settings, cell) && !board.isExplored(cell));
  const leads = beside.some(({ isInLine }) => isInLine) ? beside.filter(({ isInLine }) => isInLine) : beside;
  const blind = blindChance(settings, board);
  const chanceAt = (cell: Cell): number =>
    roundedChance(Math.max(blind, includesCell(leads, cell) ? 1 / leads.length : 0));
  const rated = [...move, ...leads]
    .filter((cell, index, all) => !includesCell(all.slice(0, index), cell))
    .map(({ x, y }) => ({ x, y, chance: chanceAt({ x, y }) }));
  return { chanceAt, likeliest: rated.sort(likeliestFirst).slice(0, move.length), isRough: true };
}

function topCells(evidence: Evidence, chances: Float64Array, count: number): RatedCell[] {
  const chanceOf = (cell: number | undefined): number =>
    cell === undefined ? -1 : (chances[cell] as number);
  const top: number[] = [];
  for (let cell = 0; cell < chances.length; cell++) {
    if (evidence.states[cell] !== OPEN || chanceOf(cell) <= chanceOf(top[count - 1])) continue;
    top.splice(top.findLastIndex((other) => chanceOf(other) >= chanceOf(cell)) + 1, 0, cell);
    if (top.length > count) top.pop();
  }
  return top.map((cell) => ({ ...cellAt(evidence, cell), chance: roundedChance(chanceOf(cell)) }));
}
