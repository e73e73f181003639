import type { Contestant } from "./contestant.ts";
import { openContestant } from "./open-contestant.ts";

/** Of all that one thread's bots print, only so many characters are passed on. */
const MAX_LOG_CHARACTERS = 100_000;

/** One thread's contestants, kept from job to job so that one process plays many games. */
export class Contestants {
  readonly #open = new Map<string, Contestant>();
  #isClosed = false;
  #log = "";
  #logRoom = MAX_LOG_CHARACTERS;

  /** A bot that is entered twice has a process for each `entry`. */
  get(bot: string, moveTimeMs: number, entry = 0): Contestant {
    // A job that was cut short must start nothing new.
    if (this.#isClosed) throw new Error("The contestants have been closed");
    const key = `${entry} ${bot}`;
    const onLog = (text: string): void => {
      this.#log += text.slice(0, this.#logRoom);
      this.#logRoom = Math.max(0, this.#logRoom - text.length);
    };
    const contestant = this.#open.get(key) ?? openContestant(bot, { moveTimeMs, onLog });
    this.#open.set(key, contestant);
    return contestant;
  }

  /** What the bots have printed since the last call. */
  takeLog(): string {
    const log = this.#log;
    this.#log = "";
    return log;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#open.values()].map((contestant) => contestant.close()));
  }
}
