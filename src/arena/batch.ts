import { setImmediate as yieldToEvents } from "node:timers/promises";
import { Trial } from "../bots/trial.ts";
import { Random } from "../engine/random.ts";
import type { Ship } from "../engine/ship.ts";
import { frozenCopy } from "../game/frozen.ts";
import type { Settings } from "../game/settings.ts";
import { atMoveOfGame } from "./bot-fault.ts";
import { type Contestant, faultOf, MOVES_BETWEEN_PAUSES } from "./contestant.ts";
import { Contestants } from "./contestants.ts";
import type { FleetKind } from "./fleet-kinds.ts";
import { fleetsOfKind } from "./fleets.ts";
import type { Runner } from "./threads.ts";

/** Some games of one bot. Each depends only on the seed and its number, so threads and other bots change no result. */
export interface Batch {
  readonly bot: string;
  readonly settings: Settings;
  readonly seed: string;
  readonly moveTimeMs: number;
  /** How to draw a fleet for a game that has none. */
  readonly fleets: FleetKind;
  readonly games: readonly { readonly number: number; readonly fleet?: readonly Ship[] }[];
}

export interface BatchResult {
  /** How many moves each game took. */
  readonly moves: number[];
  thinkingMs: number;
  slowestMs: number;
  /** The start of what the bot printed. */
  log: string;
  /** Lines that tell why the batch stopped early, if it did. */
  fault?: readonly string[];
}

export function openBatchRunner(): Runner<Batch, BatchResult> {
  const contestants = new Contestants();
  const closing = new AbortController();
  return {
    async run(batch) {
      const result: BatchResult = { moves: [], thinkingMs: 0, slowestMs: 0, log: "" };
      await playBatch(batch, contestants.get(batch.bot, batch.moveTimeMs), result, closing.signal);
      return { ...result, log: contestants.takeLog() };
    },
    close() {
      closing.abort();
      return contestants.close();
    },
  };
}

async function playBatch(
  batch: Batch,
  contestant: Contestant,
  result: BatchResult,
  signal: AbortSignal,
): Promise<void> {
  const { bot, seed, games } = batch;
  // Frozen once, the settings are shared by all the games, and so is what the bots work out from them.
  const settings = frozenCopy(batch.settings);
  const drawFleet = fleetsOfKind(batch.fleets, settings);
  for (const { number, fleet = drawFleet(Random.seeded(`${seed} fleet ${number}`)) } of games) {
    const trial = new Trial(settings, fleet);
    let moves = 0;
    try {
      await contestant.beginGame(`${seed} shots ${number}`);
      // Nobody fires at this fleet, but the question tells a program that a new game has begun.
      trial.start(contestant.kind === "program" ? await contestant.place(trial.view) : "random");
      while (!trial.isOver) {
        if (++moves % MOVES_BETWEEN_PAUSES === 0) await yieldToEvents(undefined, { signal });
        const { view } = trial;
        const start = performance.now();
        const move = await contestant.move(view);
        const ms = performance.now() - start;
        result.thinkingMs += ms;
        result.slowestMs = Math.max(result.slowestMs, ms);
        trial.fire(move);
      }
    } catch (error) {
      result.fault = faultOf(contestant, error).describe(bot, atMoveOfGame(moves, number));
      return;
    }
    contestant.endGame(trial.view);
    result.moves.push(moves);
  }
}
