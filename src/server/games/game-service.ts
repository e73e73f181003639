import { requireLevel } from "../../bots/built-in.ts";
import { type BotLevel, isBotLevel, nameOfLevel } from "../../bots/levels.ts";
import { refuseInClub } from "../../game/club-lobby.ts";
import type { ChanceAndClock, Move, Placement, PlaceOptions, PlayerId } from "../../game/commands.ts";
import { Game } from "../../game/game.ts";
import { GameError } from "../../game/game-error.ts";
import { requireHost } from "../../game/hosting.ts";
import { isVisible } from "../../game/names.ts";
import { fateOfRematch, orderOfRematch } from "../../game/rematch.ts";
import { type SettingsChoice, settingsFrom } from "../../game/settings.ts";
import { amended } from "../../game/shot-history.ts";
import { holdsSeat, PROGRAM } from "../../game/state.ts";
import { requireOver } from "../../game/turns.ts";
import type { GameView, PlayerView } from "../../game/view.ts";
import type { Newcomer, Seat, SeatReply } from "../../protocol/wire.ts";
import type { ObjectStore } from "../../storage/object-store.ts";
import { shortDigest } from "../../system/digest.ts";
import { DamagedRecordError } from "../damaged-record-error.ts";
import { type HeavyWork, workHere } from "../heavy-work.ts";
import { GameKeeper, type KeeperOptions } from "./game-keeper.ts";
import type { Receipt } from "./game-record.ts";
import { creationOf, receiptFor } from "./idempotency.ts";
import { SECURE_RANDOM, unguessable } from "./secure-random.ts";
import { StoredGame } from "./stored-game.ts";

export type GameServiceOptions = Partial<ChanceAndClock & KeeperOptions>;

/** What a seat in a rematch takes from the game before. */
interface RematchTerms extends Pick<GameView, "locked"> {
  readonly order?: number;
  readonly receipt?: Receipt;
}

/** All that callers can do with stored games. A write that is repeated under one `key` is carried out once. */
export class GameService {
  /** A club keeps its games here too. */
  readonly keeper: GameKeeper;
  readonly #work: HeavyWork;
  readonly #chanceAndClock: Required<ChanceAndClock>;

