import * as z from "zod";
import { BOT_LEVELS } from "../bots/levels.ts";
import { GAME_LIMITS } from "../game/limits.ts";
import { NOTATIONS } from "../game/notation.ts";
import { PRESET_NAMES } from "../game/presets.ts";
import { API_LIMITS } from "./limits.ts";
import type { NewGame } from "./wire.ts";

// Unknown keys are refused, so that a misspelt setting is never silently ignored.

const upTo = (most: number): z.ZodInt => z.int().min(1).max(most);
const name = z.string().describe(`1 to ${GAME_LIMITS.nameLength} characters, without control characters`);
const cellSchema = z.object({ x: z.int(), y: z.int() });
const botLevel = z.enum(BOT_LEVELS);
const shipLength = upTo(GAME_LIMITS.shipLength);

const weapon = z.strictObject({
  name,
  cells: z.array(cellSchema).min(1).max(GAME_LIMITS.weaponCells).optional().describe("Offsets from the aim"),
  ammo: upTo(GAME_LIMITS.ammo).nullable().optional(),
});

export const newGameSchema = z
  .strictObject({
    name,
    bots: z.array(botLevel).max(GAME_LIMITS.players - 1),
    preset: z.enum(PRESET_NAMES),
    width: upTo(API_LIMITS.side),
    height: upTo(API_LIMITS.side),
    fleet: z
      .array(z.union([shipLength, z.strictObject({ name, length: shipLength })]))
      .min(1)
      .max(GAME_LIMITS.ships),
    salvo: z.boolean().describe("One shot a turn for each of your ships afloat"),
    extraShot: z.boolean().describe("A move that hits earns one more shot"),
    noTouching: z.boolean().describe("Ships may not touch, even at corners"),
    nameHits: z.boolean().describe("Every hit names its ship"),
    weapons: z.array(z.union([name, weapon])).max(GAME_LIMITS.weapons),
    secondsPerTurn: upTo(GAME_LIMITS.secondsPerTurn).nullable(),
    hints: z.boolean(),
    notation: z.enum(NOTATIONS),
  })
  .partial()
  .extend({ name })
  .meta({ id: "NewGame" }) satisfies z.ZodType<NewGame>;

export const newPlayerSchema = z
  .union([z.strictObject({ name }), z.strictObject({ bot: botLevel })])
  .meta({ id: "NewPlayer" });

const placement = z.strictObject({
  name,
  x: z.int(),
  y: z.int(),
  direction: z.string().describe("N, E, S or W"),
  length: z.int().optional().describe("Ignored, so that a view's ships can be sent back as they are"),
});

export const fleetSchema = z
  .union([
    z.strictObject({ ships: z.array(placement).max(GAME_LIMITS.ships) }),
    z.strictObject({ random: z.literal(true) }),
  ])
  .meta({ id: "Fleet" });

export const moveSchema = z
  .strictObject({
    cells: z
      .array(z.union([z.string(), cellSchema]))
      .min(1)
      .max(GAME_LIMITS.ships),
    target: z.string().optional().describe("A player's id; by default the next player afloat"),
    weapon: z.string().optional().describe("By default the missile"),
    turnNumber: z.int().optional().describe("Refuses the move in any other turn"),
  })
  .meta({ id: "Move" });
