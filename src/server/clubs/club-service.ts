import { foundClub, startAfresh, stopWaiting } from "../../club/club.ts";
import { viewOfClub } from "../../club/club-view.ts";
import { askForGame } from "../../club/pairing.ts";
import { endingOf } from "../../club/results.ts";
import type { GameView } from "../../game/view.ts";
import { ApiError } from "../../protocol/api-error.ts";
import type {
  ClubChange,
  ClubReply,
  GameRequest,
  MemberId,
  MemberReply,
  NewClub,
  NewClubReply,
  TokenReply,
} from "../../protocol/club-wire.ts";
import type { Newcomer, SeatReply } from "../../protocol/wire.ts";
import type { ObjectStore } from "../../storage/object-store.ts";
import { shortDigest } from "../../system/digest.ts";
import { creationOf } from "../games/idempotency.ts";
import { unguessable } from "../games/secure-random.ts";
import type { ClubGames } from "./club-games.ts";
import { type Clock, ClubKeeper } from "./club-keeper.ts";
import { StoredClub } from "./stored-club.ts";

/** A club's id, and the token of its organiser or of a member. */
interface Caller {
  readonly id: string;
  readonly token: string;
}

/** All that callers can do with clubs. A write that is repeated under one `key` is carried out once. */
export class ClubService {
  readonly #keeper: ClubKeeper;
  readonly #games: ClubGames;
  readonly #clock: Clock;

  constructor(store: ObjectStore, games: ClubGames, clock: Clock) {
    this.#keeper = new ClubKeeper(store, games, clock);
    this.#games = games;
    this.#clock = clock;
  }

  /** Repeated under one key, it gives the same club and token. */
  async create(request: NewClub, key?: string): Promise<NewClubReply> {
    const { id, token, receipt } = creationOf("club", request, key);
    const stored = StoredClub.founded(foundClub(id, request), token, receipt);
    if (await this.#keeper.add(stored)) return { token, club: viewOfClub(stored.club) };
    // The receipt refuses a key that made its club from another request.
    return { token, ...(await this.#change(id, (saved) => saved.madeBy(receipt))) };
  }

  async view(id: string, token?: string): Promise<ClubReply> {
    const stored = await this.#keeper.update(id, (settled) => settled);
    return { ...(token !== undefined && { you: stored.roleOf(token) }), club: viewOfClub(stored.club) };
  }

  setOpen({ id, token }: Caller, { open }: ClubChange): Promise<ClubReply> {
    return this.#change(id, (stored) => {
      stored.requireOrganiser(token);
      stored.club.open = open ?? stored.club.open;
    });
  }

  delete({ id, token }: Caller): Promise<void> {
    return this.#keeper.remove(id, (stored) => stored.requireOrganiser(token));
  }

  /** Repeated under one key, it gives the same member and token. */
  async join(id: string, newcomer: Newcomer, key = unguessable()): Promise<MemberReply> {
    const { club, ...joined } = await this.#keeper.update(id, (stored) => ({
      ...stored.join(newcomer, key, this.#clock.now()),
      club: stored.club,
    }));
    return { ...joined, club: viewOfClub(club) };
  }

  removeMember({ id, token }: Caller, member: MemberId, key = unguessable()): Promise<ClubReply> {
    const remove = once([token, key, "remove", member], (stored) => {
      stored.requireOrganiser(token, member);
      stored.remove(member);
    });
    return this.#change(id, remove, member);
  }

  startAfresh({ id, token }: Caller, member: MemberId, key = unguessable()): Promise<ClubReply> {
    const reset = once([token, key, "fresh", member], (stored) => {
      stored.requireOrganiser(token, member);
      startAfresh(stored.club, member);
    });
    return this.#change(id, reset, member);
  }

  async replaceToken({ id, token }: Caller, member: MemberId, key = unguessable()): Promise<TokenReply> {
    const newToken = shortDigest(["replacement", token, key, member]);
    const replace = once([token, key, "token", member], (stored) => {
      stored.requireOrganiser(token);
      stored.replaceToken(member, newToken);
    });
    await this.#keeper.update(id, replace);
    return { token: newToken };
  }

  /** It needs no key, since a member who asks again gets the same seat. */
  async askForGame({ id, token }: Caller, request: GameRequest): Promise<SeatReply> {
    const { club, member, place } = await this.#keeper.update(id, (stored) => {
      const { club } = stored;
      const member = stored.memberWith(token);
      // New for each attempt: one that seemed to lose may have landed, and its game been played and counted since.
      const newGame = unguessable();
      return { club, member, place: askForGame(club, member, request, { now: this.#clock.now(), newGame }) };
    });
    return this.#games.seat(club, place, member, token);
  }

  stopWaiting({ id, token }: Caller): Promise<ClubReply> {
    return this.#change(id, (stored) => stopWaiting(stored.club, stored.memberWith(token)));
  }

  /** Counts a game that has just ended, if it is a club's and the club is still there. */
  async count(game: GameView): Promise<void> {
    const ending = endingOf(game);
    if (!game.club || !ending) return;
    await this.#keeper.count(game.club.id, ending).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.code === "unknown_club")) throw error;
    });
  }

  /** The view is made after the save, because ratings take long enough to lose a race. */
  async #change(id: string, change: (stored: StoredClub) => unknown, leaver?: MemberId): Promise<ClubReply> {
    const changeAndGive = (stored: StoredClub): StoredClub => {
      change(stored);
      return stored;
    };
    return { club: viewOfClub((await this.#keeper.update(id, changeAndGive, leaver)).club) };
  }
}

/** The change, unless the club holds this request's receipt: from an earlier try, or a write whose reply was lost. */
function once(
  request: readonly string[],
  change: (stored: StoredClub) => void,
): (stored: StoredClub) => void {
  const receipt = { id: shortDigest(request) };
  return (stored) => {
    if (stored.receipts.has(receipt)) return;
    change(stored);
    stored.receipts.add(receipt);
  };
}
