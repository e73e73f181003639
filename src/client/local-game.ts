import { playBotTurn, seatBot } from "../bots/built-in.ts";
import { hintFor } from "../bots/hint.ts";
import type { BotLevel } from "../bots/levels.ts";
import { reviewOf } from "../bots/review/review.ts";
import type { PlayerId } from "../game/commands.ts";
import { Game, type GameOptions } from "../game/game.ts";
import { GameError } from "../game/game-error.ts";
import { requireHost } from "../game/hosting.ts";
import type { Settings } from "../game/settings.ts";
import { PROGRAM } from "../game/state.ts";
import { toScenario } from "../game/to-scenario.ts";
import { type GameView, playerOf, timeLeftIn } from "../game/view.ts";
import type { Newcomer } from "../protocol/wire.ts";
import type { GameClient, WatchOptions } from "./game-client.ts";
import { Wakeup } from "./wakeup.ts";

/** As on a server, a longer run of bot turns continues when the next view is asked for. */
const MAX_BOT_MOVES_AT_ONCE = 100;

/**
 * A game in this process, whose players act through the same `GameClient` as on a server.
 *
 * @example
 * const game = new LocalGame(settingsFrom(), { random: Random.seeded(1) });
 * const ada = game.clientFor(game.join("Ada"));
 * await ada.addBot("hunter");
 */
export class LocalGame {
  readonly #game: Game;
  readonly #options: GameOptions & { now(): number };
  readonly #wakeup = new Wakeup();
  readonly #watchers = new Set<() => void>();

  constructor(settings: Settings, options: GameOptions) {
    this.#options = { ...options, now: options.now ?? Date.now };
    this.#game = new Game(settings, this.#options);
  }

  /** Seats a person, or a program that plays through a client and may say so. */
  join(name: string, { program }: Pick<Newcomer, "program"> = {}): PlayerId {
    return this.#change(() => this.#game.join(name, program ? PROGRAM : undefined));
  }

  /** Seats a built-in bot, which moves by itself. */
  addBot(level: BotLevel): PlayerId {
    return this.#change(() => seatBot(this.#game, level, this.#options.random));
  }

  /** Null gives a spectator's client. */
  clientFor(you: PlayerId | null): GameClient {
    const game = this.#game;
    const look = async (): Promise<GameView> => {
      this.#catchUp(MAX_BOT_MOVES_AT_ONCE);
      return this.#viewFor(you);
    };
    const act = async (action: (player: PlayerId) => unknown): Promise<GameView> => {
      if (you === null) throw new GameError("unknown_player", "A spectator cannot act. Join the game first.");
      this.#catchUp(0);
      this.#change(() => action(you));
      return look();
    };
    return {
      view: look,
      watch: (options) => this.#watch(you, options),
      serverTime: this.#options.now,
      addBot: (level) =>
        act((player) => {
          requireHost(game.view().players, player, "add a bot");
          seatBot(game, level, this.#options.random);
        }),
      place: (ships, options) => act((player) => game.execute({ ...options, type: "place", player, ships })),
      rename: (name) => act((player) => game.execute({ type: "rename", player, name })),
      remove: (leaver) => act((player) => game.execute({ type: "remove", player, leaver })),
      setOpen: (open) => act((player) => game.execute({ type: "setOpen", player, open })),
      claimHost: () => act((player) => game.execute({ type: "claimHost", player })),
      start: () => act((player) => game.execute({ type: "start", player })),
      fire: (move) => act((player) => game.execute({ ...move, type: "fire", player })),
      resign: () => act((player) => game.execute({ type: "resign", player })),
      hint: async (target) => hintFor(game.view(you), target),
      scenarioOf: async (player) => toScenario(game.view(you), player),
      review: async (player) => reviewOf(game.view(you), player),
    };
  }

  /** Bots move one at a time as views are asked for, so that they cannot outrun a slow screen. */
  async *#watch(you: PlayerId | null, { signal }: WatchOptions = {}): AsyncGenerator<GameView> {
    let latest = this.#viewFor(you);
    const untold = [latest];
    const notice = (): void => {
      latest = this.#viewFor(you);
      untold.push(latest);
    };
    this.#watchers.add(notice);
    try {
      while (!signal?.aborted) {
        if (untold.length === 0) this.#catchUp(1);
        const view = untold.shift();
        if (view) yield view;
        else await this.#wakeup.sleep(timeLeftIn(latest, this.#options.now()), signal);
      }
    } finally {
      this.#watchers.delete(notice);
    }
  }

  /** Whoever has left sees what a spectator does. */
  #viewFor(you: PlayerId | null): GameView {
    const view = this.#game.view(you);
    return you === null || playerOf(view, you) ? view : this.#game.view();
  }

  #catchUp(mostBotMoves: number): void {
    if (this.#game.execute({ type: "checkClock" }).length > 0) this.#announce();
    for (let moves = 0; moves < mostBotMoves && playBotTurn(this.#game, this.#options.random); moves++) {
      this.#announce();
    }
  }

  #change<T>(action: () => T): T {
    const result = action();
    this.#announce();
    return result;
  }

  #announce(): void {
    for (const notice of this.#watchers) notice();
    this.#wakeup.wake();
  }
}
