import { requireLevel } from "../../bots/built-in.ts";
import { type Club, isFriendly, type Match, type Member, memberIn, type Wait } from "../../club/club.ts";
import { nextCheck } from "../../club/pairing.ts";
import { type Ending, endingOf } from "../../club/results.ts";
import type { ChanceAndClock, PlayerId } from "../../game/commands.ts";
import type { Withdrawal } from "../../game/departures.ts";
import { Game } from "../../game/game.ts";
import { holdsSeat } from "../../game/state.ts";
import type { GameView } from "../../game/view.ts";
import { CLUB_LIMITS, type MemberId } from "../../protocol/club-wire.ts";
import type { SeatReply } from "../../protocol/wire.ts";
import { shortDigest } from "../../system/digest.ts";
import { DamagedRecordError } from "../damaged-record-error.ts";
import type { GameKeeper } from "../games/game-keeper.ts";
import { StoredGame } from "../games/stored-game.ts";
import type { HeavyWork } from "../heavy-work.ts";
import { ignoring } from "../refusals.ts";

/** The place in the order of turns of whoever opens a lobby. The opponent sits just before it, or just after. */
const MIDDLE = 1;

/** A member, the token by which they ask, and how often the organiser has replaced it. */
interface TokenHolder {
  readonly member: MemberId;
  readonly token: string;
  readonly replacements?: number;
}

/** A match that has not ended, and when to look at it again. */
interface Unfinished {
  readonly game: string;
  readonly checkAt: number;
}

interface ClubGamesOptions {
  readonly work: HeavyWork;
  readonly upSince?: number;
  onDamagedGame?(error: DamagedRecordError): void;
}

/**
 * Makes stored games follow what a club has decided. The club is always written first, and each step here can be
 * repeated, so a member who asks again completes whatever a crash left undone.
 */
export class ClubGames {
  readonly #keeper: GameKeeper;
  readonly #chanceAndClock: Required<ChanceAndClock>;
  readonly #options: ClubGamesOptions;

  constructor(keeper: GameKeeper, chanceAndClock: Required<ChanceAndClock>, options: ClubGamesOptions) {
    this.#keeper = keeper;
    this.#chanceAndClock = chanceAndClock;
    this.#options = options;
  }

  /** Gives the member their seat, having made the game and seated its players if nobody has yet. */
  async seat(club: Club, place: Match | Wait, holder: TokenHolder): Promise<SeatReply> {
    const { member } = holder;
    const { game: id } = place;
    const members = "members" in place ? place.members : [member];
    const token = shortDigest(["seat", id, holder.token]);
    const change = async (stored: StoredGame): Promise<void> => {
      const { game } = stored;
      // Once both are seated the rating is settled, and a slow renewal of the wait must not change it.
      if (game.view().players.length < 2) {
        for (const [turn, each] of members.entries()) {
          if (!playerFor(game, each)) await this.#add(game, club.id, memberIn(club, each), turn);
        }
        game.execute({ type: "setRating", rating: willBeFriendly(club, place) ? "friendly" : "rated" });
      }
      stored.handOver(playerFor(game, member) as PlayerId, token, holder.replacements);
    };
    const answer = (stored: StoredGame): SeatReply => ({ token, game: stored.viewFor(token) });

    const reply = await this.#keeper.update(id, { change, answer }).catch(ignoring("unknown_game"));
    if (reply) return reply;
    const stored = new StoredGame(new Game(club.settings, { id, ...this.#chanceAndClock }));
    await change(stored);
    return (await this.#keeper.add(stored)) ? answer(stored) : this.#keeper.update(id, { change, answer });
  }

  /** Runs the game's clock. A match whose game has expired, is damaged or never got its players is void. */
  async check(club: Club, { game, pairedAt, friendly }: Match): Promise<Ending | Unfinished> {
    const found = await this.#change(game, (inPlay) => {
      // A club in format 1 did not store the rating in its games.
      if (friendly) inPlay.execute({ type: "setRating", rating: "friendly" });
    });
    const now = this.#chanceAndClock.now();
    const isDamaged = found instanceof DamagedRecordError;
    if (!isDamaged && found?.players.length === 2)
      return endingOf(found) ?? { game, checkAt: nextCheck(club, now, found.deadline) };

    const voidAt = Math.max(pairedAt, this.#options.upSince ?? 0) + 1000 * CLUB_LIMITS.secondsPresent;
    if (now < voidAt) return { game, checkAt: voidAt };
    if (isDamaged) this.#options.onDamagedGame?.(found);
    return { game };
  }

  /** Deletes the lobby of a wait that has ended without an opponent. */
  async removeLobby(id: string): Promise<void> {
    const found = await this.#change(id);
    if (!(found instanceof DamagedRecordError) && found?.players.length === 1) await this.#keeper.remove(id);
  }

  /** Resigns for a member who has left, or whose match the club has dropped. */
  async concede(id: string, member: MemberId, reason: Withdrawal): Promise<void> {
    const isDropped = reason !== "left";
    await this.#change(id, (game) => {
      const player = playerFor(game, member);
      if (isDropped) game.execute({ type: "setRating", rating: "removed" });
      if (player) game.execute({ type: "concede", player, reason });
    });
    if (isDropped) await this.removeLobby(id);
  }

  /**
   * Returns the game's view, or nothing if it is gone. A damaged game's error is returned rather than thrown, since it
   * must not fail the club's request.
   */
  #change(id: string, change?: (game: Game) => void): Promise<GameView | DamagedRecordError | undefined> {
    return this.#keeper
      .update(id, { change: ({ game }) => change?.(game), answer: (stored) => stored.viewFor() })
      .catch((error) => (error instanceof DamagedRecordError ? error : ignoring("unknown_game")(error)));
  }

  async #add(game: Game, club: string, { id, name, bot }: Member, turn: number): Promise<void> {
    const order = game.events.length === 0 ? MIDDLE : MIDDLE + (turn === 0 ? -1 : 1);
    game.execute({ type: "seatMember", name, bot, order, membership: { club, member: id } });
    if (bot === null || holdsSeat({ bot })) return;
    requireLevel(bot);
    const ships = await this.#options.work.fleet(bot, game.settings);
    game.execute({ type: "place", player: playerFor(game, id) as PlayerId, ships });
  }
}

function playerFor(game: Game, member: MemberId): PlayerId | undefined {
  return Object.entries(game.view().club?.members ?? {}).find(([, id]) => id === member)?.[0];
}

function willBeFriendly(club: Club, place: Match | Wait): boolean {
  if ("members" in place) return place.friendly;
  return place.opponent !== null && isFriendly(club, place.member, place.opponent);
}
