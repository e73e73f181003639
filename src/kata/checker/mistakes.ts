import { type Cell, DIRECTIONS, type Direction, includesCell } from "../../engine/cell.ts";
import { cellAlong, cellsOf, type Ship } from "../../engine/ship.ts";
import { type ShipStatus, statusOf } from "../../scenario/report.ts";
import type { Scenario } from "../scenario.ts";

/** A ship as a solution has scored it. */
export interface Scored extends Ship {
  readonly cells: readonly Cell[];
  readonly hits: number;
}

/** One way of going wrong, as a change to one step of solving. */
export interface Mistake {
  /** Fits after "Likely mistake:". */
  readonly words: string;
  read?(scenario: Scenario): Scenario;
  cover?(ship: Ship): Cell[];
  count?(cells: readonly Cell[], shots: readonly Cell[], corner: Cell): number;
  list?(ships: readonly Scored[]): readonly Scored[];
  /** Undefined leaves it to the right wording. */
  word?(ship: Scored): string | undefined;
}

const SIDES = "the ocean's width and height are mixed up";
const SHORT_ROWS = "the grid's rows are one cell too short, so the end of one is the start of the next";
const SHARED_KEYS = "cells are kept under keys that are not unique";
const COMPASS = { N: "north", E: "east", S: "south", W: "west" };
const GROUPED = "the ships are grouped by their fate";

/** The settled cases tell these apart: two mistakes give the same answers only if they have the same description. */
export const MISTAKES: readonly Mistake[] = [
  ...DIRECTIONS.flatMap(misdirected),
  turned("north and south are reversed, as if y grew downwards", { N: "S", S: "N" }),
  turned("east and west are reversed", { E: "W", W: "E" }),
  turned("south and west are reversed, as if every ship faced north or east", { S: "N", W: "E" }),
  turned("north and south run along x, and east and west along y", { N: "E", E: "N", S: "W", W: "S" }),
  turned("north and south run along x, and east and west along y", { N: "W", E: "N", S: "E", W: "S" }),
  { words: "a ship's x and y are swapped", read: (s) => ({ ...s, ships: s.ships.map(swapped) }) },
  { words: "a shot's x and y are swapped", read: (s) => ({ ...s, shots: s.shots.map(swapped) }) },

  {
    words: "a ship covers one cell too many",
    cover: (ship) => cellsOf({ ...ship, length: ship.length + 1 }),
  },
  {
    words: "ships that face south or west cover no cells, as if their range ran backwards",
    cover: (ship) => (ship.direction === "S" || ship.direction === "W" ? [] : cellsOf(ship)),
  },
  { words: "a ship's last cell is left out", cover: (ship) => cellsOf(ship).slice(0, -1) },
  { words: "a ship's first cell is left out", cover: (ship) => cellsOf(ship).slice(1) },
  {
    words: "a ship starts one step past its x and y",
    cover: (ship) => cellsOf({ ...ship, ...cellAlong(ship, 1) }),
  },

  bounded("the corner's row and column are left out of the ocean", ({ x, y }) => ({ x: x - 1, y: y - 1 })),
  bounded(SIDES, swapped),
  bounded(SIDES, ({ x }) => ({ x, y: x })),
  bounded(SIDES, ({ y }) => ({ x: y, y })),
  bounded("the ocean is taken to be 10 x 10, or a number to have one digit", () => ({ x: 9, y: 9 })),
  withShots("row and column 0 are left out of the ocean", (shots) =>
    shots.filter(({ x, y }) => x > 0 && y > 0),
  ),
  withShots("the first shot is lost", (shots) => shots.slice(1)),
  withShots("the last shot is lost", (shots) => shots.slice(0, -1)),
  withShots("only the first shot counts", (shots) => shots.slice(0, 1)),
  withShots("only the last shot counts", (shots) => shots.slice(-1)),
  withShots("no shot ever hits", () => []),
  { words: "the shots stop at the first sinking", read: untilASinking },

  { words: "a repeated shot counts twice", count: everyShot },
  keyed(SHORT_ROWS, ({ x, y }, corner) => y * corner.x + x),
  keyed(SHORT_ROWS, ({ x, y }, corner) => x * corner.y + y),
  keyed(SHARED_KEYS, ({ x, y }) => `${x}${y}`),
  keyed(SHARED_KEYS, ({ x, y }) => 10 * x + y),
  keyed(SHARED_KEYS, ({ x, y }) => 10 * y + x),

  {
    words: "the ships are sorted by name",
    list: (ships) => ships.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
  },
  { words: "the ships are listed backwards", list: (ships) => ships.toReversed() },
  { words: GROUPED, list: (ships) => ships.toSorted((a, b) => fateOf(a) - fateOf(b)) },
  { words: GROUPED, list: (ships) => ships.toSorted((a, b) => fateOf(b) - fateOf(a)) },
  {
    words: "the first ship is never hit, as if its index of 0 stood for water",
    list: (ships) => ships.map((ship, index) => (index === 0 ? { ...ship, hits: 0 } : ship)),
  },
  { words: "the last ship is lost", list: (ships) => ships.slice(0, -1) },
  { words: "ships that survived are not listed", list: (ships) => ships.filter(({ hits }) => hits > 0) },
  { words: "sunk ships are not listed", list: (ships) => ships.filter(({ hits, length }) => hits < length) },

  worded("one hit sinks a ship", "hit", () => "Sunk"),
  worded("a ship that is hit but afloat reads Survived", "hit", () => "Survived"),
  worded(
    "the cells left are counted, and not the cells hit",
    "hit",
    ({ hits, length }) => `${length - hits} of ${length} Hit`,
  ),
  worded("hits and length are swapped", "hit", ({ hits, length }) => `${length} of ${hits} Hit`),
  worded("a sunk ship reads as hit, and not Sunk", "sunk", ({ length }) => `${length} of ${length} Hit`),
  worded(
    "an untouched ship reads as hit, and not Survived",
    "survived",
    ({ length }) => `0 of ${length} Hit`,
  ),
];

