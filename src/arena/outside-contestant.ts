import { fileURLToPath } from "node:url";
import type { Move, Placement } from "../game/commands.ts";
import type { GameView } from "../game/view.ts";
import { Child } from "../system/child.ts";
import { MOVE, PLACE, type Question } from "./answers.ts";
import { BotFault } from "./bot-fault.ts";
import { adviceOnSilentCommand, commandOf } from "./bot-name.ts";
import { builtFile } from "./built-files.ts";
import type { Contestant, ContestantOptions } from "./contestant.ts";
import { Conversation } from "./conversation.ts";

const LATE_ADVICE = {
  module: "Look for a loop that never ends",
  program: "The usual cause is a missing flush of standard output, as with print(..., flush=True) in Python",
};

/** A program, or a module in a host program of ours. Only a process can be stopped in the middle of a loop. */
export class OutsideContestant implements Contestant {
  readonly kind: "module" | "program";
  readonly #bot: string;
  readonly #options: ContestantOptions;
  #current: Conversation | undefined;
  #isClosed = false;
  #hasAnswered = false;
  /** The process has been told of a game's end, and has been asked nothing since. */
  #isBetweenGames = false;

  constructor(bot: string, kind: "module" | "program", options: ContestantOptions) {
    this.kind = kind;
    this.#bot = bot;
    this.#options = options;
  }

  async beginGame(seed: string): Promise<void> {
    const conversation = !this.#current || this.#current.isOver ? this.#start() : this.#current;
    if (this.kind === "program") return;
    try {
      const { thrown } = JSON.parse(
        await conversation.ask({ type: "begin", seed }, this.#options.moveTimeMs),
      );
      if (thrown) throw await conversation.stopWithFault("crash", thrown, "");
    } catch (error) {
      throw this.#unstartableIfNeverAnswered(error);
    }
  }

  /** Starts it ahead of a game. A program cannot be asked anything yet, so it is only watched for that long. */
  async checkStart(ms: number): Promise<void> {
    await this.beginGame("");
    if (this.kind === "program") await this.#current?.requireRunningFor(ms);
  }

  place(view: GameView): Promise<readonly Placement[] | "random"> {
    return this.#ask(PLACE, view);
  }

  move(view: GameView): Promise<Move> {
    return this.#ask(MOVE, view);
  }

  endGame(view: GameView): void {
    if (this.kind !== "program" || this.#current?.isOver) return;
    this.#current?.tell({ type: "over", game: view });
    this.#isBetweenGames = true;
  }

  blame(reason: string): BotFault {
    return this.#current?.blame("illegal", reason) ?? new BotFault("illegal", reason);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#current?.close();
  }

  #start(): Conversation {
    // A game that was cut short must start no process that nobody would close.
    if (this.#isClosed) throw new Error("The contestant has been closed");
    this.#isBetweenGames = false;
    const isModule = this.kind === "module";
    const child = isModule
      ? new Child([process.execPath, fileURLToPath(builtFile("module-host")), this.#bot], {
          hasChannel: true,
        })
      : new Child(commandOf(this.#bot));
    // A module answers on a channel of its own, and so may print what it likes.
    for (const log of isModule ? [child.stdout, child.stderr] : [child.stderr])
      log.setEncoding("utf8").on("data", (text: string) => this.#options.onLog?.(text));
    this.#current = new Conversation(child, isModule ? child.channel : child.stdout, {
      whenLate: LATE_ADVICE[this.kind],
      whenSilent: isModule ? undefined : adviceOnSilentCommand(commandOf(this.#bot)),
    });
    return this.#current;
  }

  async #ask<Answer>(question: Question<Answer>, game: GameView): Promise<Answer> {
    const mayHaveExited = this.#isBetweenGames;
    this.#isBetweenGames = false;
    try {
      const answer = await this.#askOnce(question, game);
      this.#hasAnswered = true;
      return answer;
    } catch (error) {
      if (!(mayHaveExited && error instanceof BotFault && error.kind === "crash"))
        throw this.#unstartableIfNeverAnswered(error);
      // A program may exit after `over`, and may be slow to do so. We find out only when it exits without
      // answering the next question, so it is started again and asked once more.
      this.#start();
      return this.#ask(question, game);
    }
  }

  /** A bot that has never answered is set up wrongly. Ranking it would say nothing about its play. */
  #unstartableIfNeverAnswered(error: unknown): unknown {
    if (this.#hasAnswered || !(error instanceof BotFault)) return error;
    return new BotFault("unstartable", error.message, error.traces);
  }

  async #askOnce<Answer>({ type, expected, read }: Question<Answer>, game: GameView): Promise<Answer> {
    const conversation = this.#current;
    if (!conversation) throw new Error("A contestant was asked before its game began");
    const value = jsonIn(await conversation.ask({ type, game }, this.#options.moveTimeMs));
    const answer = read(value);
    if (answer !== undefined) return answer;

    if (this.kind === "program") {
      const advice = value === undefined ? ". Print all else to standard error" : "";
      throw await conversation.stopWithFault(
        "malformed",
        `it must answer ${type} with one line of JSON, ${expected}${advice}`,
      );
    }
    const { thrown } = Object(value);
    throw await (typeof thrown === "string"
      ? conversation.stopWithFault("crash", thrown, "")
      : conversation.stopWithFault("malformed", `it must return ${expected}`));
  }
}

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}
