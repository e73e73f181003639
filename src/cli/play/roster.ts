import { isMeantAsBot, kindOfBot } from "../../arena/bot-name.ts";
import { BOT_LEVELS, type BotLevel, DEFAULT_BOT, isBotLevel } from "../../bots/levels.ts";
import { GAME_LIMITS } from "../../game/limits.ts";
import { excerpt } from "../../text/printable.ts";

/** A person, a built-in bot, or the user's own bot. `Own` is that bot as it was typed, and later an `OwnBot`. */
export type Entrant<Own = string> =
  { readonly name: string } | { readonly bot: BotLevel } | { readonly own: Own };

/** A command may hold commas, so it runs on to the next `bot`, `exec:` or `you` outside quotes. */
const COMMAND = /^\s*(?:bot:)?exec:(?:"[^"]*"|'[^']*'|.)*?(?=,\s*(?:bot:|exec:|(?:bot|you)\s*(?:,|$))|$)/is;

/** Reads `you,friend,bot:expert`. With `botsOnly`, bots take the people's seats. */
export function parseRoster(text: string, botsOnly: boolean): Entrant[] {
  const roster = entriesIn(text).map((entry): Entrant => {
    const [isBot, bot = DEFAULT_BOT] = /^(?:bot$|(?:bot:|(?=exec:))(.*))/is.exec(entry.trim()) ?? [];
    if (isBot === undefined && !botsOnly) return { name: entry };
    const level = bot.toLowerCase();
    if (isBotLevel(level)) return { bot: level };
    if (isMeantAsBot(bot) && kindOfBot(bot)) return { own: bot };
    const choices = `${BOT_LEVELS.join(", ")}, or give a module's path or exec:COMMAND`;
    throw new Error(`there is no bot ${excerpt(bot)}; choose from ${choices}`);
  });
  if (roster.length >= 2 && roster.length <= GAME_LIMITS.players) return roster;
  const advice = COMMAND.test(text) ? ". Name people before a command, which may hold commas" : "";
  throw new Error(
    `--players takes 2 to ${GAME_LIMITS.players} names, such as you,friend,bot:${DEFAULT_BOT}${advice}`,
  );
}

function entriesIn(text: string): string[] {
  const [first] = COMMAND.exec(text) ?? (text.split(",") as [string]);
  return first === text ? [first] : [first, ...entriesIn(text.slice(first.length + 1))];
}
