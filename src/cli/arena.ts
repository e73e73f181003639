import { availableParallelism } from "node:os";
import { type Batch, type BatchResult, openBatchRunner } from "../arena/batch.ts";
import { kindOfBot } from "../arena/bot-name.ts";
import { builtFile } from "../arena/built-files.ts";
import { FLEET_KINDS, type FleetKind } from "../arena/fleet-kinds.ts";
import { drawHistogram, type Estimate, estimate, median, sum, tally } from "../arena/statistics.ts";
import { runOnThreads } from "../arena/threads.ts";
import { DEFAULT_BOT } from "../bots/levels.ts";
import { settingsFrom } from "../game/settings.ts";
import { counted, grouped } from "../text/counts.ts";
import { printable, printableJson } from "../text/printable.ts";
import { BotLog } from "./bot-log.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "./process-io.ts";
import { ProgressBar } from "./progress.ts";
import { choiceFrom, type RuleFlags } from "./rule-flags.ts";
import { seedFrom } from "./seed.ts";

interface ArenaOptions extends RuleFlags {
  readonly bot?: readonly string[];
  readonly games?: number;
  readonly seed?: string;
  readonly fleets?: FleetKind;
  readonly layouts?: string;
  readonly moveTime: number;
  readonly threads?: number;
  readonly json?: boolean;
}

interface Standing extends Estimate {
  readonly bot: string;
  readonly seed: string;
  /** Absent for uniform fleets, and for those of a file. */
  readonly fleets?: FleetKind;
  /** The fleets stand in for people's, but no person placed them. */
  readonly synthetic?: true;
  readonly games: number;
  readonly median: number;
  readonly msPerMove: number;
  readonly slowestMoveMs: number;
  readonly histogram: Readonly<Record<number, number>>;
  /** Game by game against the first bot, which cancels the luck that they share. */
  readonly difference?: Estimate;
}

const DEFAULT_GAMES = 1000;
const BATCH_SIZE = 20;

export async function arena(options: ArenaOptions, io: ProcessIo): Promise<ExitStatus> {
  const { bot: bots = [DEFAULT_BOT], fleets = "uniform", threads = availableParallelism() } = options;
  bots.forEach(kindOfBot);
  const settings = settingsFrom(choiceFrom(options));
  const seed = seedFrom(options.seed);
  const layouts =
    options.layouts === undefined
      ? undefined
      : await (await import("../arena/layouts-file.ts")).readLayouts(options.layouts, settings);
  const count = layouts
    ? Math.min(layouts.length, options.games ?? layouts.length)
    : (options.games ?? DEFAULT_GAMES);
  const games = Array.from({ length: count }, (_, index) => ({ number: index + 1, fleet: layouts?.[index] }));
  const batchesPerBot = Math.ceil(count / BATCH_SIZE);
  const batches = bots.flatMap((bot) =>
    Array.from(
      { length: batchesPerBot },
      (_, index): Batch => ({
        bot,
        settings,
        seed,
        fleets,
        moveTimeMs: options.moveTime,
        games: games.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
      }),
    ),
  );

  const results = await playAll(batches, threads, io);
  if (!Array.isArray(results)) return results;

  const resultsOf = (index: number): BatchResult[] =>
    results.slice(index * batchesPerBot, (index + 1) * batchesPerBot);
  for (const [index, bot] of bots.entries()) {
    const standing = standingOf(bot, seed, fleets, resultsOf(index), index > 0 ? resultsOf(0) : undefined);
    io.stdout.write(`${options.json ? printableJson(standing) : describe(standing, bots[0] as string)}\n`);
  }
  return EXIT.done;
}

/** Gives the exit status in place of results after a bot's fault, or Ctrl-C. */
async function playAll(
  batches: readonly Batch[],
  threads: number,
  io: ProcessIo,
): Promise<BatchResult[] | ExitStatus> {
  const progress = new ProgressBar(io.stderr, grouped);
  const log = new BotLog(io.stderr);
  const total = sum(batches.map(({ games }) => games.length));
  const botFault = new AbortController();
  const signal = AbortSignal.any([io.interruption(), botFault.signal]);
  const results: BatchResult[] = [];
  let done = 0;

  const onResult = (result: BatchResult, index: number): void => {
    const { moves, log: printed, fault } = result;
    results[index] = result;
    if (printed || fault) progress.clear();
    if (fault) {
      io.stderr.write(`battleship: ${fault.join("\n")}\n`);
      botFault.abort();
      return;
    }
    log.write(printed);
    done += moves.length;
    progress.update(done, total);
  };
  const worker = builtFile("arena-worker");
  await runOnThreads({
    worker,
    openRunner: openBatchRunner,
    jobs: batches,
    threads,
    onResult,
    signal,
  }).finally(() => progress.clear());
  if (botFault.signal.aborted) return EXIT.usage;
  return signal.aborted ? EXIT.interrupted : results;
}

function standingOf(
  bot: string,
  seed: string,
  fleets: FleetKind,
  results: readonly BatchResult[],
  first?: readonly BatchResult[],
): Standing {
  const moves = results.flatMap((result) => result.moves);
  const firstMoves = first?.flatMap((result) => result.moves);
  return {
    bot,
    seed,
    ...(fleets !== "uniform" && { fleets }),
    ...(fleets === "people" && { synthetic: true }),
    games: moves.length,
    ...estimate(moves),
    median: median(moves),
    msPerMove: sum(results.map(({ thinkingMs }) => thinkingMs)) / sum(moves),
    slowestMoveMs: results.reduce((most, { slowestMs }) => Math.max(most, slowestMs), 0),
    histogram: tally(moves),
    difference: firstMoves && estimate(moves.map((count, game) => count - (firstMoves[game] as number))),
  };
}

function describe(standing: Standing, firstBot: string): string {
  const { bot, games, seed, fleets = "uniform", difference, msPerMove, slowestMoveMs } = standing;
  const format = ({ mean, standardError }: Estimate): string =>
    `${mean.toFixed(2)}, standard error ${standardError.toFixed(2)}`;
  return [
    printable(`${bot}: moves to sink ${FLEET_KINDS[fleets]} in ${counted(games, "game")}, seed ${seed}`),
    `  mean ${format(standing)}, median ${standing.median}`,
    ...(difference ? [`  difference from ${printable(firstBot)} ${format(difference)}`] : []),
    `  ${msPerMove.toFixed(3)} ms a move, ${slowestMoveMs.toFixed(0)} ms at worst`,
    ...drawHistogram(standing.histogram),
    "",
  ].join("\n");
}
