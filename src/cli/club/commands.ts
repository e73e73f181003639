import { type Command, InvalidArgumentError, Option } from "commander";
import { BOT_LEVELS, type BotLevel, isBotLevel } from "../../bots/levels.ts";
import { GAME_LIMITS } from "../../game/limits.ts";
import { NOTATIONS } from "../../game/notation.ts";
import { CLUB_LIMITS } from "../../protocol/club-wire.ts";
import { API_LIMITS } from "../../protocol/limits.ts";
import { integerBetween, listOf, serverUrl, sizeUpTo } from "../arguments.ts";
import { moveTimeOption } from "../game-commands.ts";
import { withRuleFlags } from "../rule-flags.ts";

export function defineClub(program: Command): Record<"create" | "enter" | "show" | "exportClub", Command> {
  const club = program.command("club").description("run a lasting contest for people and their bots");
  return {
    create: defineCreate(club),
    enter: defineEnter(club),
    show: defineShow(club),
    exportClub: defineExport(club),
  };
}

function defineCreate(club: Command): Command {
  const { least, most, usual } = CLUB_LIMITS.gamesPerPair;
  const command = club
    .command("create")
    .description("found a club, and print its links")
    .argument("<name>")
    .requiredOption("--server <url>", "the server that keeps the club", serverUrl)
    .option("--access-code <code>", "for a server that has one (default: BATTLESHIP_ACCESS_CODE)")
    .option(
      "--games-per-pair <number>",
      `how many of a pair's first games count (default: ${usual})`,
      integerBetween(least, most),
    )
    .option("--ends <when>", "no game starts after this: a span such as 45m, or 2030-05-17T18:00+02:00")
    .option("--bots <levels>", "the built-in members, or none (default: hunter,expert)", levels)
    .option("--json", "print the id, the link and the organiser's token as JSON");
  return withRuleFlags(command)
    .option("--size <cells>", `10, or 12x8; up to ${API_LIMITS.side} a side`, sizeUpTo(API_LIMITS.side))
    .addOption(new Option("--notation <name>", "a1 letters the columns, a0 the rows").choices(NOTATIONS))
    .option(
      "--seconds-per-turn <number>",
      `a late player loses the turn (default: ${CLUB_LIMITS.usualSecondsPerTurn})`,
      integerBetween(1, GAME_LIMITS.secondsPerTurn),
    );
}

function defineEnter(club: Command): Command {
  return club
    .command("enter")
    .description("let a bot play the games that are due, and wait for more until the club ends")
    .argument("<link>", "the club's link")
    .requiredOption("--name <name>", "the bot's name in the table")
    .requiredOption("--as <bot>", `${BOT_LEVELS.join(", ")}, the path of a module, or exec:COMMAND`)
    .option("--until-done", "end once no game is due against a bot that is there")
    .option("--fresh", "for a changed bot: drop its results and play again, while the club is open")
    .option("--token <token>", "come back with a new token from the organiser")
    .addOption(moveTimeOption());
}

function defineShow(club: Command): Command {
  return club
    .command("show")
    .description("print a club's table")
    .argument("<link>", "the club's link")
    .option("--json", "print the whole club as one JSON object")
    .addOption(new Option("--csv", "print the table for a spreadsheet").conflicts("json"));
}

function defineExport(club: Command): Command {
  return club
    .command("export")
    .description("save a club's table as CSV, and each game that counts as a file for replay")
    .argument("<link>", "the club's link")
    .requiredOption("--out <folder>", "where to put them; no file there is replaced");
}

function levels(text: string): BotLevel[] {
  const names = text === "none" ? [] : listOf(String)(text);
  if (names.every(isBotLevel)) return names;
  throw new InvalidArgumentError(`Give none, or any of ${BOT_LEVELS.join(", ")}.`);
}
