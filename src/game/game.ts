import type { ChanceAndClock, Command, PlayerId } from "./commands.ts";
import { decide } from "./decide.ts";
import type { Departure } from "./departures.ts";
import type { GameEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { Settings } from "./settings.ts";
import { type GameState, holdsSeat, initialState } from "./state.ts";
import { type GameView, type PlayerView, viewOf } from "./view.ts";

/** What a game needs besides its settings. */
export interface GameOptions extends ChanceAndClock {
  readonly id?: string;
  /** The `events` of an earlier game with the same settings, to go on from. */
  readonly history?: readonly GameEvent[];
}

/**
 * An event of these types replaces the player's previous one of that type, so shuffling or renaming cannot grow the
 * history.
 */
const SUPERSEDING = new Set<GameEvent["type"]>([
  "placed",
  "ratingSet",
  "renamed",
  "openChanged",
  "hostClaimed",
  "hostStayed",
  "hostChanged",
]);

/** One game: the single authority on its rules, for play in a terminal and online alike. */
export class Game {
  readonly id: string;
  readonly #state: GameState;
  readonly #chanceAndClock: ChanceAndClock;
  #events: GameEvent[] = [];

  constructor(settings: Settings, { id = "local", history = [], ...chanceAndClock }: GameOptions) {
    this.id = id;
    this.#state = initialState(settings);
    this.#chanceAndClock = chanceAndClock;
    for (const event of history) this.#apply(event);
  }

  get settings(): Settings {
    return this.#state.settings;
  }

  /** With the settings, all that is needed to restore the game. They hold every fleet. */
  get events(): readonly GameEvent[] {
    return this.#events;
  }

  /**
   * Who is to move. It is cheaper than a view. `bot` is set only for a built-in bot, whose move the caller must make.
   */
  get mover(): Pick<PlayerView, "id" | "bot"> | null {
    const player = this.#state.turn?.player;
    return player ? { id: player.id, bot: holdsSeat(player) ? null : player.bot } : null;
  }

  /** Returns what happened; or throws `GameError`, and then nothing has. */
  execute(command: Command): readonly GameEvent[] {
    const events = decide(this.#state, command, this.#chanceAndClock);
    for (const event of events) this.#apply(event);
    return events;
  }

  /**
   * Seats a player, and returns their id. Players with an `order` are seated in that order, ahead of all others, and
   * may join a locked lobby once.
   */
  join(name: string, bot?: string, order?: number): PlayerId {
    return (this.execute({ type: "join", name, bot, order })[0] as GameEvent).player;
  }

  /** How a freed seat ended, if that was recorded. */
  departureOf(player: PlayerId): Departure | undefined {
    return this.#state.departures.get(player);
  }

  /** A snapshot of what that player may know. Null gives a spectator's view. */
  view(player: PlayerId | null = null): GameView {
    return viewOf(this.id, this.#state, player);
  }

  #apply(event: GameEvent): void {
    evolve(this.#state, event);
    if (SUPERSEDING.has(event.type)) {
      this.#events = this.#events.filter(
        ({ type, player }) => type !== event.type || player !== event.player,
      );
    }
    this.#events.push(event);
  }
}
