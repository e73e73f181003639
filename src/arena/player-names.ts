import { existsSync } from "node:fs";
import { basename, dirname, resolve, sep } from "node:path";
import { isBotLevel, nameOfLevel } from "../bots/levels.ts";
import { GAME_LIMITS } from "../game/limits.ts";
import { distinctName, isFitName } from "../game/names.ts";
import { isFolder } from "../system/files.ts";
import { interpreterFor } from "../system/interpreters.ts";
import { commandOf, isProgram } from "./bot-name.ts";

/** A longer word in a command may well be a key or a token, so no name shows it. */
const MAX_SHOWN_WORD_LENGTH = 15;

interface NamedBot {
  /** As it was typed. */
  readonly bot: string;
  readonly name: string;
}

/** A player's name for the bot, such as `bot.py`. Others see it, so it holds no folder, flag or variable. */
export function readableNameOf(bot: string): string {
  if (isBotLevel(bot)) return nameOfLevel(bot);
  const words = plainWordsIn(bot);
  const [word = ""] = [
    ...words.filter(interpreterFor),
    ...words.filter((word) => word.startsWith("./")),
    ...words,
  ];
  return fitted(basename(word)) ?? "Program";
}

/**
 * Names for bots that play together. Bots that would share a name are told apart by the folders in which they differ
 * (`red/bot.py`), then by the words in which their commands differ (`bot.py 3`), and last by a number (`bot.py #2`).
 * Names that are `public` go to a server. They never show a command's arguments, which may be secrets.
 */
export function playerNamesOf(bots: readonly string[], audience: "private" | "public" = "private"): string[] {
  let entrants = bots.map((bot) => ({ bot, name: readableNameOf(bot) }));
  entrants = renameNamesakes(entrants, withOwnFolders);
  if (audience === "private") entrants = renameNamesakes(entrants, withOwnWords);
  entrants = renameNamesakes(entrants, withNumber);

  // Two of one level are numbered here, as any game would number them.
  const players: { name: string }[] = [];
  for (const { name } of entrants) players.push({ name: distinctName(name, players) });
  return players.map(({ name }) => name);
}

/** Renames each module or program that shares its name. Its `namesakes` include itself. */
function renameNamesakes(
  entrants: readonly NamedBot[],
  rename: (entrant: NamedBot, namesakes: readonly NamedBot[]) => string,
): NamedBot[] {
  return entrants.map((entrant) => {
    const namesakes = entrants.filter(({ name }) => name.toLowerCase() === entrant.name.toLowerCase());
    if (namesakes.length === 1 || isBotLevel(entrant.bot)) return entrant;
    return { ...entrant, name: rename(entrant, namesakes) };
  });
}

function withOwnFolders({ bot, name }: NamedBot, namesakes: readonly NamedBot[]): string {
  const allFolders = namesakes.map((other) => foldersOf(other.bot));
  return fitted([...notInAll(foldersOf(bot), allFolders), name].join("/")) ?? name;
}

function withOwnWords({ bot, name }: NamedBot, namesakes: readonly NamedBot[]): string {
  const commands = namesakes.map((other) => wordsIn(other.bot));
  const shown = differingWords(wordsIn(bot), commands)
    .map((word) => (existsSync(word) ? basename(word) : word))
    .filter((word) => basename(word) !== readableNameOf(bot) && word.length <= MAX_SHOWN_WORD_LENGTH);
  // A name is not cut to fit here, since 100 cut to 10 would name another bot.
  const longer = [name, ...shown].join(" ").trim();
  return isFitName(longer) ? longer : name;
}

/** The `#` keeps the number from being read as an argument. */
function withNumber(entrant: NamedBot, namesakes: readonly NamedBot[]): string {
  const suffix = ` #${namesakes.indexOf(entrant) + 1}`;
  return [...entrant.name].slice(0, GAME_LIMITS.nameLength - suffix.length).join("") + suffix;
}

/** Commands of one length are compared word by word, so that `2 3` differs from `3 2`. */
function differingWords(words: readonly string[], commands: readonly string[][]): string[] {
  if (commands.some(({ length }) => length !== words.length)) return notInAll(words, commands);
  return words.filter((word, index) => commands.some((command) => command[index] !== word));
}

function notInAll(items: readonly string[], lists: readonly string[][]): string[] {
  return items.filter((item) => !lists.every((list) => list.includes(item)));
}

/** The folders on the way to each path that the bot names. */
function foldersOf(bot: string): string[] {
  const paths = isBotLevel(bot) ? [] : plainWordsIn(bot).filter((word) => existsSync(word));
  const folders = paths.map((path) => resolve(isFolder(path) ? path : dirname(path)));
  return [...new Set(folders.flatMap((folder) => folder.split(sep)))].filter(Boolean);
}

/** The words that are neither flags nor variables. */
function plainWordsIn(bot: string): string[] {
  return isProgram(bot) ? wordsIn(bot).filter((word) => !/^-|=/.test(word)) : [bot];
}

function wordsIn(bot: string): string[] {
  if (!isProgram(bot)) return [bot];
  const words = commandOf(bot).match(/(?:"[^"]*"|'[^']*'|[^\s;&])+/g) ?? [];
  return words.map((word) => word.replace(/["']/g, ""));
}

function fitted(text: string): string | undefined {
  const name = [...text].slice(0, GAME_LIMITS.nameLength).join("");
  return isFitName(name) ? name : undefined;
}
