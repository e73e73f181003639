import { Readable } from "node:stream";
import { playerNamesOf } from "../../arena/player-names.ts";
import { DEFAULT_BOT } from "../../bots/levels.ts";
import { settingsFrom } from "../../game/settings.ts";
import { printable } from "../../text/printable.ts";
import { BotLog } from "../bot-log.ts";
import { parseGameLink } from "../game-link.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { choiceFrom, type RuleFlags } from "../rule-flags.ts";
import { seedFrom } from "../seed.ts";
import { Quit, Terminal } from "../terminal.ts";
import { playLocally } from "./local.ts";
import { OwnBot, Unstartable } from "./own-bot.ts";
import { parseRoster } from "./roster.ts";

export interface PlayOptions extends RuleFlags {
  readonly players?: string;
  readonly seed?: string;
  readonly place?: boolean;
  readonly bots?: boolean;
  readonly debug?: boolean;
  readonly server?: string;
  readonly accessCode?: string;
  readonly join?: string;
  readonly name?: string;
  readonly as?: string;
  readonly rematch?: boolean;
  readonly moveTime: number;
}

export async function play(
  words: readonly Partial<PlayOptions>[],
  flags: PlayOptions,
  io: ProcessIo,
): Promise<ExitStatus> {
  const options: PlayOptions = Object.assign({}, flags, invitationIn(flags.join), ...words);
  const { players, seed: givenSeed, place, bots = false, debug, moveTime, ...others } = options;
  const { server, accessCode, join, name, as, rematch, ...rules } = others;
  const settings = choiceFrom(rules);
  const entrants = parseRoster(players ?? `${name ?? "You"},bot:${DEFAULT_BOT}`, bots);
  if (join !== undefined && !server) throw new Error("--join needs --server URL");
  if (accessCode !== undefined && !server) throw new Error("--access-code needs --server URL");
  if (server && (bots || debug || givenSeed !== undefined)) {
    throw new Error("--bots, --debug and --seed are for local games: online, the server keeps the secrets");
  }
  if (as !== undefined && !server)
    throw new Error("--as needs --server URL; for a game here, use --players you,bot:BOT");
  if (as !== undefined && place)
    throw new Error("--place is for people: the bot of --as places its own fleet");
  if (rematch && as === undefined)
    throw new Error("--rematch needs --as BOT; a person is asked after each game");

  // On the screen that a person plays at, a bot's chatter would scroll the boards away, and might show its fleet.
  const hasPerson = as === undefined && entrants.some((entrant) => "name" in entrant);
  const log = hasPerson && io.stderr.isTTY ? undefined : new BotLog(io.stderr);
  // An unattended bot leaves the keyboard alone, so that it can run in the background.
  const terminal = new Terminal(as === undefined ? io : { ...io, stdin: Readable.from([]) });
  const opened: OwnBot[] = [];
  const sources = entrants.flatMap((entrant) => ("own" in entrant ? entrant.own : [])).concat(as ?? []);
  const names = playerNamesOf(sources, server ? "public" : "private");
  // The bots are opened in the order of `sources`, so each takes the next name.
  function open(source: string): OwnBot {
    const onLog = (text: string): void => log?.write(text);
    const bot = new OwnBot(terminal, source, { moveTimeMs: moveTime, onLog }, names[opened.length]);
    opened.push(bot);
    return bot;
  }
  const roster = entrants.map((entrant) => ("own" in entrant ? { own: open(entrant.own) } : entrant));
  const standIn = as === undefined ? undefined : open(as);

  try {
    if (server) {
      const { playOnline } = await import("./online.ts");
      const [listed] = roster.flatMap((entrant) =>
        "name" in entrant && entrant.name.toLowerCase() !== "you" ? entrant.name : [undefined],
      );
      const choice = { server, accessCode, join, name: name ?? listed, roster, settings, place, rematch };
      return await playOnline(terminal, io.env, { ...choice, as: standIn });
    }
    const seed = seedFrom(givenSeed);
    const game = playLocally(terminal, { settings: settingsFrom(settings), roster, seed, place, debug });
    if (!(await terminal.run(game))) terminal.say("", "Goodbye.");
    const hasProgram = opened.some(({ contestant }) => contestant.kind === "program");
    const proviso = hasProgram ? ", unless a program uses chance of its own" : "";
    terminal.say(`--seed ${printable(seed)} repeats this game${proviso}.`);
    return EXIT.done;
  } catch (error) {
    if (error instanceof Quit) return standIn ? EXIT.interrupted : EXIT.done;
    if (!(error instanceof Unstartable)) throw error;
    io.stderr.write(`battleship: ${error.message}\n`);
    return EXIT.usage;
  } finally {
    terminal.close();
    await Promise.all(opened.map(({ contestant }) => contestant.close()));
  }
}

function invitationIn(link = ""): Partial<PlayOptions> {
  const game = parseGameLink(link);
  return game ? { server: game.server, join: game.id } : {};
}
