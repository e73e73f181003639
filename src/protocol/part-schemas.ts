import * as z from "zod/mini";
import { DIRECTIONS } from "../engine/cell.ts";
import { NOTATIONS } from "../game/notation.ts";
import { PRESET_NAMES } from "../game/presets.ts";

// What replies and stored records have in common. Changing one of these changes the stored format.

export const cellSchema = z.object({ x: z.int(), y: z.int() });

export const shipSchema = z.object({
  name: z.string(),
  x: z.int(),
  y: z.int(),
  length: z.int(),
  direction: z.enum(DIRECTIONS),
});

export const settingsSchema = z.object({
  preset: z.enum(PRESET_NAMES),
  width: z.int(),
  height: z.int(),
  fleet: z.array(z.object({ name: z.string(), length: z.int() })),
  salvo: z.boolean(),
  extraShot: z.boolean(),
  noTouching: z.boolean(),
  nameHits: z.boolean(),
  weapons: z.array(z.object({ name: z.string(), cells: z.array(cellSchema), ammo: z.nullable(z.int()) })),
  secondsPerTurn: z.nullable(z.int()),
  hints: z.boolean(),
  notation: z.enum(NOTATIONS),
});

/** A game that counted in a club. */
export const countedGameSchema = z.object({
  id: z.string(),
  winner: z.string(),
  loser: z.string(),
  forfeit: z.boolean(),
});
