import { holdsSeat, PROGRAM } from "../game/state.ts";
import { CLUB_LIMITS, type GameRequest, type MemberId } from "../protocol/club-wire.ts";
import {
  type Club,
  gamesDueFor,
  hasEnded,
  isFriendly,
  type Match,
  type Member,
  memberIn,
  pairOf,
  stopWaiting,
  type Wait,
} from "./club.ts";
import { ClubError } from "./club-error.ts";

const PRESENT_MS = 1000 * CLUB_LIMITS.secondsPresent;
/** To ask again sooner than this changes nothing, so a member who polls does not keep others from saving. */
const SIGHTING_MS = 5000;
/** A club looks at a game at least this often, so that a result which a crash left uncounted does not wait long. */
const MAX_UNCHECKED_MS = 600_000;
/** A program that asked for a game this recently is likely to ask again soon, and is worth waiting for. */
const BACK_SOON_MS = 1000 * CLUB_LIMITS.secondsToRenew;

/** Finds the member's place: the game that they are in, a new match, or a lobby. `newGame` is an unused game id. */
export function askForGame(
  club: Club,
  id: MemberId,
  request: GameRequest,
  { now, newGame }: { readonly now: number; readonly newGame: string },
): Match | Wait {
  const asker = memberIn(club, id);
  const wanted = opponentIn(club, asker, request);
  const isNewSighting = now - (asker.seenAt ?? 0) >= SIGHTING_MS;
  if (isNewSighting) asker.seenAt = now;
  const match = matchOf(club, id);
  if (match) return match;
  if (hasEnded(club, now)) throw new ClubError("club_ended", "The club has ended, so no more games start.");
  if (wanted) requireChallengeable(club, asker, wanted, request);

  const earlier = waitOf(club, id);
  const wait = { game: earlier?.game ?? newGame, member: id, opponent: wanted?.id ?? null };
  const hasWaited = earlier !== undefined && isNewSighting;
  const rival = wanted ? ifFree(club, asker, wanted) : rivalFor(club, asker, { now, hasWaited });
  if (rival) return pairUp(club, wait, rival, now);
  if (wanted && asker.declined?.by === wanted.id)
    throw new ClubError("challenge_declined", `${wanted.name} has declined your challenge.`);
  if (request.onlyIfDue && !isDueSoon(club, asker, now))
    throw new ClubError("nothing_due", "No game is due against a built-in bot, or a program that is here.");
  // A renewal keeps its place in the queue.
  if (earlier?.opponent === wait.opponent) return wait;
  withdraw(club, id);
  club.waits.push(wait);
  return wait;
}

/** Ends the member's wait, and forgets that their challenge was declined. */
export function withdraw(club: Club, id: MemberId): void {
  stopWaiting(club, id);
  memberIn(club, id).declined = null;
}

/** It does nothing where the challenge no longer stands. */
export function declineChallenge(club: Club, id: MemberId, challenger: MemberId, now: number): void {
  const member = memberIn(club, challenger);
  if (waitOf(club, challenger)?.opponent !== id) return;
  stopWaiting(club, challenger);
  member.declined = { by: id, at: now };
}

/** Ends the waits that were not renewed, and all of them at the club's end. Nobody could renew before the server was up. */
export function lapseWaits(club: Club, now: number, upSince = 0): void {
  const hasLapsed = (since: number): boolean =>
    hasEnded(club, now) || now - Math.max(since, upSince) >= PRESENT_MS;
  club.waits = club.waits.filter(({ member }) => !hasLapsed(memberIn(club, member).seenAt ?? 0));
  for (const member of club.members) {
    if (member.declined && hasLapsed(member.declined.at)) member.declined = null;
  }
}

/** When to look at a game next. No later turn can end before this one's deadline, or a whole turn from now. */
export function nextCheck({ settings }: Club, now: number, deadline: string | null = null): number {
  const turnEnds = deadline ? Date.parse(deadline) : now + 1000 * (settings.secondsPerTurn ?? 0);
  return Math.min(turnEnds, now + MAX_UNCHECKED_MS);
}

