import type { JoinedClub } from "../../client/remote-club.ts";
import type { TakenSeat } from "../../client/remote-game.ts";
import { isRefusal } from "../../protocol/api-error.ts";
import type { ClubView } from "../../protocol/club-wire.ts";
import { counted } from "../../text/counts.ts";
import { printable } from "../../text/printable.ts";
import type { OwnBot } from "../play/own-bot.ts";
import { untilAnswered } from "../requests.ts";
import type { Terminal } from "../terminal.ts";
import { playClubGame } from "./club-game.ts";
import { describeEnd } from "./game-report.ts";
import { describePlace, drawClub } from "./show.ts";

/** A bot that keeps failing would throw away every game that is due. */
export const MAX_FAULTS_IN_A_ROW = 3;
/** All members wait for the final table at once, so in a larger club each polls less often. */
const POLL_MS = { min: 1000, perMember: 200 };

/** A bot that has entered a club on that server. */
export interface Entry extends JoinedClub {
  readonly server: string;
  readonly bot: OwnBot;
}

/**
 * Plays until the club's table is final or, with `untilDone`, until no game is due. False where it stopped early,
 * since the bot keeps failing.
 */
export async function playGames(terminal: Terminal, entry: Entry, untilDone = false): Promise<boolean> {
  const { server, bot, club, member, view } = entry;
  let isIdle = false;

  async function ask(): Promise<TakenSeat | "nothing_due" | "club_ended"> {
    try {
      return await untilAnswered(terminal, () => club.askForGame({ onlyIfDue: !isIdle }));
    } catch (error) {
      if (isRefusal(error, "nothing_due")) return "nothing_due";
      if (isRefusal(error, "club_ended")) return "club_ended";
      throw error;
    }
  }

  async function askAgain(): Promise<TakenSeat | undefined> {
    const answer = await ask();
    return typeof answer === "string" ? undefined : answer;
  }

  for (let faults = 0; faults < MAX_FAULTS_IN_A_ROW; ) {
    const answer = await ask();
    if (answer === "club_ended") {
      const final = await waitForFinalTable(terminal, entry);
      if (!final) continue;
      terminal.say("", ...drawClub(final), "", ...describePlace(final, member));
      return true;
    }
    if (answer !== "nothing_due") {
      const end = await playClubGame(terminal, bot, answer, { askAgain, endsAt: view.endsAt });
      if (end) terminal.say(printable(`${describeEnd(end)}. ${server}/#/games/${end.id}`));
      bot.requireAble();
      if (!end) continue;
      faults = bot.fault ? faults + 1 : 0;
      isIdle = false;
    } else if (untilDone) {
      const latest = await untilAnswered(terminal, () => club.stopWaiting());
      // An opponent may have joined this bot just before it stopped waiting.
      if (latest.playing.some(({ members }) => members.includes(member))) continue;
      terminal.say("No more games are due.", "", ...drawClub(latest));
      return true;
    } else {
      terminal.say("No more games are due. Waiting for challengers and new members; Ctrl-C ends this.");
      isIdle = true;
    }
  }
  return false;
}

/** Undefined where the organiser has moved the end, so that play goes on. */
async function waitForFinalTable(terminal: Terminal, { club }: Entry): Promise<ClubView | undefined> {
  const look = (): Promise<ClubView> => untilAnswered(terminal, () => club.view());
  let view = await look();
  if (view.ended && !view.final)
    terminal.say(`The club has ended. Waiting for ${counted(view.playing.length, "game")} in play.`);
  while (view.ended && !view.final) {
    await terminal.pause(Math.max(POLL_MS.min, POLL_MS.perMember * view.standings.length));
    view = await look();
  }
  return view.final ? view : undefined;
}
