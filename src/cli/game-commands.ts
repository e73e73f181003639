import { type Command, InvalidArgumentError, Option } from "commander";
import { FLEET_KINDS } from "../arena/fleet-kinds.ts";
import { BOT_LEVELS } from "../bots/levels.ts";
import { GAME_LIMITS } from "../game/limits.ts";
import { NOTATIONS, type Notation } from "../game/notation.ts";
import { boardSize, integerBetween, serverUrl } from "./arguments.ts";
import type { PlayOptions } from "./play/play.ts";
import { withRuleFlags } from "./rule-flags.ts";

const BARE_WORDS = new Map<string, Partial<PlayOptions>>([
  ["debug", { debug: true }],
  ["nodebug", { debug: false }],
  ["runbots", { bots: true }],
]);

export function definePlay(program: Command): Command {
  const command = program
    .command("play")
    .description("play against bots and people, here or online")
    .argument("[words...]", "debug, nodebug or runBots, in place of the flags", addBareWord)
    .option(
      "--players <list>",
      `2 to 8 names, or bot:BOT with ${BOT_LEVELS.join(", ")}, a module's path or exec:COMMAND (default: you,bot)`,
    )
    .option("--place", "place your ships by hand")
    .option("--bots", "let bots play each other")
    .option("--debug", "show every fleet")
    .option("--name <name>", "your name, as others see it")
    .option("--server <url>", "create a game on this server", serverUrl)
    .option(
      "--access-code <code>",
      "to create a game on a server that has one (default: BATTLESHIP_ACCESS_CODE)",
    )
    .option("--join <id>", "join, come back to or watch a game on the server")
    .option("--as <bot>", "let a level, a module or exec:COMMAND play your seat on the server")
    .option("--rematch", "with --as: stay, and accept every rematch")
    .addOption(moveTimeOption());
  withRuleFlags(command)
    .option(
      "--seconds-per-turn <number>",
      "a late player loses the turn",
      integerBetween(1, GAME_LIMITS.secondsPerTurn),
    )
    .option("--no-hints", "refuse hints");
  return withBoardOptions(command, "a0");
}

/** Turns a word into the flags that it stands for. */
function addBareWord(word: string, earlier: readonly Partial<PlayOptions>[] = []): Partial<PlayOptions>[] {
  const meaning = BARE_WORDS.get(word.toLowerCase());
  if (!meaning) throw new InvalidArgumentError("Give debug, nodebug or runBots.");
  return [...earlier, meaning];
}

export function defineSolo(program: Command): Command {
  const command = program
    .command("solo")
    .description("sink a hidden fleet, by hand or unattended")
    .argument(
      "[simulation...]",
      `a JSON file, or such as "{'SimulationTimer': 50, 'X': ['A','B'], 'Y': [1,2,3]}"`,
    )
    .option("--quiet", "print only the final count");
  return withBoardOptions(command, "a1");
}

export function defineArena(program: Command): Command {
  const command = program
    .command("arena")
    .description("measure how many shots bots need to sink a fleet")
    .option(
      "--bot <name>",
      `${BOT_LEVELS.join(", ")}, the path of a module, or exec:COMMAND; repeat it to compare (default: expert)`,
      addBots,
    )
    .option("--games <number>", "(default: 1000, or all of --layouts)", integerBetween(1, 10_000_000))
    .option("--seed <text>", "the same seed gives the same layouts and shots")
    .addOption(
      new Option("--fleets <kind>", "how the fleets are drawn; people's are synthetic (default: uniform)")
        .choices(Object.keys(FLEET_KINDS))
        .conflicts("layouts"),
    )
    .option("--layouts <file>", "one fleet per line, as JSON, in place of random ones")
    .addOption(moveTimeOption())
    .option("--threads <number>", "(default: one per core)", integerBetween(1, 256))
    .option("--json", "print one line of JSON per bot");
  return withRuleFlags(command).addOption(sizeOption());
}

/** Splits a list of bots at its commas. An `exec:` takes the rest of the text, since a command may hold commas. */
export function addBots(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...(text.match(/exec:.*|[^,]+/gs) ?? [text])];
}

export function moveTimeOption(): Option {
  return new Option("--move-time <ms>", "how long a module or a program may take over an answer")
    .argParser(integerBetween(1, 86_400_000))
    .default(5000);
}

export function sizeOption(): Option {
  return new Option("--size <cells>", `10, or 12x8; up to ${GAME_LIMITS.side} a side`).argParser(boardSize);
}

function withBoardOptions(command: Command, notation: Notation): Command {
  return command
    .addOption(sizeOption())
    .addOption(
      new Option("--notation <name>", "a1 letters the columns, a0 the rows")
        .choices(NOTATIONS)
        .default(notation),
    )
    .option("--seed <text>", "the same seed and moves give the same game");
}
