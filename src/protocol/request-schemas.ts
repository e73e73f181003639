import * as z from "zod/mini";
import { BOT_LEVELS } from "../bots/levels.ts";
import { GAME_LIMITS, SETTING_RANGES as RANGES, type Range } from "../game/limits.ts";
import { NOTATIONS } from "../game/notation.ts";
import { PRESET_NAMES } from "../game/presets.ts";
import { CLUB_LIMITS, type ClubChange, type GameRequest, type NewClub } from "./club-wire.ts";
import { API_LIMITS } from "./limits.ts";
import type { NewGame } from "./wire.ts";

// Unknown keys are refused, so that a misspelt setting is never silently ignored.

type Bounds = Pick<Range, "least" | "most">;

const whole = ({ least, most }: Bounds): z.ZodMiniType<number> =>
  z.int().check(z.minimum(least), z.maximum(most));
const list = <T>(item: z.ZodMiniType<T>, { least, most }: Bounds): z.ZodMiniType<T[]> =>
  z.array(item).check(z.minLength(least), z.maxLength(most));
const note = <T extends z.ZodMiniType>(schema: T, text: string): T => schema.check(z.describe(text));

const name = note(z.string(), `1 to ${GAME_LIMITS.nameLength} characters, without control characters`);
const program = z.optional(note(z.boolean(), "Tells the others that a program plays this seat"));
const cell = z.object({ x: z.int(), y: z.int() });
const botLevel = z.enum(BOT_LEVELS);
const shipLength = whole(RANGES.shipLength);

const weapon = z.strictObject({
  name,
  cells: z.optional(note(list(cell, RANGES.weaponCells), "Offsets from the aim")),
  ammo: z.nullish(whole(RANGES.ammo)),
});

const placement = z.strictObject({
  name,
  x: z.int(),
  y: z.int(),
  direction: note(z.string(), "N, E, S or W"),
  length: z.optional(note(z.int(), "Ignored, so that a view's ships can be sent back as they are")),
});

const draft = z.optional(
  note(z.boolean(), "You are not ready yet, but play with this fleet if the game starts"),
);

const endsAt = z.nullish(note(z.iso.datetime({ offset: true }), "After this time no game starts"));

const settings = {
  preset: z.optional(z.enum(PRESET_NAMES)),
  width: z.optional(whole({ ...RANGES.width, most: API_LIMITS.side })),
  height: z.optional(whole({ ...RANGES.height, most: API_LIMITS.side })),
  fleet: z.optional(list(z.union([shipLength, z.strictObject({ name, length: shipLength })]), RANGES.ships)),
  salvo: z.optional(note(z.boolean(), "One shot a turn for each of your ships afloat")),
  extraShot: z.optional(note(z.boolean(), "A move that hits earns one more shot")),
  noTouching: z.optional(note(z.boolean(), "Ships may not touch, even at corners")),
  nameHits: z.optional(note(z.boolean(), "Every hit names its ship")),
  // The list may be empty, because every game has the missile.
  weapons: z.optional(list(z.union([name, weapon]), { ...RANGES.weapons, least: 0 })),
  secondsPerTurn: z.nullish(whole(RANGES.secondsPerTurn)),
  hints: z.optional(z.boolean()),
  notation: z.optional(z.enum(NOTATIONS)),
};

/** The form of each JSON body. What does not match is a `bad_request`, before the rules see it. */
export const REQUEST_SCHEMAS = {
  NewGame: z.strictObject({
    name,
    program,
    bots: z.optional(list(botLevel, { least: 0, most: GAME_LIMITS.players - 1 })),
    ...settings,
  }) satisfies z.ZodMiniType<NewGame>,

  GameChange: z.strictObject({ open: note(z.boolean(), "Whether newcomers may join") }),

  NewPlayer: z.union([z.strictObject({ name, program }), z.strictObject({ bot: botLevel })]),

  NewName: z.strictObject({ name }),

  Fleet: z.union([
    z.strictObject({ ships: list(placement, { ...RANGES.ships, least: 0 }), draft }),
    z.strictObject({ random: z.literal(true), draft }),
  ]),

  Move: z.strictObject({
    cells: list(z.union([z.string(), cell]), RANGES.ships),
    target: z.optional(note(z.string(), "A player's id; by default the next player afloat")),
    weapon: z.optional(note(z.string(), "By default the missile")),
    turnNumber: z.optional(note(z.int(), "Refuses the move in any other turn")),
  }),

  NewClub: z.strictObject({
    name,
    gamesPerPair: z.optional(note(whole(CLUB_LIMITS.gamesPerPair), "How many of a pair's first games count")),
    bots: z.optional(
      note(list(botLevel, { least: 0, most: BOT_LEVELS.length }), "By default hunter and expert"),
    ),
    endsAt,
    ...settings,
  }) satisfies z.ZodMiniType<NewClub>,

  ClubChange: z.strictObject({
    open: z.optional(note(z.boolean(), "Whether it takes new members")),
    endsAt,
  }) satisfies z.ZodMiniType<ClubChange>,

  NewMember: z.strictObject({ name, program }),

  GameRequest: z.strictObject({
    opponent: z.optional(note(z.string(), "The id of the only member who will do")),
    accept: z.optional(note(z.boolean(), "Only accepts the opponent's challenge, and makes no new one")),
    onlyIfDue: z.optional(
      note(z.boolean(), "Refuses to wait unless a game is due against a program that is here"),
    ),
  }) satisfies z.ZodMiniType<GameRequest>,
};

export type RequestName = keyof typeof REQUEST_SCHEMAS;
