import { Readable } from "node:stream";
import { BattleshipClient } from "../../client/client.ts";
import type { ClubLink } from "../../client/club-link.ts";
import type { JoinedClub } from "../../client/remote-club.ts";
import type { TakenSeat } from "../../client/remote-game.ts";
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
import { describeEnd, playClubGame } from "./club-game.ts";
import { linkFrom } from "./link-argument.ts";
import { ADVICE_ON_TOKENS, join, returnAsSaved, returnWith } from "./membership.ts";
import { SavedMembership } from "./saved-membership.ts";
import { drawClub } from "./show.ts";

export interface EnterOptions {
  readonly name: string;
  readonly as: string;
  readonly untilDone?: boolean;
  readonly fresh?: boolean;
  readonly token?: string;
  readonly moveTime: number;
}

/** A bot that fails before its first move makes the game void, and would be given that game for ever. */
const MOST_FAULTS_IN_A_ROW = 3;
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
    const { club, member, view } = joined;
    terminal.say(printable(`${name} has entered ${view.name}: ${club.link}`));
    if (options.fresh) {
      await untilAnswered(terminal, () => club.startAfresh(member));
      terminal.say("Its earlier results have left the table.");
    }
    if (await playGames(terminal, bot, joined, options)) return EXIT.done;
    io.stderr.write(`battleship: stopped, since the bot failed in ${MOST_FAULTS_IN_A_ROW} games in a row\n`);
    return EXIT.refused;
  } catch (error) {
    if (error instanceof Quit) {
      if (joined) await withdraw(link.server, joined);
      terminal.say("", "Stopped. The same command carries on, without --fresh.");
      return EXIT.interrupted;
    }
    if (joined && isRefusal(error, "wrong_token"))
      throw new Error(`${name} was removed from the club, or its token replaced. If so, ${ADVICE_ON_TOKENS}`);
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

/** Ends only with `--until-done`, or for a bot that keeps failing. Says whether all that was due has been played. */
async function playGames(
  terminal: Terminal,
  bot: OwnBot,
  { club, member }: JoinedClub,
  { untilDone }: EnterOptions,
): Promise<boolean> {
  let isIdle = false;
  const ask = (): Promise<TakenSeat | undefined> =>
    untilAnswered(terminal, () => club.askForGame({ onlyIfDue: !isIdle })).catch((error: unknown) =>
      isRefusal(error, "nothing_due") ? undefined : Promise.reject(error),
    );

  for (let faults = 0; faults < MOST_FAULTS_IN_A_ROW; ) {
    const seat = await ask();
    if (seat) {
      const end = await playClubGame(terminal, bot, seat, ask);
      if (end) terminal.say(printable(`${describeEnd(end)}.`));
      bot.requireAble();
      if (!end) continue;
      faults = bot.fault ? faults + 1 : 0;
      isIdle = false;
    } else if (untilDone) {
      const view = await untilAnswered(terminal, () => club.stopWaiting());
      // Somebody may have taken up an earlier wait at the last moment.
      if (view.playing.some(({ members }) => members.includes(member))) continue;
      terminal.say("No more games are due.", "", ...drawClub(view));
      return true;
    } else {
      terminal.say("No more games are due. Waiting for challengers and new members; Ctrl-C ends this.");
      isIdle = true;
    }
  }
  return false;
}

/** Spares others a game against a bot that has gone. If this fails, the wait lapses by itself. */
async function withdraw(server: string, { club }: JoinedClub): Promise<void> {
  const client = new BattleshipClient(server, { signal: AbortSignal.timeout(FAREWELL_MS) });
  await client
    .club(club.id, club.token)
    .stopWaiting()
    .catch(() => {});
}
