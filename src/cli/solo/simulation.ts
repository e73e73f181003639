import JSON5 from "json5";
import type { Cell } from "../../engine/cell.ts";
import { formatCell, type Grid, parseCell } from "../../game/notation.ts";
import { readJsonText } from "../../system/json-text.ts";
import { excerpt } from "../../text/printable.ts";

/** Every letter is fired at with every number, letter by letter. */
export interface Simulation {
  readonly pauseMs: number;
  /** Positions along the axis that the notation gives letters to, and along the other. */
  readonly letters: readonly number[];
  readonly numbers: readonly number[];
}

const KEYS = ["simulationtimer", "x", "y"];
const MAX_PAUSE_MS = 3_600_000;

/** Takes `{'SimulationTimer': 50, 'X': ['A', 'B'], 'Y': [1, 2]}` or the path of such a file, or throws the reason why not. */
export async function readSimulation(argument: string, grid: Grid): Promise<Simulation> {
  const isJson = /^\s*([{[]|\/[*/].*\{)/s.test(argument);
  const given: unknown = JSON5.parse(isJson ? argument : await readJsonText(argument));
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw new Error("it is not an object");
  const unknownKey = Object.keys(given).find((key) => !KEYS.includes(key.toLowerCase()));
  if (unknownKey !== undefined) throw new Error(`${excerpt(unknownKey)} is not SimulationTimer, X or Y`);
  const fields = Object.fromEntries(Object.entries(given).map(([key, value]) => [key.toLowerCase(), value]));

  const { simulationtimer: timer = 0, x, y } = fields;
  const pauseMs = typeof timer === "string" && /^\s*\d+(\.\d+)?\s*$/.test(timer) ? Number(timer) : timer;
  if (typeof pauseMs !== "number" || !(pauseMs >= 0 && pauseMs <= MAX_PAUSE_MS)) {
    throw new Error(`SimulationTimer must be from 0 to ${MAX_PAUSE_MS} milliseconds`);
  }
  const firstNumber = formatCell(grid, { x: 0, y: grid.height - 1 }).slice(1);
  const letters = listOf("X", x, /^\s*[a-z]+\s*$/i, "letters")?.map((letter) => letter + firstNumber);
  const numbers = listOf("Y", y, /^\s*\d+\s*$/, "whole numbers")?.map((number) => `A${number}`);
  const [lettered, numbered] = grid.notation === "a1" ? (["x", "y"] as const) : (["y", "x"] as const);
  return { pauseMs, letters: along(grid, lettered, letters), numbers: along(grid, numbered, numbers) };
}

/** The distinct positions of those cells on one axis. Without cells, it gives the whole axis in reading order. */
function along(grid: Grid, axis: "x" | "y", labels: readonly string[] | undefined): number[] {
  if (labels) return [...new Set(labels.map((label) => parseCell(grid, label)[axis]))];
  return axis === "x" ? [...Array(grid.width).keys()] : [...Array(grid.height).keys()].reverse();
}

export function cellOf({ notation }: Grid, letter: number, number: number): Cell {
  return notation === "a1" ? { x: letter, y: number } : { x: number, y: letter };
}

function listOf(key: string, value: unknown, pattern: RegExp, kind: string): string[] | undefined {
  if (value === undefined) return undefined;
  if (Array.isArray(value) && value.every((entry) => pattern.test(String(entry)))) return value.map(String);
  throw new Error(`${key} must be a list of ${kind}`);
}
