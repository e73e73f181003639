import { Readable } from "node:stream";
import { BattleshipClient } from "../../client/client.ts";
import type { ClubLink } from "../../client/club-link.ts";
import type { JoinedClub } from "../../client/remote-club.ts";
import { checkedName } from "../../game/names.ts";
import { isRefusal } from "../../protocol/api-error.ts";
import { leanFetch } from "../../system/lean-fetch.ts";
import { printable } from "../../text/printable.ts";
import { BotLog } from "../bot-log.ts";
import { explained } from "../first-contact.ts";
import { OwnBot, Unstartable } from "../play/own-bot.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { untilAnswered } from "../requests.ts";
import { Quit, Terminal } from "../terminal.ts";
import { linkFrom } from "./link-argument.ts";
import { explainDeadToken, join, returnAsSaved, returnWith } from "./membership.ts";
import { MAX_FAULTS_IN_A_ROW, playGames } from "./play-games.ts";
import { SavedMembership } from "./saved-membership.ts";
import { describeEnding } from "./show.ts";

interface EnterOptions {
  readonly name: string;
  readonly as: string;
  readonly untilDone?: boolean;
  readonly fresh?: boolean;
  readonly token?: string;
  readonly moveTime: number;
}

const FAREWELL_MS = 2000;

export async function enter(text: string, options: EnterOptions, io: ProcessIo): Promise<ExitStatus> {
  const link = linkFrom(text);
  const name = checkedName(options.name);
  const log = new BotLog(io.stderr);
  // An unattended bot leaves the keyboard alone, so that it can run in the background.
  const terminal = new Terminal({ ...io, stdin: Readable.from([]) });
  const bot = new OwnBot(terminal, options.as, {
    moveTimeMs: options.moveTime,
    onLog: (piece) => log.write(piece),
  });
  let joined: JoinedClub | undefined;
  try {
    await bot.requireStart();
    joined = await admit(terminal, io.env, { ...link, token: options.token?.trim() ?? link.token }, name);
    const { club, view } = joined;
    terminal.say(printable(`${name} has entered ${view.name}: ${club.link}`));
    terminal.say(...describeEnding(view, Date.now()).map(printable));
    if (options.fresh) await startAfresh(terminal, joined, name);
    if (await playGames(terminal, { ...joined, server: link.server, bot }, options.untilDone))
      return EXIT.done;
    io.stderr.write(`battleship: stopped, since the bot failed in ${MAX_FAULTS_IN_A_ROW} games in a row\n`);
    return EXIT.refused;
  } catch (error) {
    if (error instanceof Quit) {
      if (joined) await withdraw(link.server, joined);
      terminal.say("", "Stopped. The same command carries on, without --fresh.");
      return EXIT.interrupted;
    }
    if (joined && isRefusal(error, "wrong_token")) throw await explainDeadToken(link, joined.member, name);
    if (!(error instanceof Unstartable)) throw explained(error, link.server, "club");
    io.stderr.write(`battleship: ${error.message}\n`);
    return EXIT.usage;
  } finally {
    await bot.contestant.close();
  }
}

async function admit(
  terminal: Terminal,
  env: ProcessIo["env"],
  link: ClubLink,
  name: string,
): Promise<JoinedClub> {
  const client = new BattleshipClient(link.server, {
    program: true,
    fetch: leanFetch,
    signal: terminal.signal,
  });
  const applicant = { client, id: link.id, name, saved: new SavedMembership(env, link, name) };
  const given = link.token ? await returnWith(applicant, link.token) : undefined;
  return given ?? (await returnAsSaved(terminal, applicant)) ?? join(applicant);
}

/** A refusal ends the command. Otherwise the changed bot's results would be mixed with the old one's. */
async function startAfresh(terminal: Terminal, { club, member }: JoinedClub, name: string): Promise<void> {
  try {
    const { standings } = await untilAnswered(terminal, () => club.startAfresh(member));
    const version = standings.find(({ id }) => id === member)?.version;
    terminal.say(
      printable(`Its earlier results have left the table, where it now shows as version ${version}.`),
    );
  } catch (error) {
    if (!isRefusal(error, "not_organiser")) throw error;
    const { ended } = await untilAnswered(terminal, () => club.view());
    const cause = `the club ${ended ? "has ended" : "is closed"}, so only its organiser can let ${name} start afresh`;
    throw new Error(`--fresh is refused: ${cause}. Its results stand; to go on with them, leave out --fresh`);
  }
}

/** Spares others a game against a bot that has gone. If this fails, the wait lapses by itself. */
async function withdraw(server: string, { club }: JoinedClub): Promise<void> {
  const client = new BattleshipClient(server, { signal: AbortSignal.timeout(FAREWELL_MS) });
  await client
    .club(club.id, club.token)
    .stopWaiting()
    .catch(() => {});
}
