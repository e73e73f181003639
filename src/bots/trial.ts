import { randomFleet } from "../engine/placement.ts";
import { Random } from "../engine/random.ts";
import type { Ship } from "../engine/ship.ts";
import type { Move, Placement } from "../game/commands.ts";
import { decide } from "../game/decide.ts";
import type { GameEvent } from "../game/events.ts";
import { evolve } from "../game/evolve.ts";
import { legalFleet } from "../game/fleet.ts";
import type { Settings } from "../game/settings.ts";
import { type GameState, initialState } from "../game/state.ts";
import { type GameView, viewOf } from "../game/view.ts";

const [SHOOTER, TARGET] = ["p1", "p2"];
const TURN: GameEvent = { type: "turnBegan", player: SHOOTER, extra: false, deadline: null };

/** A game under the real rules, against an opponent who never fires. */
export class Trial {
  readonly #state: GameState;
  // The shooter's own ships are in its view, so they must not be the ones that it is looking for.
  readonly #random = Random.seeded("own");

  constructor(settings: Settings, fleet: readonly Ship[]) {
    this.#state = initialState(settings);
    for (const player of [SHOOTER, TARGET])
      evolve(this.#state, { type: "joined", player, name: player, bot: null });
    evolve(this.#state, { type: "placed", player: TARGET, ships: fleet });
  }

  get view(): GameView {
    return viewOf("arena", this.#state, SHOOTER);
  }

  get isOver(): boolean {
    return this.#state.winner !== null;
  }

  start(own: readonly Placement[] | "random"): void {
    const { settings } = this.#state;
    const ships = own === "random" ? randomFleet(settings, this.#random) : legalFleet(settings, own);
    evolve(this.#state, { type: "placed", player: SHOOTER, ships });
    evolve(this.#state, TURN);
  }

  fire(move: Move): void {
    const command = { ...move, type: "fire", player: SHOOTER } as const;
    const [fired, next] = decide(this.#state, command, { random: this.#random });
    evolve(this.#state, fired as GameEvent);
    evolve(this.#state, next?.type === "won" ? next : TURN);
  }
}
