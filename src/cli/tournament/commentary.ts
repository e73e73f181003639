import type { GameResult } from "../../arena/tournament/referee.ts";
import type { Entry } from "../../arena/tournament/schedule.ts";
import { grouped } from "../../text/counts.ts";
import { printable } from "../../text/printable.ts";
import { BotLog } from "../bot-log.ts";
import type { Output } from "../process-io.ts";
import { ProgressBar } from "../progress.ts";

/** A bot that fails in every game would otherwise bury the standings. */
const MAX_FAULTS_SHOWN_PER_BOT = 3;

/** Tells how a tournament goes while it runs: its progress, forfeits, and what bots print. */
export class Commentary {
  readonly #output: Output;
  readonly #bots: readonly string[];
  readonly #progress: ProgressBar;
  readonly #log: BotLog;
  readonly #faults = new Map<Entry, number>();

  constructor(output: Output, bots: readonly string[]) {
    this.#output = output;
    this.#bots = bots;
    this.#progress = new ProgressBar(output, grouped);
    this.#log = new BotLog(output);
  }

  tell({ loser, fault, log }: GameResult): void {
    if (log || fault) this.#progress.clear();
    // A fault quotes the end of the log itself.
    if (fault) this.#tellFault(loser, fault.lines);
    else this.#log.write(log);
  }

  /** Says why a bot cannot start, and whether the others play on without it. */
  tellUnstartable(entry: Entry, lines: readonly string[], othersPlayOn: boolean): void {
    this.#progress.clear();
    this.#output.write(`${lines.join("\n")}\n`);
    if (!othersPlayOn) return;
    const bot = printable(this.#bots[entry] as string);
    this.#output.write(`${bot} cannot start, so it is left out. The others play on.\n`);
  }

  showProgress(played: number, scheduled: number): void {
    this.#progress.update(played, scheduled);
  }

  end(): void {
    this.#progress.clear();
  }

  #tellFault(entry: Entry, lines: readonly string[]): void {
    const count = (this.#faults.get(entry) ?? 0) + 1;
    this.#faults.set(entry, count);
    if (count <= MAX_FAULTS_SHOWN_PER_BOT) this.#output.write(`${lines.join("\n")}\n`);
    if (count !== MAX_FAULTS_SHOWN_PER_BOT + 1) return;
    const bot = printable(this.#bots[entry] as string);
    this.#output.write(
      `${bot} forfeits more games. They are only counted; --save keeps each one's reason.\n`,
    );
  }
}
