import { availableParallelism } from "node:os";
import { kindOfBot } from "../../arena/bot-name.ts";
import { builtFile } from "../../arena/built-files.ts";
import { playerNamesOf } from "../../arena/player-names.ts";
import { runOnThreads } from "../../arena/threads.ts";
import { type GameResult, openReferee, type Terms } from "../../arena/tournament/referee.ts";
import { type Entry, type Fixture, roundRobin } from "../../arena/tournament/schedule.ts";
import { Scoreboard } from "../../arena/tournament/scoreboard.ts";
import { isBotLevel } from "../../bots/levels.ts";
import { settingsFrom } from "../../game/settings.ts";
import { grouped } from "../../text/counts.ts";
import { printable, printableJson } from "../../text/printable.ts";
import { shellWord } from "../../text/shell-word.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { choiceFrom, type RuleFlags } from "../rule-flags.ts";
import { seedFrom } from "../seed.ts";
import { Commentary } from "./commentary.ts";
import { asJson, asText } from "./report.ts";
import { SavedGames } from "./saved-games.ts";

interface TournamentOptions extends RuleFlags {
  readonly bot?: readonly string[];
  readonly games: number;
  readonly moveTime: number;
  readonly seed?: string;
  readonly save?: string;
  readonly threads?: number;
  readonly json?: boolean;
}

const MAX_GAMES = 1_000_000;

export async function tournament(options: TournamentOptions, io: ProcessIo): Promise<ExitStatus> {
  const { bot: bots = [], games, moveTime, seed: givenSeed, save, threads, json, ...rules } = options;
  const fixtures = scheduleFor(bots, games);
  const settings = settingsFrom(choiceFrom(rules));
  const seed = seedFrom(givenSeed);
  const terms: Terms = {
    bots,
    names: playerNamesOf(bots),
    settings,
    seed,
    moveTimeMs: moveTime,
    keepsEvents: save !== undefined,
  };
  const saved = save === undefined ? undefined : await SavedGames.open(save, terms, fixtures.length);

  const scoreboard = new Scoreboard([...bots.keys()]);
  const commentary = new Commentary(io.stderr, bots);
  const tooFewBots = new AbortController();
  const signal = AbortSignal.any([io.interruption(), tooFewBots.signal]);
  const isEntered = (entry: Entry): boolean => scoreboard.entries.includes(entry);
  const scheduled = (): number => gamesAmong(scoreboard.entries.length, games);

  // A bot that cannot start would only lose every game, and skew the others' rates.
  const leaveOut = (entry: Entry, reason: readonly string[]): void => {
    scoreboard.leaveOut(entry);
    const othersPlayOn = scoreboard.entries.length >= 2;
    commentary.tellUnstartable(entry, reason, othersPlayOn);
    if (!othersPlayOn) tooFewBots.abort();
  };
  const onResult = async (result: GameResult, index: number): Promise<void> => {
    const { winner, loser, fault } = result;
    if (fault?.isUnstartable && isEntered(loser)) leaveOut(loser, fault.lines);
    // No game of a bot that is left out counts, even one that another thread had already begun.
    if (!isEntered(winner) || !isEntered(loser)) return;
    scoreboard.record(winner, loser, fault !== undefined);
    commentary.tell(result);
    commentary.showProgress(scoreboard.games, scheduled());
    await saved?.save(index + 1, result);
  };
  try {
    await runOnThreads({
      worker: builtFile("tournament-worker"),
      openRunner: openReferee,
      jobs: fixtures.map((fixture) => ({ terms, fixture })),
      isWanted: ({ fixture }) => fixture.entries.every(isEntered),
      threads: threads ?? availableParallelism(),
      onResult,
      signal,
    });
  } finally {
    commentary.end();
  }
  if (tooFewBots.signal.aborted) return EXIT.usage;

  const leftOut = bots.filter((_, entry) => !isEntered(entry));
  if (scoreboard.games > 0) {
    const results = { terms, scoreboard, scheduled: scheduled(), leftOut };
    const lines = json ? [printableJson(asJson(results))] : asText(results, io.stdout.columns || Infinity);
    io.stdout.write(`${lines.join("\n")}\n`);
  }
  if (saved) io.stderr.write(whereToLook(saved, bots, scoreboard));
  if (signal.aborted) return EXIT.interrupted;
  return leftOut.length > 0 ? EXIT.usage : EXIT.done;
}

/** Suggests a game to replay. A loss of the author's own bot is preferred, since it teaches the most. */
function whereToLook(saved: SavedGames, bots: readonly string[], scoreboard: Scoreboard): string {
  const own = scoreboard.entries.filter((entry) => !isBotLevel(bots[entry] as string));
  const loss = saved.lossOf([...own, ...scoreboard.ranking().reverse()]);
  if (loss === undefined) return "";
  return `The games are in ${printable(saved.folder)}. To study a loss: battleship replay ${printable(shellWord(loss))}\n`;
}

function gamesAmong(botCount: number, gamesPerPair: number): number {
  return (gamesPerPair * botCount * (botCount - 1)) / 2;
}

function scheduleFor(bots: readonly string[], games: number): Fixture[] {
  bots.forEach(kindOfBot);
  if (bots.length < 2)
    throw new Error("a tournament needs two bots or more, as in --bot hunter --bot expert");
  const total = gamesAmong(bots.length, games);
  if (total > MAX_GAMES)
    throw new Error(
      `that makes ${grouped(total)} games, and the most is ${grouped(MAX_GAMES)}. Lower --games`,
    );
  return roundRobin([...bots.keys()], games);
}
