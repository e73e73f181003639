import { type Rating, ratingsOf } from "../../club/ratings.ts";
import { type Interval, sum, wilsonInterval, Z_95 } from "../statistics.ts";
import { type Entry, pairsOf } from "./schedule.ts";

export interface Score {
  readonly games: number;
  readonly wins: number;
  /** Losses through a fault. */
  readonly forfeits: number;
  readonly winRate: number;
  /** Where the true win rate lies, with 95% confidence. */
  readonly interval: Interval;
}

/** The results of a round robin so far. */
export class Scoreboard {
  #entries: readonly Entry[];
  readonly #wins: PairCounts = new PairCounts();
  readonly #forfeits: PairCounts = new PairCounts();
  #games = 0;

  constructor(entries: readonly Entry[]) {
    this.#entries = entries;
  }

  get games(): number {
    return this.#games;
  }

  /** Those that have not been left out, in the order of entry. */
  get entries(): readonly Entry[] {
    return this.#entries;
  }

  /** Takes an entry out of the results, together with any games that it has played. */
  leaveOut(entry: Entry): void {
    this.#games -= this.scoreOf(entry).games;
    this.#entries = this.#entries.filter((other) => other !== entry);
  }

  record(winner: Entry, loser: Entry, isForfeit: boolean): void {
    this.#games++;
    this.#wins.add(winner, loser);
    if (isForfeit) this.#forfeits.add(loser, winner);
  }

  /** Against the given opponents, or against all. */
  scoreOf(entry: Entry, opponents = this.#entries): Score {
    const wins = sum(opponents.map((other) => this.#wins.of(entry, other)));
    const games = wins + sum(opponents.map((other) => this.#wins.of(other, entry)));
    const forfeits = sum(opponents.map((other) => this.#forfeits.of(entry, other)));
    return { games, wins, forfeits, winRate: games && wins / games, interval: wilsonInterval(wins, games) };
  }

  /** Best first. Equal win rates are ordered by fewer forfeits, and then by the order of entry. */
  ranking(): Entry[] {
    return this.#entries
      .map((entry) => ({ entry, ...this.scoreOf(entry) }))
      .sort((a, b) => b.winRate - a.winRate || a.forfeits - b.forfeits)
      .map(({ entry }) => entry);
  }

  /** The pairs of the ranking, each with its better bot first. */
  pairs(): [Entry, Entry][] {
    return pairsOf(this.ranking());
  }

  /** As a club would rate the same games. An entry with no game has no rating. */
  ratings(): Map<Entry, Rating | undefined> {
    const ratings = ratingsOf(
      this.#entries.map(String),
      pairsOf(this.#entries).map(([one, other]) => ({
        members: [String(one), String(other)],
        wins: [this.#wins.of(one, other), this.#wins.of(other, one)],
      })),
    );
    return new Map(this.#entries.map((entry) => [entry, ratings.get(String(entry))]));
  }

  /** Whether two equal bots might well have split their own games as these did. */
  isDuelNoise(one: Entry, other: Entry): boolean {
    return this.#isNoise(one, other, []);
  }

  /** Whether two equal bots might well have ended as far apart in the standings. */
  isGapNoise(one: Entry, other: Entry): boolean {
    const thirds = this.#entries.filter((entry) => entry !== one && entry !== other);
    return this.#isNoise(one, other, thirds);
  }

  /** A score test. Equal bots would halve their own games, and share one win rate against each third bot. */
  #isNoise(one: Entry, other: Entry, thirds: readonly Entry[]): boolean {
    const direct = this.scoreOf(one, [other]);
    let lead = 2 * direct.wins - direct.games;
    let variance = direct.games;
    for (const third of thirds) {
      const [a, b] = [this.scoreOf(one, [third]), this.scoreOf(other, [third])];
      const games = a.games + b.games;
      const rate = games && (a.wins + b.wins) / games;
      lead += a.wins - b.wins - (a.games - b.games) * rate;
      variance += games * rate * (1 - rate);
    }
    return lead ** 2 <= Z_95 ** 2 * variance;
  }
}

class PairCounts {
  readonly #counts = new Map<string, number>();

  of(one: Entry, other: Entry): number {
    return this.#counts.get(`${one} ${other}`) ?? 0;
  }

  add(one: Entry, other: Entry): void {
    this.#counts.set(`${one} ${other}`, this.of(one, other) + 1);
  }
}
