import type { Club } from "../../club/club.ts";
import { GAMES_PER_PAGE } from "../../club/history.ts";
import { lapseWaits } from "../../club/pairing.ts";
import { type Ending, endMatch } from "../../club/results.ts";
import type { ClubGamesQuery, ClubGamesReply } from "../../protocol/club-wire.ts";
import type { ObjectStore, StoredObject } from "../../storage/object-store.ts";
import { isUnguessable } from "../games/secure-random.ts";
import { apiError, ignoring } from "../refusals.ts";
import { LostRace, saveOrSayBusy } from "../retry-lost-races.ts";
import type { ClubGames } from "./club-games.ts";
import { clubKey } from "./club-keys.ts";
import { HistoryPages } from "./history-pages.ts";
import { StoredClub } from "./stored-club.ts";

/** A whole class may join at once. The pauses between this many attempts come to about four seconds. */
const SAVE_ATTEMPTS = 32;

export interface Clock {
  now(): number;
  /** When the server started, for a server that can be stopped. Time before that does not make a wait lapse. */
  readonly upSince?: number;
}

/** Changes a club, and gives the answer. It runs again if the save loses a race, and if it throws nothing is saved. */
type Change<Answer> = (stored: StoredClub) => Answer;

interface Opened extends StoredObject {
  readonly stored: StoredClub;
}

/** Keeps clubs in a store: load, count the games that have ended, apply a change, and save unless someone else has. */
export class ClubKeeper {
  readonly #store: ObjectStore;
  readonly #games: ClubGames;
  readonly #pages: HistoryPages;
  readonly #clock: Clock;

  constructor(store: ObjectStore, games: ClubGames, clock: Clock) {
    this.#store = store;
    this.#games = games;
    this.#pages = new HistoryPages(store);
    this.#clock = clock;
  }

  /** Stores a new club. Returns false, and changes nothing, if an earlier try of the request has stored it already. */
  add(stored: StoredClub): Promise<boolean> {
    return this.#store.write(clubKey(stored.club.id), stored.print(), { replaces: null });
  }

  /**
   * First looks at the games whose clocks may have run out, which also finds any result that a crash left uncounted.
   * A `token` that the club does not know is refused before that.
   */
  async update<Answer>(id: string, change: Change<Answer>, token?: string): Promise<Answer> {
    const opened = await this.#open(id);
    if (token !== undefined) opened.stored.roleOf(token);
    const now = this.#clock.now();
    const due = opened.stored.club.matches.filter(({ checkAt }) => checkAt <= now);
    const findings = await Promise.all(due.map((match) => this.#games.check(opened.stored.club, match)));

    // A write that seemed to fail may have succeeded, so the waits that any attempt saw are remembered.
    const lobbies = new Set<string>();
    const settleAndChange = (stored: StoredClub): { answer: Answer; club: Club } => {
      const { club } = stored;
      for (const finding of findings) {
        const match = club.matches.find(({ game }) => game === finding.game);
        if (match && "checkAt" in finding) match.checkAt = finding.checkAt;
        else endMatch(club, finding, this.#clock.now());
      }
      for (const { game } of club.waits) lobbies.add(game);
      lapseWaits(club, this.#clock.now(), this.#clock.upSince);
      return { answer: change(stored), club };
    };
    // Checking the games takes time, so a copy of the club that was read before would often be too old to save.
    const { answer, club } = await this.#save(id, settleAndChange, due.length > 0 ? undefined : opened);
    for (const { game } of [...club.waits, ...club.matches]) lobbies.delete(game);
    await Promise.all([...lobbies].map((game) => this.#games.removeLobby(game)));
    return answer;
  }

  /** Counts a game that has just ended, without waiting for anyone to look at its club. */
  async count(id: string, ending: Ending): Promise<void> {
    const club = await this.#save(id, ({ club }) => {
      endMatch(club, ending, this.#clock.now());
      return club;
    });
    if (club.history.latest.length >= GAMES_PER_PAGE) await this.#turnPage(club);
  }

  async listGames(id: string, query: ClubGamesQuery): Promise<ClubGamesReply> {
    return this.#pages.list(await this.update(id, ({ club }) => club), query);
  }

  /** Deletes the club, its history and its lobbies, if `check` does not throw. Games under way play on. */
  async remove(id: string, check: (stored: StoredClub) => void): Promise<void> {
    const { stored } = await this.#open(id);
    check(stored);
    // The pages are deleted first, because only the club says how many there are. They are deleted again afterwards, in
    // case one was just added.
    await this.#pages.removeAll(stored.club);
    await this.#store.remove(clubKey(id));
    await this.#pages.removeAll(stored.club);
    await Promise.all(stored.club.waits.map(({ game }) => this.#games.removeLobby(game)));
  }

  /** The page is stored before the club lets go of its games, so a crash between the two loses nothing. */
  async #turnPage(saved: Club): Promise<void> {
    await this.#pages.addNext(saved);
    const isThere = await this.#save(saved.id, ({ club: { history } }) => {
      if (history.pages === saved.history.pages) {
        history.pages++;
        history.latest.splice(0, GAMES_PER_PAGE);
      }
      return true;
    }).catch(ignoring("unknown_club"));
    if (!isThere) await this.#pages.removeAll(saved);
  }

  #save<Answer>(id: string, change: Change<Answer>, justOpened?: Opened): Promise<Answer> {
    let unused = justOpened;
    const attempt = async (): Promise<Answer> => {
      const { stored, text, version } = unused ?? (await this.#open(id));
      unused = undefined;
      const answer = change(stored);
      const changed = stored.print();
      if (changed === text || (await this.#store.write(clubKey(id), changed, { replaces: version })))
        return answer;
      throw new LostRace();
    };
    return saveOrSayBusy("club", SAVE_ATTEMPTS, attempt);
  }

  async #open(id: string): Promise<Opened> {
    const object = isUnguessable(id) ? await this.#store.read(clubKey(id)) : undefined;
    if (!object)
      throw apiError("unknown_club", "There is no such club. Check the link; it may have been deleted.");
    return { ...object, stored: StoredClub.parse(clubKey(id), object.text) };
  }
}