function misdirected(meant: Direction, index: number): Mistake[] {
  const opposite = DIRECTIONS[(index + 2) % DIRECTIONS.length];
  return DIRECTIONS.filter((taken) => taken !== meant).map((taken) =>
    turned(`${COMPASS[meant]} is ${taken === opposite ? "reversed" : `taken for ${COMPASS[taken]}`}`, {
      [meant]: taken,
    }),
  );
}

function keyed(words: string, keyOf: (cell: Cell, corner: Cell) => number | string): Mistake {
  return {
    words,
    count: (cells, shots, corner) =>
      cells.filter((cell) => shots.some((shot) => keyOf(shot, corner) === keyOf(cell, corner))).length,
  };
}

function turned(words: string, turns: Partial<Record<Direction, Direction>>): Mistake {
  const turn = (ship: Ship): Ship => ({ ...ship, direction: turns[ship.direction] ?? ship.direction });
  return { words, read: (scenario) => ({ ...scenario, ships: scenario.ships.map(turn) }) };
}

function withShots(words: string, keep: (shots: readonly Cell[], corner: Cell) => readonly Cell[]): Mistake {
  return { words, read: (scenario) => ({ ...scenario, shots: keep(scenario.shots, scenario.corner) }) };
}

function bounded(words: string, misread: (corner: Cell) => Cell): Mistake {
  return withShots(words, (shots, corner) =>
    shots.filter(({ x, y }) => x <= misread(corner).x && y <= misread(corner).y),
  );
}

function worded(words: string, status: ShipStatus, wording: (ship: Scored) => string): Mistake {
  return { words, word: (ship) => (statusOf(ship.hits, ship.length) === status ? wording(ship) : undefined) };
}

function swapped<T extends Cell>(cell: T): T {
  return { ...cell, x: cell.y, y: cell.x };
}

function untilASinking(scenario: Scenario): Scenario {
  const { ships, shots } = scenario;
  const hasSunk = (ship: Ship, count: number): boolean =>
    cellsOf(ship).every((cell) => includesCell(shots.slice(0, count), cell));
  return { ...scenario, shots: shots.filter((_, index) => !ships.some((ship) => hasSunk(ship, index))) };
}

function everyShot(cells: readonly Cell[], shots: readonly Cell[]): number {
  return shots.filter((shot) => includesCell(cells, shot)).length;
}

function fateOf({ hits, length }: Scored): number {
  return ["sunk", "hit", "survived"].indexOf(statusOf(hits, length));
}
