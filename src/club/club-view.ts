import {
  CLUB_LIMITS,
  type ClubView,
  type MemberId,
  type PairScore,
  type Standing,
} from "../protocol/club-wire.ts";
import { csvFile } from "../text/csv.ts";
import { type Club, gamesDueFor, hasEnded, isFinal } from "./club.ts";
import { waitOf } from "./pairing.ts";
import { ratingsOf } from "./ratings.ts";
import { tallyOf } from "./results.ts";

type Totals = Record<"games" | "wins" | "forfeits", number>;

/** Built field by field from what is public. */
export function viewOfClub(club: Club, now: number): ClubView {
  const { id, name, open, settings, gamesPerPair, recent } = club;
  const totals = new Map(club.members.map(({ id }) => [id, { games: 0, wins: 0, forfeits: 0 }]));
  const pairs = club.pairs.map((pair): PairScore => {
    const { wins, forfeits } = tallyOf(pair);
    for (const side of [0, 1] as const) {
      const total = totals.get(pair.members[side]) as Totals;
      total.games += pair.results.length;
      total.wins += wins[side];
      total.forfeits += forfeits[side];
    }
    return { members: [...pair.members], wins };
  });
  const standings = standingsOf(club, pairs, totals, isFinal(club, now));
  const playing = club.matches.map(({ game, members }) => ({ id: game, members }));
  return {
    id,
    name,
    open,
    settings,
    gamesPerPair,
    endsAt: isoTime(club.endsAt),
    ended: hasEnded(club, now),
    final: isFinal(club, now),
    standings,
    pairs,
    playing,
    recent,
  };
}

function standingsOf(
  club: Club,
  pairs: readonly PairScore[],
  totals: Map<MemberId, Totals>,
  isFinalTable: boolean,
): Standing[] {
  const ratings = ratingsOf([...totals.keys()], pairs);
  const standings = club.members.map(({ id, name, bot, seenAt, left, version, declined }): Standing => {
    const { rating = null, interval = null } = ratings.get(id) ?? {};
    const wait = waitOf(club, id);
    return {
      id,
      name,
      bot,
      place: null,
      left,
      version,
      declinedBy: declined?.by ?? null,
      rating,
      interval,
      ...(totals.get(id) as Totals),
      waiting: wait !== undefined,
      challenges: wait?.opponent ?? null,
      seenAt: isoTime(seenAt),
    };
  });
  const merit = ({ rating }: Standing): number => rating ?? Number.MIN_SAFE_INTEGER;
  standings.sort((a, b) => merit(b) - merit(a));
  const established = standings.filter((standing) => isEstablished(club, standing));
  const others = standings.filter((standing) => !established.includes(standing));
  // In a final table no game is due any more, so all who played get a place. But a member with very few games must not
  // come first on a couple of lucky wins.
  const placedBelow = isFinalTable ? others.filter(({ games }) => games > 0) : [];
  return [
    ...withPlaces(established, 1),
    ...withPlaces(placedBelow, 1 + established.length),
    ...others.filter((standing) => !placedBelow.includes(standing)),
  ];
}

/** Equal ratings share a place. */
function withPlaces(standings: readonly Standing[], firstPlace: number): Standing[] {
  return standings.map((standing) => ({
    ...standing,
    place: firstPlace + standings.findIndex(({ rating }) => rating === standing.rating),
  }));
}

/** A member who has left still has games due. Otherwise they could get a place by leaving after two lucky wins. */
function isEstablished(club: Club, { id, games }: Standing): boolean {
  if (games >= CLUB_LIMITS.gamesForPlace) return true;
  return games > 0 && gamesDueFor(club, id).size === 0;
}

function isoTime(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}

/** The standings, as a file for a spreadsheet. */
export function csvOfClub({ standings }: ClubView): string {
  const rows = standings.map(
    ({ name, bot, rating, interval, games, wins, forfeits, place, version, left }) => {
      const [low, high] = interval ?? ["", ""];
      return [
        name,
        bot ?? "",
        rating ?? "",
        low,
        high,
        games,
        wins,
        forfeits,
        place ?? "",
        version,
        String(left),
      ];
    },
  );
  const header = [
    "name",
    "bot",
    "rating",
    "low",
    "high",
    "games",
    "wins",
    "forfeits",
    "place",
    "version",
    "left",
  ];
  return csvFile([header, ...rows]);
}
