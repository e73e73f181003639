import { type BotLevel, nameOfLevel } from "../bots/levels.ts";
import { checkedName, distinctName } from "../game/names.ts";
import { type Settings, settingsFrom } from "../game/settings.ts";
import { holdsSeat, PROGRAM } from "../game/state.ts";
import {
  CLUB_LIMITS,
  type ClubChange,
  type MemberId,
  type NewClub,
  type RecentGame,
} from "../protocol/club-wire.ts";
import type { Newcomer } from "../protocol/wire.ts";
import { ClubError } from "./club-error.ts";
import { type History, lengthOf } from "./history.ts";

export interface Member {
  readonly id: MemberId;
  readonly name: string;
  /** As for a player: a built-in level, `program`, or null for a person. */
  readonly bot: string | null;
  /** Null for a built-in bot, which is always there. */
  seenAt: number | null;
  left: boolean;
  /** From 1. It rises each time that the member starts afresh. */
  version: number;
  /** The number, in the club's history, from which this member's games count. */
  countsFrom: number;
  /** Who declined this member's challenge. It is kept while the member may still try to renew that challenge. */
  declined: { readonly by: MemberId; readonly at: number } | null;
}

/** Two members who have met. */
export interface Pair {
  readonly members: readonly [MemberId, MemberId];
  /** A letter for each game that counts, oldest first: `a` or `b` for who won, as a capital if by forfeit. */
  results: string;
  /** Who moved first in the latest of them. */
  movedFirst: MemberId;
}

/** A member alone in a game's lobby. */
export interface Wait {
  readonly game: string;
  readonly member: MemberId;
  /** Null where anyone will do. */
  readonly opponent: MemberId | null;
}

/** A game that has both its players, and has not been counted. */
export interface Match {
  readonly game: string;
  /** In the order of their turns. */
  readonly members: readonly [MemberId, MemberId];
  readonly pairedAt: number;
  /** The pair had already played all its games that count. */
  readonly friendly: boolean;
  /** The game's clock cannot run out before this time, so until then a request to the club need not read the game. */
  checkAt: number;
}

/**
 * All that a club knows. It is stored as it is, and the functions of this folder change it in place. It stays bounded
 * because a person or program has at most one wait or match, and a pair keeps only the results that count.
 */
export interface Club {
  readonly id: string;
  readonly name: string;
  readonly settings: Settings;
  readonly gamesPerPair: number;
  open: boolean;
  endsAt: number | null;
  /** How many people and programs have ever joined. */
  joins: number;
  members: Member[];
  pairs: Pair[];
  /** Longest first. */
  waits: Wait[];
  matches: Match[];
  /** Latest first. */
  recent: RecentGame[];
  history: History;
}

/** What every member starts with. */
export const NEW_MEMBER = { left: false, version: 1, countsFrom: 0, declined: null } as const;

const USUAL_BOTS: readonly BotLevel[] = ["hunter", "expert"];

export function foundClub(id: string, request: NewClub, now: number): Club {
  const {
    name,
    gamesPerPair = CLUB_LIMITS.gamesPerPair.usual,
    bots = USUAL_BOTS,
    endsAt,
    ...choice
  } = request;
  const { hints = false, secondsPerTurn = CLUB_LIMITS.usualSecondsPerTurn } = choice;
  if (hints) throw new ClubError("bad_settings", "A club's games are rated, so they have no hints.");
  if (secondsPerTurn === null)
    throw new ClubError("bad_settings", "A club's games need a clock. Give the seconds per turn.");
  if (endsAt && Date.parse(endsAt) <= now)
    throw new ClubError(
      "bad_settings",
      "The club's end has already passed. Give a time that is still to come.",
    );
  return {
    id,
    name: checkedName(name),
    settings: settingsFrom({ ...choice, hints, secondsPerTurn }),
    gamesPerPair,
    open: true,
    endsAt: endsAt ? Date.parse(endsAt) : null,
    joins: 0,
    members: [...new Set(bots)].map((bot) => ({
      id: bot,
      name: nameOfLevel(bot),
      bot,
      seenAt: null,
      ...NEW_MEMBER,
    })),
    pairs: [],
    waits: [],
    matches: [],
    recent: [],
    history: { pages: 0, latest: [] },
  };
}

export function changeClub(club: Club, { open, endsAt }: ClubChange): void {
  if (open !== undefined) club.open = open;
  if (endsAt !== undefined) club.endsAt = endsAt === null ? null : Date.parse(endsAt);
}

