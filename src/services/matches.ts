import { setTimeout as sleep } from "node:timers/promises";
import type { BotLevel } from "../bots/levels.ts";
import { playBotTurn, seatBot } from "../bots/seat.ts";
import type { Move, Placement, PlayerId, Surroundings } from "../game/commands.ts";
import { Game } from "../game/game.ts";
import { GameError } from "../game/game-error.ts";
import { requireHost } from "../game/lobby.ts";
import { type SettingsChoice, settingsFrom } from "../game/settings.ts";
import type { GameView } from "../game/view.ts";
import { digest } from "../storage/digest.ts";
import type { ObjectStore } from "../storage/object-store.ts";
import { Match, type Receipt } from "./match.ts";
import { MatchError } from "./match-error.ts";
import { isUnguessable, SECURE_RANDOM, unguessable } from "./secure-random.ts";

export interface Seat {
  readonly id: string;
  readonly token: string;
}

export interface Seated {
  readonly token: string;
  readonly game: GameView;
}

/** Each round of a race has a winner, so this lets every seat of a full table join and place at once. */
const SAVE_ATTEMPTS = 24;
const LONGEST_PAUSE_MS = 250;
const BOT_BUDGET_MS = 500;

/** Runs stored games: load, check the seat, apply, let bots answer, and save unless someone else has. */
export class Matches {
  readonly #store: ObjectStore;
  readonly #surroundings: Required<Surroundings>;

  constructor(store: ObjectStore, { random = SECURE_RANDOM, now = Date.now }: Partial<Surroundings> = {}) {
    this.#store = store;
    this.#surroundings = { random, now };
  }

  async create(name: string, bots: readonly BotLevel[], choice: SettingsChoice): Promise<Seated> {
    const [id, token] = [unguessable(), unguessable()];
    const match = new Match(new Game(settingsFrom(choice), { id, ...this.#surroundings }));
    match.seat(name, token);
    for (const level of bots) seatBot(match.game, level, this.#surroundings.random);
    // Nobody else can have this id, so a failed condition only means that our own write was repeated.
    await this.#store.write(keyOf(id), match.print(), { replaces: null });
    return { token, game: match.game.view(match.playerWith(token)) };
  }

  async join(id: string, name: string): Promise<Seated> {
    const token = unguessable();
    const match = await this.#update(id, (current) => current.seat(name, token));
    return { token, game: match.game.view(match.playerWith(token)) };
  }

  /** Without a token, a spectator's. Looking also settles the clock and lets waiting bots move. */
  async view(id: string, token?: string): Promise<GameView> {
    const match = await this.#update(id);
    return match.game.view(token === undefined ? null : match.playerWith(token));
  }

  addBot(seat: Seat, level: BotLevel): Promise<GameView> {
    return this.#act(seat, (game, player) => {
      requireHost(game.view().players, player, "add a bot");
      seatBot(game, level, this.#surroundings.random);
    });
  }

  place(seat: Seat, ships: readonly Placement[] | "random"): Promise<GameView> {
    return this.#act(seat, (game, player) => game.execute({ type: "place", player, ships }));
  }

  start(seat: Seat): Promise<GameView> {
    return this.#act(seat, (game, player) => game.execute({ type: "start", player }));
  }

  resign(seat: Seat): Promise<GameView> {
    return this.#act(seat, (game, player) => game.execute({ type: "resign", player }));
  }

  fire(seat: Seat, move: Move, idempotencyKey?: string): Promise<GameView> {
    const receipt =
      idempotencyKey === undefined
        ? undefined
        : {
            id: shortDigest([seat.token, idempotencyKey]),
            request: shortDigest([move.cells, move.target, move.weapon]),
          };
    let { turnNumber } = move;
    const shoot = (game: Game, player: PlayerId): unknown => {
      // A shot that lost a race must not land in the next turn, which a bot's answer may already have brought.
      turnNumber ??= game.view().turnNumber;
      return game.execute({ ...move, turnNumber, type: "fire", player });
    };
    return this.#act(seat, shoot, receipt);
  }

  async #act(
    { id, token }: Seat,
    act: (game: Game, player: PlayerId) => void,
    receipt?: Receipt,
  ): Promise<GameView> {
    const match = await this.#update(id, (current) => act(current.game, current.playerWith(token)), receipt);
    return match.game.view(match.playerWith(token));
  }

  /** Returns only a state that is stored. The receipt tells a lost reply to our own write from a lost race. */
  async #update(
    id: string,
    change?: (match: Match) => void,
    receipt: Receipt = { id: unguessable() },
  ): Promise<Match> {
    const botsStopAt = this.#surroundings.now() + BOT_BUDGET_MS;
    for (let attempt = 1; attempt <= SAVE_ATTEMPTS; attempt++) {
      const stored = isUnguessable(id) ? await this.#store.read(keyOf(id)) : undefined;
      if (!stored)
        throw new MatchError("unknown_game", "There is no such game. Check the id; idle games expire.");
      const match = Match.parse(stored.text, this.#surroundings);
      const lastEvent = match.game.events.at(-1);

      let refusal: GameError | undefined;
      this.#catchUp(match.game, botsStopAt);
      if (change && !match.hasDone(receipt)) {
        try {
          change(match);
          match.noteDone(receipt);
          this.#catchUp(match.game, botsStopAt);
        } catch (error) {
          if (!(error instanceof GameError)) throw error;
          // What the clock and the bots did stands, even so.
          refusal = error;
        }
      }

      const isUnchanged = match.game.events.at(-1) === lastEvent;
      if (isUnchanged || (await this.#store.write(keyOf(id), match.print(), { replaces: stored.version }))) {
        if (refusal) throw refusal;
        return match;
      }
      await sleep(Math.random() * Math.min(2 ** attempt, LONGEST_PAUSE_MS));
    }
    throw new MatchError("busy", "The game is changing too quickly to save. Try again in a moment.");
  }

  /** One bot moves even when the time is spent, so that slow storage cannot stall a game. */
  #catchUp(game: Game, botsStopAt: number): void {
    const { random, now } = this.#surroundings;
    game.execute({ type: "checkClock" });
    while (playBotTurn(game, random)) {
      if (now() >= botsStopAt) return;
    }
  }
}

function keyOf(id: string): string {
  return `${id}.json`;
}

function shortDigest(value: unknown): string {
  return digest(JSON.stringify(value)).slice(0, 32);
}
