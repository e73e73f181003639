import * as z from "zod/mini";
import type { Hint } from "../bots/hint.ts";
import { REASONS, type Reason } from "../bots/review/reasons.ts";
import type { Review } from "../bots/review/reviewed-shots.ts";
import { GAME_RATINGS } from "../game/club-rating.ts";
import { DEPARTURES, WITHDRAWALS } from "../game/departures.ts";
import { REMATCH_STATUSES } from "../game/state.ts";
import type { Report } from "../scenario/report.ts";
import type { ErrorBody } from "./api-error.ts";
import { CLUB_REPLY_SCHEMAS } from "./club-reply-schemas.ts";
import { cellSchema, settingsSchema, shipSchema } from "./part-schemas.ts";
import type { GameReply } from "./wire.ts";

// `satisfies` holds each schema to the type that the server really sends.

const reportSchema = z.object({
  corner: cellSchema,
  ships: z.array(z.extend(shipSchema, { hits: z.int(), status: z.enum(["sunk", "hit", "survived"]) })),
  totals: z.object({
    ships: z.int(),
    sunk: z.int(),
    hit: z.int(),
    survived: z.int(),
    shots: z.int(),
    shotsOutside: z.int(),
  }),
  warnings: z.array(z.string()),
}) satisfies z.ZodMiniType<Report>;

const problemSchema = z.object({
  code: z.string(),
  message: z.string(),
  line: z.int().check(z.describe("Counted from 1; 0 blames the whole file")),
  column: z.int(),
});

const errorSchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    reason: z
      .optional(z.string())
      .check(z.describe("Why a token's seat ended, if that is known: left, removed or replaced")),
    line: z.optional(z.int()),
    column: z.optional(z.int()),
    problems: z
      .optional(z.array(problemSchema))
      .check(z.describe("A refused scenario's mistakes, in the file's order")),
    hasMoreProblems: z.optional(z.boolean()).check(z.describe("Whether it has mistakes beyond those listed")),
  }),
}) satisfies z.ZodMiniType<ErrorBody>;

const playerId = z.string();
const resultSchema = z.enum(["miss", "hit", "sunk"]);

const gameSchema = z.object({
  id: z.string(),
  status: z.enum(["lobby", "playing", "over"]),
  you: z.nullable(playerId),
  turn: z.nullable(playerId),
  turnNumber: z.int(),
  shotsThisTurn: z.int(),
  deadline: z
    .nullable(z.string())
    .check(z.describe("When this turn ends, or a club's game starts, as an ISO time")),
  winner: z.nullable(playerId),
  endedAt: z.optional(z.string()).check(z.describe("When the game ended, if that is known, as an ISO time")),
  locked: z.optional(z.literal(true)).check(z.describe("The host keeps newcomers out")),
  hostClaim: z
    .optional(z.object({ by: playerId, deadline: z.string() }))
    .check(z.describe("A guest who will host from the deadline on, unless the host shows up")),
  departures: z
    .optional(z.record(playerId, z.enum(DEPARTURES)))
    .check(z.describe("In a lobby: how each freed seat ended, where that is known")),
  rematch: z
    .optional(
      z.object({
        id: z.string(),
        players: z.array(playerId),
        status: z.optional(z.enum(REMATCH_STATUSES)),
        seated: z.optional(z.array(playerId)),
      }),
    )
    .check(
      z.describe("The game that follows, who has joined it, what has become of it, and who is still in it"),
    ),
  club: z
    .optional(
      z.object({ id: z.string(), members: z.record(playerId, z.string()), rating: z.enum(GAME_RATINGS) }),
    )
    .check(
      z.describe("The club whose game this is, each player's id as a member, and whether the game counts"),
    ),
  settings: settingsSchema,
  players: z.array(
    z.object({
      id: playerId,
      name: z.string(),
      bot: z
        .nullable(z.string())
        .check(z.describe('A built-in level, "program" for a seat that a program plays, or null')),
      afloat: z.boolean(),
      resigned: z.boolean(),
      withdrawn: z.optional(z.enum(WITHDRAWALS)).check(z.describe("Why a club resigned for its member")),
      missedTurns: z.int(),
      lapseTurn: z.optional(z.int()).check(z.describe("The turn of the last time-out or resignation")),
      ready: z.boolean(),
      ships: z.array(shipSchema).check(z.describe("Your own only, until the game is over")),
      sunk: z.array(z.string()),
      ammo: z.record(z.string(), z.int()),
    }),
  ),
  shots: z.array(
    z.extend(cellSchema, {
      by: playerId,
      target: playerId,
      result: resultSchema,
      ship: z.nullable(z.string()),
      weapon: z.string(),
      turnNumber: z.int(),
    }),
  ),
});

const ratedCellSchema = z.extend(cellSchema, {
  chance: z.number().check(z.describe("Of a hit, from 0 to 1")),
});

const reviewSchema = z.object({
  shots: z.array(
    z.extend(ratedCellSchema, {
      result: resultSchema,
      likeliest: ratedCellSchema,
      better: z
        .nullable(ratedCellSchema)
        .check(z.describe("For a missile: a likelier cell that its move left out")),
      reason: z
        .optional(z.enum(Object.keys(REASONS) as Reason[]))
        .check(z.describe("Why `better` was likelier, where a plain reason holds")),
      explanation: z
        .optional(z.string())
        .check(z.describe("For each of the worst shots: why it was a poor choice, in sentences")),
      followsUp: z
        .optional(z.boolean())
        .check(z.describe("Where the board had a hit on a ship afloat: whether the shot lay beside one")),
      target: playerId,
      turnNumber: z.int(),
      rough: z.boolean().check(z.describe("Whether these chances are only a rough estimate")),
    }),
  ),
  hits: z.int(),
  expectedHits: z.number().check(z.describe("The sum of the shots' chances")),
  skill: z
    .nullable(z.number())
    .check(z.describe("From 0 for blind shots to 1 for always the likeliest cells")),
}) satisfies z.ZodMiniType<Review>;

/** The form of each JSON reply, for the OpenAPI document. */
export const REPLY_SCHEMAS = {
  Report: reportSchema,
  Error: errorSchema,
  Game: gameSchema,
  GameReply: z.object({
    game: gameSchema,
    warning: z
      .optional(z.string())
      .check(z.describe("The change was made, but the shots did not fit and are left out")),
  }) satisfies z.ZodMiniType<GameReply>,
  SeatReply: z.object({
    token: z.optional(z.string()).check(z.describe("Told only once; a bot gets none")),
    game: gameSchema,
  }),
  Hint: z.object({
    target: playerId,
    cell: cellSchema,
    label: z.string(),
    chances: z.array(z.array(z.number())).check(z.describe("chances[y][x], from 0 to 1")),
    exact: z.boolean(),
  }) satisfies z.ZodMiniType<Hint>,
  Review: reviewSchema,
  ...CLUB_REPLY_SCHEMAS,
  Health: z.object({ status: z.literal("ok") }),
  OpenApi: z.looseObject({}),
};

export type ReplyName = keyof typeof REPLY_SCHEMAS;
