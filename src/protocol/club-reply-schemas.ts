import * as z from "zod/mini";
import type { ClubGamesReply, ClubReply, MemberReply, NewClubReply, TokenReply } from "./club-wire.ts";
import { countedGameSchema, settingsSchema } from "./part-schemas.ts";

const memberId = z.string();
const gameId = z.string();
const twoMembers = z.tuple([memberId, memberId]);
const token = z.string().check(z.describe("Told only once"));

const standing = z.object({
  id: memberId,
  name: z.string(),
  bot: z.nullable(z.string()).check(z.describe('A built-in level, "program", or null for a person')),
  place: z.nullable(z.int()).check(z.describe("Null before the first game, and while provisional")),
  left: z.boolean().check(z.describe("The member has left, and their results stay")),
  version: z.int().check(z.describe("From 1; it rises each time that the member starts afresh")),
  rating: z.nullable(z.number()).check(z.describe("On the Elo scale; null before the first game")),
  interval: z.nullable(z.tuple([z.number(), z.number()])).check(z.describe("The rating's 95% interval")),
  games: z.int(),
  wins: z.int(),
  forfeits: z.int().check(z.describe("Games lost to the clock")),
  waiting: z.boolean(),
  challenges: z.nullable(memberId).check(z.describe("The only opponent for whom this member waits")),
  declinedBy: z.nullable(memberId).check(z.describe("Who has just declined this member's challenge")),
  seenAt: z
    .nullable(z.string())
    .check(z.describe("When the member last joined, asked for a game or finished one, as an ISO time")),
});

const games = z.array(countedGameSchema).check(z.describe("Latest first"));

const club = z.object({
  id: z.string(),
  name: z.string(),
  open: z.boolean(),
  settings: settingsSchema,
  gamesPerPair: z.int(),
  endsAt: z.nullable(z.string()).check(z.describe("The ISO time after which no game starts")),
  ended: z.boolean().check(z.describe("That time has passed")),
  final: z.boolean().check(z.describe("It has ended, and no game is in play")),
  standings: z.array(standing).check(z.describe("Best first")),
  pairs: z.array(z.object({ members: twoMembers, wins: z.tuple([z.int(), z.int()]) })),
  playing: z.array(z.object({ id: gameId, members: twoMembers })),
  recent: games,
});

const role = z.union([
  z.object({ role: z.literal("organiser") }),
  z.object({ role: z.literal("member"), member: memberId }),
]);

/** The form of each JSON reply under /clubs, for the OpenAPI document. */
export const CLUB_REPLY_SCHEMAS = {
  Club: club,
  ClubReply: z.object({
    club,
    you: z.optional(role).check(z.describe("Only from a GET with a token")),
  }) satisfies z.ZodMiniType<ClubReply>,
  ClubGamesReply: z.object({
    games,
    next: z.nullable(z.string()).check(z.describe("What to send as before; go on until it is null")),
  }) satisfies z.ZodMiniType<ClubGamesReply>,
  NewClubReply: z.object({ token, club }) satisfies z.ZodMiniType<NewClubReply>,
  MemberReply: z.object({ token, member: memberId, club }) satisfies z.ZodMiniType<MemberReply>,
  TokenReply: z.object({ token }) satisfies z.ZodMiniType<TokenReply>,
  Nothing: z.object({}),
};
