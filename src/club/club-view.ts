import type { ClubView, MemberId, PairScore, Standing } from "../protocol/club-wire.ts";
import { csvFile } from "../text/csv.ts";
import type { Club } from "./club.ts";
import { waitOf } from "./pairing.ts";
import { ratingsOf } from "./ratings.ts";
import { tallyOf } from "./results.ts";

type Totals = Record<"games" | "wins" | "forfeits", number>;

/** Built field by field from what is public. */
export function viewOfClub(club: Club): ClubView {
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
  const standings = standingsOf(club, pairs, totals);
  const playing = club.matches.map(({ game, members }) => ({ id: game, members }));
  return {
    id,
    name,
    open,
    settings,
    gamesPerPair,
    endsAt: null,
    ended: false,
    final: false,
    standings,
    pairs,
    playing,
    recent,
  };
}

function standingsOf(club: Club, pairs: readonly PairScore[], totals: Map<MemberId, Totals>): Standing[] {
  const ratings = ratingsOf([...totals.keys()], pairs);
  const standings = club.members.map(({ id, name, bot, seenAt }): Standing => {
    const { rating = null, interval = null } = ratings.get(id) ?? {};
    const wait = waitOf(club, id);
    return {
      id,
      name,
      bot,
      place: null,
      left: false,
      version: 1,
      declinedBy: null,
      rating,
      interval,
      ...(totals.get(id) as Totals),
      waiting: wait !== undefined,
      challenges: wait?.opponent ?? null,
      seenAt: seenAt === null ? null : new Date(seenAt).toISOString(),
    };
  });
  const merit = ({ rating }: Standing): number => rating ?? Number.MIN_SAFE_INTEGER;
  standings.sort((a, b) => merit(b) - merit(a));
  const placeOf = ({ rating }: Standing): number | null =>
    rating === null ? null : 1 + standings.findIndex((other) => other.rating === rating);
  return standings.map((standing) => ({ ...standing, place: placeOf(standing) }));
}

/** The standings, as a file for a spreadsheet. */
export function csvOfClub({ standings }: ClubView): string {
  const rows = standings.map(({ name, bot, rating, interval, games, wins, forfeits }) => {
    const [low, high] = interval ?? ["", ""];
    return [name, bot ?? "", rating ?? "", low, high, games, wins, forfeits];
  });
  const header = ["name", "bot", "rating", "low", "high", "games", "wins", "forfeits"];
  return csvFile([header, ...rows]);
}