  constructor(
    store: ObjectStore,
    { random = SECURE_RANDOM, now = Date.now, work = workHere(random), ...options }: GameServiceOptions = {},
  ) {
    this.#chanceAndClock = { random, now };
    this.keeper = new GameKeeper(store, this.#chanceAndClock, { work, ...options });
    this.#work = work;
  }

  /** Repeated under one key, it gives the same game and token. */
  async create(
    host: Newcomer,
    bots: readonly BotLevel[],
    choice: SettingsChoice,
    key?: string,
  ): Promise<SeatReply> {
    const settings = settingsFrom(choice);
    const request = [host.name, Boolean(host.program), bots, settings];
    const { id, token, receipt } = creationOf("game", request, key);
    const stored = new StoredGame(new Game(settings, { id, ...this.#chanceAndClock }), {}, [receipt]);
    stored.seat(host, token);
    for (const level of bots) await this.#seatBot(stored.game, level);
    const answer = (saved: StoredGame): SeatReply => ({ token, game: saved.viewFor(token) });
    // The receipt refuses a key that made its game from another request.
    return (await this.keeper.add(stored)) ? answer(stored) : this.keeper.update(id, { answer, receipt });
  }

  /** Repeated under one key, it gives the same seat and token. */
  join(id: string, newcomer: Newcomer, key?: string): Promise<SeatReply> {
    return this.#takeSeat(id, key ?? unguessable(), newcomer);
  }

  /** Takes a seat in the game that follows a finished one, and makes that game if nobody has yet. */
  async rematch(seat: Seat, key?: string): Promise<SeatReply> {
    const [{ winner, settings, players, you, club, locked }, id] = await this.keeper.update(seat.id, {
      answer: (old) => [old.viewFor(seat.token), old.rematchId] as const,
    });
    refuseInClub({ club }, "joinRematch");
    requireOver(winner);
    const nextOrder = orderOfRematch(players);

    const next = new StoredGame(new Game(settings, { id, ...this.#chanceAndClock }));
    next.rematchOf = seat.id;
    for (const [order, { bot }] of nextOrder.entries()) {
      if (bot && isBotLevel(bot)) await this.#seatBot(next.game, bot, order);
    }
    await this.keeper.add(next);
    const order = nextOrder.findIndex((player) => player.id === you);
    const { name, bot } = nextOrder[order] as PlayerView;
    // Format 1 allowed names that show as nothing.
    const newcomer = { name: isVisible(name) ? name : "Player", program: bot === PROGRAM };
    const receipt = receiptFor(seat.token, key, "rematch");
    const reply = await this.#takeSeat(id, seat.token, newcomer, { order, locked, receipt });
    // The offer comes last, so that whoever sees it finds the game.
    await this.#act(seat, (game, player) => game.execute({ type: "joinRematch", player, game: id }));
    return reply;
  }

  /**
   * Returns the seat's view, or a spectator's without a token. It also ends an overdue turn and lets waiting bots move.
   */
  async view(id: string, token?: string): Promise<GameView> {
    const view = await this.keeper.update(id, { answer: (stored) => stored.viewFor(token) });
    const { rematch, players } = view;
    if (!rematch) return view;
    // The rematch itself is read, since a copy of its state could be left stale by a crash, or by its expiry.
    try {
      const fate = await this.keeper.peek(rematch.id, (next) => fateOfRematch(players, next));
      return amended(view, { rematch: { ...rematch, ...fate } });
    } catch (error) {
      if (error instanceof DamagedRecordError) return view;
      throw error;
    }
  }

  addBot(seat: Seat, level: BotLevel, key?: string): Promise<GameView> {
    const add = (game: Game, player: PlayerId): Promise<void> => {
      requireHost(game.view().players, player, "add a bot");
      return this.#seatBot(game, level);
    };
    return this.#act(seat, add, receiptFor(seat.token, key, "addBot", level));
  }

  place(seat: Seat, ships: readonly Placement[] | "random", { draft }: PlaceOptions = {}): Promise<GameView> {
    return this.#act(seat, (game, player) => game.execute({ type: "place", player, ships, draft }));
  }

  rename(seat: Seat, renamed: PlayerId, name: string): Promise<GameView> {
    return this.#act(seat, (game, player) => {
      if (renamed !== player)
        throw new GameError("not_your_seat", "You can rename only yourself. Give your own id.");
      game.execute({ type: "rename", player, name });
    });
  }

  /** Whoever leaves gets a spectator's view. */
  remove({ id, token }: Seat, leaver: PlayerId, key?: string): Promise<GameView> {
    return this.keeper.update(id, {
      change: (stored) => stored.game.execute({ type: "remove", player: stored.playerWith(token), leaver }),
      answer: (stored) => stored.viewFor(stored.isSeated(token) ? token : undefined),
      receipt: receiptFor(token, key, "remove", leaver),
    });
  }

  setOpen(seat: Seat, open: boolean): Promise<GameView> {
    return this.#act(seat, (game, player) => game.execute({ type: "setOpen", player, open }));
  }

  claimHost(seat: Seat, key?: string): Promise<GameView> {
    const receipt = receiptFor(seat.token, key, "claimHost");
    // A lobby can see any number of claims, so their receipts are of the kind that is not kept for good.
    const passing = receipt && { id: receipt.id };
    return this.#act(seat, (game, player) => game.execute({ type: "claimHost", player }), passing);
  }

  start(seat: Seat, key?: string): Promise<GameView> {
    const receipt = receiptFor(seat.token, key, "start");
    return this.#act(seat, (game, player) => game.execute({ type: "start", player }), receipt);
  }

  resign(seat: Seat, key?: string): Promise<GameView> {
    const receipt = receiptFor(seat.token, key, "resign");
    return this.#act(seat, (game, player) => game.execute({ type: "resign", player }), receipt);
  }

  fire(seat: Seat, move: Move, key?: string): Promise<GameView> {
    const receipt = receiptFor(seat.token, key, "fire", [move.cells, move.target, move.weapon]);
    let { turnNumber } = move;
    const shoot = (game: Game, player: PlayerId): unknown => {
      // A move that is retried after a lost race must not be played in the next turn, which may have begun by then.
      turnNumber ??= game.view().turnNumber;
      return game.execute({ ...move, turnNumber, type: "fire", player });
    };
    return this.#act(seat, shoot, receipt);
  }

  async #seatBot(game: Game, level: BotLevel, order?: number): Promise<void> {
    requireLevel(level);
    const player = game.join(nameOfLevel(level), level, order);
    game.execute({ type: "place", player, ships: await this.#work.fleet(level, game.settings) });
  }

  #act(
    { id, token }: Seat,
    act: (game: Game, player: PlayerId) => unknown,
    receipt?: Receipt,
  ): Promise<GameView> {
    return this.keeper.update(id, {
      change: (stored) => act(stored.game, stored.playerWith(token)),
      answer: (stored) => stored.viewFor(token),
      receipt,
    });
  }

  /** The token is derived from the secret, so a repeated request can return it although it is never stored. */
  #takeSeat(
    id: string,
    secret: string,
    newcomer: Newcomer,
    { order, locked, receipt }: RematchTerms = {},
  ): Promise<SeatReply> {
    const request = shortDigest(newcomer.program ? [newcomer.name, PROGRAM] : newcomer.name);
    return this.keeper.update(id, {
      change(stored) {
        const token = stored.tokenFrom(secret);
        const joined = { id: shortDigest([token, "join"]), request };
        if (stored.receipts.has(joined)) return;
        const isFirst = !stored.game.view().players.some(holdsSeat);
        const player = stored.seat(newcomer, token, order);
        // Anyone can see a rematch's id, so without this a guest who was locked out could follow the others there.
        if (locked && isFirst) stored.game.execute({ type: "setOpen", player, open: false });
        stored.receipts.add(joined);
      },
      answer(stored) {
        const token = stored.tokenFrom(secret);
        return { token, game: stored.viewFor(token) };
      },
      receipt,
    });
  }
}
