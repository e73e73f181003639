import { type Club, memberIn } from "../../club/club.ts";
import { GAMES_PER_PAGE, gameFilter, lengthOf } from "../../club/history.ts";
import {
  CLUB_LIMITS,
  type ClubGamesQuery,
  type ClubGamesReply,
  type RecentGame,
} from "../../protocol/club-wire.ts";
import type { ObjectStore } from "../../storage/object-store.ts";
import { DamagedRecordError } from "../damaged-record-error.ts";
import { apiError } from "../refusals.ts";
import { pageKey } from "./club-keys.ts";
import { printPage, readPage } from "./club-record.ts";

/** One request searches no further back than this, however few of the games are the ones asked for. */
const PAGES_PER_REQUEST = 20;
const REMOVALS_AT_ONCE = 25;

/** The full pages of clubs' histories, which are stored apart so that a club's own record stays small. */
export class HistoryPages {
  readonly #store: ObjectStore;

  constructor(store: ObjectStore) {
    this.#store = store;
  }

  /**
   * Stores the next page of a club that has been saved. Concurrent requests write the same text, so it does not matter
   * which succeeds.
   */
  async addNext({ id, history }: Club): Promise<void> {
    const text = printPage(history.latest.slice(0, GAMES_PER_PAGE));
    await this.#store.write(pageKey(id, history.pages), text, { replaces: null });
  }

  /** It includes the next page, which a crash may have left stored before the club knew of it. */
  async removeAll({ id, history }: Club): Promise<void> {
    const keys = Array.from({ length: history.pages + 1 }, (_, page) => pageKey(id, page));
    while (keys.length > 0)
      await Promise.all(keys.splice(0, REMOVALS_AT_ONCE).map((key) => this.#store.remove(key)));
  }

  async list(club: Club, query: ClubGamesQuery): Promise<ClubGamesReply> {
    const first = firstNumberFor(club, query);
    const end = Math.min(numberIn(query.before), lengthOf(club.history));
    const start = Math.max(first, end - PAGES_PER_REQUEST * GAMES_PER_PAGE);
    const isWanted = gameFilter(club, query);
    const games: RecentGame[] = [];
    for await (const [game, number] of this.#backwards(club, start, end)) {
      if (!isWanted(game, number)) continue;
      if (games.length === CLUB_LIMITS.gamesPerReply) return { games, next: String(number + 1) };
      games.push(game);
    }
    return { games, next: start > first ? String(start) : null };
  }

  /** The games numbered from `start` to just before `end`, latest first. */
  async *#backwards(club: Club, start: number, end: number): AsyncGenerator<[RecentGame, number]> {
    for (let number = end - 1; number >= start; ) {
      const page = Math.min(Math.floor(number / GAMES_PER_PAGE), club.history.pages);
      const games = page === club.history.pages ? club.history.latest : await this.#read(club.id, page);
      const offset = page * GAMES_PER_PAGE;
      for (; number >= Math.max(start, offset); number--)
        yield [games[number - offset] as RecentGame, number];
    }
  }

  async #read(id: string, page: number): Promise<readonly RecentGame[]> {
    const key = pageKey(id, page);
    const object = await this.#store.read(key);
    if (!object) throw new DamagedRecordError("club", key, `page ${page} of its games is missing`);
    return readPage(key, object.text).games;
  }
}

/** No game before this number can be among those asked for. */
function firstNumberFor(club: Club, { member, opponent }: ClubGamesQuery): number {
  if (member !== undefined && member === opponent)
    throw apiError("bad_opponent", "Nobody plays themselves. Name another member as the opponent.");
  const named = [member, opponent].filter((id) => id !== undefined);
  return Math.max(0, ...named.map((id) => memberIn(club, id).countsFrom));
}

function numberIn(before: string | undefined): number {
  if (before === undefined) return Number.POSITIVE_INFINITY;
  if (/^\d+$/.test(before)) return Number(before);
  throw apiError("bad_request", "Give as before the value of next in an earlier reply.");
}