export function waitOf({ waits }: Club, id: MemberId): Wait | undefined {
  return waits.find(({ member }) => member === id);
}

export function matchOf({ matches }: Club, id: MemberId): Match | undefined {
  return matches.find(({ members }) => members.includes(id));
}

function opponentIn(club: Club, asker: Member, { opponent, accept }: GameRequest): Member | undefined {
  if (accept && opponent === undefined)
    throw new ClubError("bad_request", "To accept a challenge, give the challenger's id as opponent.");
  if (opponent === asker.id)
    throw new ClubError("bad_opponent", "You cannot play yourself. Name another member.");
  return opponent === undefined ? undefined : memberIn(club, opponent);
}

function requireChallengeable(club: Club, asker: Member, wanted: Member, { accept }: GameRequest): void {
  if (accept && waitOf(club, wanted.id)?.opponent !== asker.id)
    throw new ClubError("challenge_gone", `${wanted.name} is no longer challenging you.`);
  if (wanted.left)
    throw new ClubError("bad_opponent", `${wanted.name} has left the club. Name another member.`);
}

/** The wanted member, if they can play the asker at once. */
function ifFree(club: Club, asker: Member, wanted: Member): Member | undefined {
  const wait = waitOf(club, wanted.id);
  const isWaiting = wait !== undefined && (wait.opponent === null || wait.opponent === asker.id);
  return isWaiting || !holdsSeat(wanted) ? wanted : undefined;
}

/**
 * Whom the asker is to play at once. A challenger comes first. A person then takes whoever has waited longest, and a
 * program the opponent that it has played least. If that one is busy, the program waits for it, but only until it
 * renews its wait, so that nobody can hold the others up.
 */
function rivalFor(
  club: Club,
  asker: Member,
  { now, hasWaited }: { readonly now: number; readonly hasWaited: boolean },
): Member | undefined {
  const waitingFor = (whom: MemberId | null): Member[] =>
    club.waits
      .filter(({ member, opponent }) => member !== asker.id && opponent === whom)
      .map(({ member }) => memberIn(club, member));
  const [[challenger], waiting] = [waitingFor(asker.id), waitingFor(null)];
  if (challenger || asker.bot !== PROGRAM) return challenger ?? waiting[0];

  const due = gamesDueFor(club, asker.id);
  const leastPlayed = (members: readonly Member[]): Member | undefined =>
    members.filter((member) => due.has(member)).sort((a, b) => (due.get(a) ?? 0) - (due.get(b) ?? 0))[0];
  const builtIn = club.members.filter((member) => !holdsSeat(member));
  const free = leastPlayed([...waiting, ...builtIn]);
  // A person is not kept waiting for a program's sake.
  if (hasWaited || free?.bot === null) return free;
  const backSoon = club.members.filter(
    ({ id, bot, seenAt }) => bot === PROGRAM && now - (seenAt ?? 0) < BACK_SOON_MS && !waitOf(club, id),
  );
  // Among equals the built-in bots come last, since they are always there.
  return leastPlayed([...waiting, ...backSoon, ...builtIn]) === free ? free : undefined;
}

function isDueSoon(club: Club, asker: Member, now: number): boolean {
  const isHere = ({ id, seenAt }: Member): boolean =>
    now - (seenAt ?? 0) < PRESENT_MS || matchOf(club, id) !== undefined;
  return [...gamesDueFor(club, asker.id).keys()].some((other) => other.bot === PROGRAM && isHere(other));
}

/** The game is the rival's lobby, or the asker's where the rival is built in. */
function pairUp(club: Club, askers: Wait, rival: Member, now: number): Match {
  const { game, member: early } = waitOf(club, rival.id) ?? askers;
  const late = early === rival.id ? askers.member : rival.id;
  const isLatesTurn = pairOf(club, early, late)?.movedFirst === early;
  const match: Match = {
    game,
    members: isLatesTurn ? [late, early] : [early, late],
    pairedAt: now,
    friendly: isFriendly(club, early, late),
    checkAt: nextCheck(club, now),
  };
  for (const member of match.members) withdraw(club, member);
  club.matches.push(match);
  return match;
}