export function hasEnded({ endsAt }: Club, now: number): boolean {
  return endsAt !== null && now >= endsAt;
}

export function isFinal(club: Club, now: number): boolean {
  return hasEnded(club, now) && club.matches.length === 0;
}

export function memberIn({ members }: Club, id: MemberId): Member {
  const member = members.find((candidate) => candidate.id === id);
  if (member) return member;
  throw new ClubError("unknown_member", "The club has no such member. Use an id from its standings.");
}

export function addMember(club: Club, newcomer: Newcomer, now: number): MemberId {
  const name = checkedName(newcomer.name);
  if (hasEnded(club, now)) throw new ClubError("club_ended", "The club has ended, and takes no new members.");
  if (!club.open) throw new ClubError("club_closed", "The club takes no new members. Ask its organiser.");
  if (distinctName(name, club.members) !== name)
    throw new ClubError("name_taken", `The club already has a member called ${name}. Choose another name.`);
  if (club.members.length >= CLUB_LIMITS.members)
    throw new ClubError("club_full", `The club is full, with ${CLUB_LIMITS.members} members.`);
  const id = `m${++club.joins}`;
  club.members.push({ id, name, bot: newcomer.program ? PROGRAM : null, seenAt: now, ...NEW_MEMBER });
  return id;
}

/** The member's results stay, and so does their game in play, which is still to be counted. */
export function leave(club: Club, id: MemberId, now: number): void {
  // No member can change a final table, and flagging one as having left could give their place to another.
  if (isFinal(club, now)) return;
  memberIn(club, id).left = true;
  endWaitsWith(club, id);
}

/** A member may drop their own results only for a changed program, and only while anyone could join anew. */
export function requireMayStartAfresh(club: Club, id: MemberId, now: number): void {
  const refuse = (cause: string): never => {
    throw new ClubError("not_organiser", `${cause}, so only the organiser can drop your results.`);
  };
  if (memberIn(club, id).bot !== PROGRAM) refuse("Starting afresh is for a program that has changed");
  if (hasEnded(club, now)) refuse("The club has ended");
  if (!club.open) refuse("The club is closed");
}

/** Drops the member's results, wait and game in play. */
export function startAfresh(club: Club, id: MemberId): void {
  const member = memberIn(club, id);
  member.version++;
  member.countsFrom = lengthOf(club.history);
  club.pairs = club.pairs.filter(({ members }) => !members.includes(id));
  club.matches = club.matches.filter(({ members }) => !members.includes(id));
  club.recent = club.recent.filter(({ winner, loser }) => winner !== id && loser !== id);
  stopWaiting(club, id);
}

export function removeMember(club: Club, id: MemberId): void {
  startAfresh(club, id);
  endWaitsWith(club, id);
  club.members = club.members.filter((member) => member.id !== id);
}

/** Ends the member's own wait, and each challenge to them. */
function endWaitsWith(club: Club, id: MemberId): void {
  club.waits = club.waits.filter(({ member, opponent }) => member !== id && opponent !== id);
}

export function stopWaiting(club: Club, id: MemberId): void {
  club.waits = club.waits.filter(({ member }) => member !== id);
}

export function pairOf({ pairs }: Club, one: MemberId, other: MemberId): Pair | undefined {
  return pairs.find(({ members }) => members.includes(one) && members.includes(other));
}

/** Whether the two have played all their games that count. */
export function isFriendly(club: Club, one: MemberId, other: MemberId): boolean {
  return (pairOf(club, one, other)?.results.length ?? 0) >= club.gamesPerPair;
}

/** The members against whom this one still has games due, each with how many the two have played. */
export function gamesDueFor(club: Club, id: MemberId): Map<Member, number> {
  const played = new Map<MemberId, number>();
  for (const { members, results } of club.pairs) {
    if (members.includes(id)) played.set(members[0] === id ? members[1] : members[0], results.length);
  }
  // Two built-in bots never play each other.
  const isBuiltIn = !holdsSeat(memberIn(club, id));
  const others = club.members.filter(
    (other) => other.id !== id && !other.left && (holdsSeat(other) || !isBuiltIn),
  );
  const counts = others.map((other) => [other, played.get(other.id) ?? 0] as const);
  return new Map(counts.filter(([, games]) => games < club.gamesPerPair));
}
