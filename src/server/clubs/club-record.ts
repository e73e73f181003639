import * as z from "zod/mini";
import { type Club, isFriendly, NEW_MEMBER, pairOf } from "../../club/club.ts";
import { GAMES_PER_PAGE } from "../../club/history.ts";
import type { RecentGame } from "../../protocol/club-wire.ts";
import { countedGameSchema, settingsSchema } from "../../protocol/part-schemas.ts";
import { DamagedRecordError } from "../damaged-record-error.ts";
import { type Receipt, receiptSchema as receipt } from "../games/game-record.ts";
import { recordReader } from "../record-reader.ts";

/** Raise it with any change to what is stored, migrate older records in `readClubRecord`, and freeze a new fixture. */
export const CLUB_FORMAT = 2;

/** Who holds a token. */
export interface Credential {
  /** Null for the organiser. */
  readonly member: string | null;
  readonly tokenDigest: string;
  /** How often the organiser has replaced the token, if ever. */
  readonly replacements?: number;
  /** The receipt of the request that founded the club, or joined it. */
  readonly receipt: Receipt;
}

export interface ClubRecord {
  readonly format: typeof CLUB_FORMAT;
  readonly club: Club;
  readonly credentials: readonly Credential[];
  /** The receipts of the latest other requests. */
  readonly receipts: readonly Receipt[];
}

const id = z.string();
const twoMembers = z.tuple([id, id]);

const games = z.array(countedGameSchema);
const firstMember = z.object({
  id,
  name: z.string(),
  bot: z.nullable(z.string()),
  seenAt: z.nullable(z.number()),
});
const firstMatch = z.object({ game: id, members: twoMembers, pairedAt: z.number() });

/** A club in format 1. */
const firstClubSchema = z.object({
  id,
  name: z.string(),
  settings: settingsSchema,
  gamesPerPair: z.int(),
  open: z.boolean(),
  joins: z.int(),
  members: z.array(firstMember),
  pairs: z.array(
    z.object({ members: twoMembers, results: z.string().check(z.regex(/^[abAB]+$/)), movedFirst: id }),
  ),
  waits: z.array(z.object({ game: id, member: id, opponent: z.nullable(id) })),
  matches: z.array(firstMatch),
  recent: games,
});

const clubSchema = z.extend(firstClubSchema, {
  endsAt: z.nullable(z.number()),
  members: z.array(
    z.extend(firstMember, {
      left: z.boolean(),
      version: z.int(),
      countsFrom: z.int(),
      declined: z.nullable(z.object({ by: id, at: z.number() })),
    }),
  ),
  matches: z.array(z.extend(firstMatch, { friendly: z.boolean(), checkAt: z.number() })),
  history: z.object({ pages: z.int(), latest: games }),
});

const tokensAndReceipts = {
  credentials: z.array(
    z.object({ member: z.nullable(id), tokenDigest: z.string(), replacements: z.optional(z.int()), receipt }),
  ),
  receipts: z.array(receipt),
};

const read = recordReader(
  "club",
  CLUB_FORMAT,
  z.discriminatedUnion("format", [
    z.object({ format: z.literal(1), club: firstClubSchema, ...tokensAndReceipts }),
    z.object({ format: z.literal(CLUB_FORMAT), club: clubSchema, ...tokensAndReceipts }),
  ]),
);

/** The record in a stored object's text, or a `DamagedRecordError`. */
export function readClubRecord(key: string, text: string): ClubRecord {
  const stored = read(key, text);
  const record: ClubRecord =
    stored.format === 1 ? { ...stored, format: CLUB_FORMAT, club: fromFirstFormat(stored.club) } : stored;
  const { members, pairs, matches, waits } = record.club;
  const ids = new Set(members.map((member) => member.id));
  const isWhole =
    [...pairs, ...matches].every((two) => two.members.every((member) => ids.has(member))) &&
    waits.every(({ member }) => ids.has(member));
  if (isWhole) return record;
  throw new DamagedRecordError("club", key, "it has games of someone who is no member");
}

/** The results that counted become each pair's first. Only the recent games' ids were kept, so they start the history. */
function fromFirstFormat(old: z.infer<typeof firstClubSchema>): Club {
  const club: Club = {
    ...old,
    endsAt: null,
    members: old.members.map((member) => ({ ...member, ...NEW_MEMBER })),
    matches: [],
    history: { pages: 0, latest: [] },
  };
  club.matches = old.matches.map((match) => ({
    ...match,
    friendly: isFriendly(club, ...match.members),
    checkAt: 0,
  }));
  // A pair's later games used to push its earlier ones out of the table, but not out of the recent ones.
  const pairs = old.recent.map(({ winner, loser }) => pairOf(club, winner, loser));
  const stillCounts = (index: number): boolean =>
    pairs.slice(0, index).filter((pair) => pair === pairs[index]).length < club.gamesPerPair;
  club.history.latest = old.recent.filter((_, index) => stillCounts(index)).reverse();
  return club;
}

/** A full page of a club's history, oldest game first. */
interface PageRecord {
  readonly format: typeof PAGE_FORMAT;
  readonly games: readonly RecentGame[];
}

const PAGE_FORMAT = 1;

export const readPage = recordReader<PageRecord>(
  "club",
  PAGE_FORMAT,
  z.object({ format: z.literal(PAGE_FORMAT), games: games.check(z.length(GAMES_PER_PAGE)) }),
);

export function printPage(games: readonly RecentGame[]): string {
  return JSON.stringify({ format: PAGE_FORMAT, games } satisfies PageRecord);
}
