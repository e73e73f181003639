import { holdsSeat } from "../game/state.ts";
import { type GameView, type PlayerView, ranOutOfTime } from "../game/view.ts";
import { CLUB_LIMITS, type MemberId, type RecentGame } from "../protocol/club-wire.ts";
import { type Club, type Match, memberIn, type Pair, pairOf } from "./club.ts";

/** How a match ended. One that was not played, as by a no-show, has no result. */
export interface Ending {
  readonly game: string;
  readonly result?: RecentGame;
}

/** Undefined until a club's game is over. */
export function endingOf({ id, club, winner, players }: GameView): Ending | undefined {
  if (!club || winner === null) return undefined;
  if (club.rating === "no_show" || club.rating === "removed") return { game: id };
  const loser = players.find((player) => player.id !== winner) as PlayerView;
  const result = {
    id,
    winner: club.members[winner] as MemberId,
    loser: club.members[loser.id] as MemberId,
    forfeit: ranOutOfTime(loser),
  };
  return { game: id, result };
}

/** Moves a match into the counts. One that is no longer listed is ignored, which is why each counts exactly once. */
export function endMatch(club: Club, { game, result }: Ending, now: number): void {
  const match = club.matches.find((candidate) => candidate.game === game);
  if (!match) return;
  club.matches = club.matches.filter((other) => other !== match);
  if (!result) return;
  const pair = pairOf(club, ...match.members) ?? addPair(club, match);
  pair.movedFirst = match.members[0];
  if (!match.friendly) count(club, pair, result);
  const present = result.forfeit ? [result.winner] : match.members;
  for (const member of present.map((id) => memberIn(club, id)).filter(holdsSeat)) member.seenAt = now;
}

/** What each of a pair has won, and has lost by forfeit. */
export function tallyOf({ results }: Pair): { wins: [number, number]; forfeits: [number, number] } {
  const times = (letter: string): number => results.split(letter).length - 1;
  const forfeits: [number, number] = [times("B"), times("A")];
  return { wins: [times("a") + forfeits[1], times("b") + forfeits[0]], forfeits };
}

function addPair(club: Club, { members }: Match): Pair {
  const pair = { members, results: "", movedFirst: members[0] };
  club.pairs.push(pair);
  return pair;
}

function count(club: Club, pair: Pair, result: RecentGame): void {
  const letter = result.winner === pair.members[0] ? "a" : "b";
  pair.results += result.forfeit ? letter.toUpperCase() : letter;
  club.recent = [result, ...club.recent].slice(0, CLUB_LIMITS.recentGames);
  club.history.latest.push(result);
}
