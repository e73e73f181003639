import * as z from "zod/mini";
import type { Move, Placement } from "../game/commands.ts";

// Other keys are ignored, so that a bot may send a view's ships back, or a cell with its score.
const cell = z.object({ x: z.int(), y: z.int() });
const aim = { weapon: z.nullish(z.string()), target: z.nullish(z.string()) };
const moveSchema = z.union([
  z.object({ cells: z.array(z.union([cell, z.string()])), ...aim }),
  z.extend(cell, aim),
]);
const fleetSchema = z.union([
  z.object({ ships: z.array(z.extend(cell, { name: z.string(), direction: z.string() })) }),
  z.object({ random: z.literal(true) }),
]);

/** What a bot is asked for. */
export interface Question<Answer> {
  readonly type: "place" | "move";
  readonly expected: string;
  /** Undefined where the value has another form. */
  read(value: unknown): Answer | undefined;
}

export const PLACE: Question<readonly Placement[] | "random"> = {
  type: "place",
  expected: '{"ships": [{"name", "x", "y", "direction"}, ...]} or {"random": true}',
  read(value) {
    const { data } = fleetSchema.safeParse(value);
    return data && ("ships" in data ? data.ships : "random");
  },
};

export const MOVE: Question<Move> = {
  type: "move",
  expected: '{"x", "y"} in whole numbers, or {"cells": [...]}',
  read(value) {
    const { data } = moveSchema.safeParse(value);
    if (!data) return undefined;
    const cells = "cells" in data ? data.cells : [{ x: data.x, y: data.y }];
    return { cells, weapon: data.weapon ?? undefined, target: data.target ?? undefined };
  },
};
