import type { FaultKind } from "../../arena/bot-fault.ts";
import { type Contestant, type ContestantOptions, faultOf } from "../../arena/contestant.ts";
import { openContestant } from "../../arena/open-contestant.ts";
import { OutsideContestant } from "../../arena/outside-contestant.ts";
import { readableNameOf } from "../../arena/player-names.ts";
import type { GameClient } from "../../client/game-client.ts";
import type { PlayerId } from "../../game/commands.ts";
import { GameError } from "../../game/game-error.ts";
import { movesIn } from "../../game/moves.ts";
import { type GameView, playerOf, targetsOf } from "../../game/view.ts";
import type { Terminal } from "../terminal.ts";
import { send } from "./table.ts";

/** Long enough for an interpreter to find that its script is missing. */
const FALSE_START_MS = 700;

/** A bot that cannot play at all. The message may have several lines, and is safe to print. */
export class Unstartable extends Error {}

/** A bot that this command runs, in one game after another. It sees only what its seat's client gives. */
export class OwnBot {
  /** As it was typed. */
  readonly source: string;
  readonly name: string;
  readonly contestant: Contestant;
  /** Its seat in the present game, from `sit` on. */
  id!: PlayerId;
  client!: GameClient;
  /** What went wrong in the present game, with a report that is safe to print. */
  fault: { readonly kind: FaultKind; readonly report: string } | undefined;
  readonly #terminal: Terminal;
  #hasResigned = false;
  #lastTurn = 0;

  constructor(terminal: Terminal, source: string, options: ContestantOptions, name = readableNameOf(source)) {
    this.#terminal = terminal;
    this.source = source;
    this.contestant = openContestant(source, options);
    this.name = name;
  }

  /** Finds a mistyped command before other players have to see it. */
  async requireStart(): Promise<void> {
    if (!(this.contestant instanceof OutsideContestant)) return;
    try {
      await this.#terminal.waitFor(this.contestant.checkStart(FALSE_START_MS));
    } catch (error) {
      throw new Unstartable(this.#noteFault(error, "at its start"));
    }
  }

  /** Begins a game, and places the bot's fleet if that is still to do. Passing a `known` view saves a request. */
  async sit(client: GameClient, seed: string, known?: GameView): Promise<void> {
    const view = known ?? (await client.view());
    this.client = client;
    this.id = view.you as PlayerId;
    this.fault = undefined;
    this.#hasResigned = false;
    this.#lastTurn = 0;
    const isPlacing = playerOf(view, this.id)?.ready === false;
    try {
      await this.#terminal.waitFor(this.contestant.beginGame(seed));
      if (!isPlacing) return;
      const ships = await this.#terminal.waitFor(this.contestant.place(view));
      await send(this.#terminal, () => client.place(ships));
    } catch (error) {
      this.#noteFault(error, isPlacing ? "to place its fleet" : "at its start");
    }
  }

  /** Throws if the bot has failed without ever answering, since it would do so in every game. */
  requireAble(): void {
    if (this.fault?.kind === "unstartable") throw new Unstartable(this.fault.report);
  }

  /** A bot that has failed resigns at once, or as soon as the game has started. */
  get mustResign(): boolean {
    return this.fault !== undefined && !this.#hasResigned;
  }

  /** Resigns if it must, or else makes the move that is due in the table's view. */
  async act(shown: GameView): Promise<void> {
    // A view from before the bot's last move may still arrive after it.
    if (!this.fault && shown.turnNumber > this.#lastTurn) await this.#move(await this.#ownView(shown));
    if (!this.mustResign) return;
    this.#hasResigned = true;
    // If the bot cannot start, the command ends with its report, so that is not printed here too.
    if (this.fault?.kind !== "unstartable")
      this.#terminal.say(`${this.fault?.report}`, "It forfeits this game.");
    await send(this.#terminal, () => this.client.resign());
  }

  async tellEnd(shown: GameView): Promise<void> {
    this.contestant.endGame(await this.#ownView(shown));
  }

  async #move(view: GameView): Promise<void> {
    const { turn, turnNumber } = view;
    if (turn !== this.id) return;
    try {
      const move = await this.#terminal.waitFor(this.contestant.move(view));
      await send(this.#terminal, () => this.client.fire({ ...move, turnNumber }));
      this.#lastTurn = turnNumber;
    } catch (error) {
      // A move is not the bot's fault if an opponent resigned while it thought. It is asked again.
      if (error instanceof GameError && targetsOf(await this.#ownView()).length < targetsOf(view).length)
        return;
      const moves = movesIn(view.shots).filter(([{ by }]) => by === this.id);
      this.#noteFault(error, `at move ${moves.length + 1}`);
    }
  }

  #noteFault(error: unknown, where: string): string {
    const fault = faultOf(this.contestant, error);
    this.fault = { kind: fault.kind, report: fault.describe(this.source, where).join("\n") };
    return this.fault.report;
  }

  async #ownView(shown?: GameView): Promise<GameView> {
    return shown?.you === this.id
      ? shown
      : ((await send(this.#terminal, () => this.client.view())) as GameView);
  }
}

/** The bot that acts next. One that must resign does so at once, whoever's turn it is. */
export function botToAct(bots: readonly OwnBot[], mover: PlayerId | null): OwnBot | undefined {
  return bots.find(({ mustResign }) => mustResign) ?? bots.find(({ id }) => id === mover);
}
