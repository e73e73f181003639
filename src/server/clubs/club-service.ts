import {
  type Club,
  changeClub,
  foundClub,
  leave,
  removeMember,
  requireMayStartAfresh,
  startAfresh,
} from "../../club/club.ts";
import { viewOfClub } from "../../club/club-view.ts";
import { askForGame, declineChallenge, matchOf, waitOf, withdraw } from "../../club/pairing.ts";
import { endingOf } from "../../club/results.ts";
import type { GameView } from "../../game/view.ts";
import type {
  ClubChange,
  ClubGamesQuery,
  ClubGamesReply,
  ClubReply,
  ClubView,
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
import { ignoring } from "../refusals.ts";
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
    const stored = StoredClub.founded(foundClub(id, request, this.#clock.now()), token, receipt);
    if (await this.#keeper.add(stored)) return { token, club: this.#viewOf(stored.club) };
    // The receipt refuses a key that made its club from another request.
    return { token, ...(await this.#change(id, (saved) => saved.madeBy(receipt))) };
  }

  async view(id: string, token?: string): Promise<ClubReply> {
    const stored = await this.#keeper.update(id, (settled) => settled, token);
    return { ...(token !== undefined && { you: stored.roleOf(token) }), club: this.#viewOf(stored.club) };
  }

  listGames(id: string, query: ClubGamesQuery): Promise<ClubGamesReply> {
    return this.#keeper.listGames(id, query);
  }

  change({ id, token }: Caller, change: ClubChange): Promise<ClubReply> {
    return this.#change(id, (stored) => {
      stored.requireOrganiser(token);
      changeClub(stored.club, change);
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
    return { ...joined, club: this.#viewOf(club) };
  }

  /** A member who asks for this leaves, and their results stay. Only the organiser removes those too. */
  removeMember({ id, token }: Caller, member: MemberId, key = unguessable()): Promise<ClubReply> {
    const remove = once([token, key, "remove", member], (stored) => {
      if (stored.requireOrganiser(token, member) === "organiser") removeMember(stored.club, member);
      else leave(stored.club, member, this.#clock.now());
      stored.revokeToken(member);
    });
    return this.#changeAndConcede(id, member, remove);
  }

  startAfresh({ id, token }: Caller, member: MemberId, key = unguessable()): Promise<ClubReply> {
    const reset = once([token, key, "fresh", member], (stored) => {
      if (stored.requireOrganiser(token, member) === "member")
        requireMayStartAfresh(stored.club, member, this.#clock.now());
      startAfresh(stored.club, member);
    });
    return this.#changeAndConcede(id, member, reset);
  }

  /** The new token also takes the member's seat, in their lobby or their game in play. */
  async replaceToken({ id, token }: Caller, member: MemberId, key = unguessable()): Promise<TokenReply> {
    const newToken = shortDigest(["replacement", token, key, member]);
    const replace = once([token, key, "token", member], (stored) => {
      stored.requireOrganiser(token);
      stored.replaceToken(member, newToken);
    });
    const stored = await this.#keeper.update(id, giving(replace));
    const place = matchOf(stored.club, member) ?? waitOf(stored.club, member);
    // A repeat of this request may find that its token has been replaced in turn.
    const credential = stored.credentialWith(newToken);
    if (place && credential) {
      const { replacements } = credential;
      await this.#games.seat(stored.club, place, { member, token: newToken, replacements });
    }
    return { token: newToken };
  }

  /** It needs no key, since a member who asks again gets the same seat. */
  async askForGame({ id, token }: Caller, request: GameRequest): Promise<SeatReply> {
    const ask = (stored: StoredClub) => {
      const { club } = stored;
      const member = stored.memberWith(token);
      // Each attempt needs a new game id. An attempt that seemed to fail may have been saved, and its game may have
      // been played and counted since.
      const place = askForGame(club, member, request, { now: this.#clock.now(), newGame: unguessable() });
      return {
        club,
        place,
        holder: { member, token, replacements: stored.credentialWith(token)?.replacements },
      };
    };
    const { club, place, holder } = await this.#keeper.update(id, ask, token);
    const seat = await this.#games.seat(club, place, holder);
    if (seat.game.status !== "over") return seat;
    // The game has only just ended, or a crash has left it uncounted.
    await this.count(seat.game);
    return this.askForGame({ id, token }, request);
  }

  stopWaiting({ id, token }: Caller): Promise<ClubReply> {
    return this.#change(id, (stored) => withdraw(stored.club, stored.memberWith(token)));
  }

  declineChallenge({ id, token }: Caller, challenger: MemberId): Promise<ClubReply> {
    return this.#change(id, (stored) =>
      declineChallenge(stored.club, stored.memberWith(token), challenger, this.#clock.now()),
    );
  }

  /** Counts a game that has just ended, if it is a club's and the club is still there. */
  async count(game: GameView): Promise<void> {
    const ending = endingOf(game);
    if (game.club && ending) await this.#keeper.count(game.club.id, ending).catch(ignoring("unknown_club"));
  }

  /** The view is made after the save. Ratings are slow to compute, and another request could save in the meantime. */
  async #change(id: string, change: (stored: StoredClub) => unknown): Promise<ClubReply> {
    return { club: this.#viewOf((await this.#keeper.update(id, giving(change))).club) };
  }

  /** Makes a change that takes a member out of their game in play, and then resigns that game for them. */
  async #changeAndConcede(
    id: string,
    member: MemberId,
    change: (stored: StoredClub) => void,
  ): Promise<ClubReply> {
    // A write that seemed to lose its race may have dropped the match, so every attempt's game is remembered.
    const games = new Set<string>();
    const noteAndChange = (stored: StoredClub): void => {
      const match = matchOf(stored.club, member);
      if (match) games.add(match.game);
      change(stored);
    };
    const { club } = await this.#keeper.update(id, giving(noteAndChange));
    const stillListed = club.members.find((each) => each.id === member);
    for (const game of games) {
      const isDropped = matchOf(club, member)?.game !== game;
      if (isDropped) await this.#games.concede(game, member, stillListed ? "afresh" : "removed");
      else if (stillListed?.left) await this.#games.concede(game, member, "left");
    }
    // A leaver's loss has been counted since the club was saved.
    return games.size > 0 ? this.view(id) : { club: this.#viewOf(club) };
  }

  #viewOf(club: Club): ClubView {
    return viewOfClub(club, this.#clock.now());
  }
}

/** The same change, with the changed club as its answer. */
function giving(change: (stored: StoredClub) => unknown): (stored: StoredClub) => StoredClub {
  return (stored) => {
    change(stored);
    return stored;
  };
}

/**
 * Skips the change if the club already holds this request's receipt, from an earlier try or from a write whose reply
 * was lost.
 */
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
