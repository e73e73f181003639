import { BattleshipClient } from "../../client/client.ts";
import { kindOfError } from "../../client/game-client.ts";
import type { RemoteGame } from "../../client/remote-game.ts";
import { describeSeatEnd } from "../../game/departures.ts";
import { LEGEND } from "../../game/drawing/game-text.ts";
import { describeClaim, describeOffers } from "../../game/narrator.ts";
import { hasRematchStarted, isSeatedInRematch, waitingInRematch } from "../../game/rematch-words.ts";
import type { SettingsChoice } from "../../game/settings.ts";
import { type GameView, playerOf } from "../../game/view.ts";
import { API_LIMITS } from "../../protocol/limits.ts";
import { printable } from "../../text/printable.ts";
import { shellWord } from "../../text/shell-word.ts";
import { explained } from "../first-contact.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { Quit, type Terminal } from "../terminal.ts";
import { playBattle } from "./battle.ts";
import { drawBoards } from "./boards.ts";
import { awaitStart, Left, placeInLobby } from "./lobby.ts";
import { type OwnBot, Unstartable } from "./own-bot.ts";
import type { Entrant } from "./roster.ts";
import { SavedSeats } from "./saved-seats.ts";
import { type Applicant, findSeat, HeldSeat, isSeatGone } from "./seating.ts";
import { send, Table } from "./table.ts";
import { playUnwatched } from "./unwatched.ts";

interface OnlineChoice {
  readonly server: string;
  readonly accessCode?: string;
  readonly join?: string;
  readonly name?: string;
  readonly roster: readonly Entrant<OwnBot>[];
  readonly settings: SettingsChoice;
  readonly place?: boolean;
  /** Plays the seat in place of a person. */
  readonly as?: OwnBot;
  /** That bot stays for rematches. */
  readonly rematch?: boolean;
}

/** The player's seat, and then those of the bots in `--players`, which come and go with the player. */
type Seats = readonly [HeldSeat, ...HeldSeat[]];

/** Creates, joins, comes back to or watches a game, whichever applies, and plays it and its rematches. */
export async function playOnline(
  terminal: Terminal,
  env: ProcessIo["env"],
  choice: OnlineChoice,
): Promise<ExitStatus> {
  const { server, accessCode = env.BATTLESHIP_ACCESS_CODE, join, roster, as } = choice;
  const client = new BattleshipClient(server, { accessCode, signal: terminal.signal });
  const applicant = (name: string, bot?: OwnBot): Applicant => ({
    client,
    seats: new SavedSeats(env, server, bot ? "program-seats" : "seats"),
    name,
    bot,
  });
  await Promise.all([as, ...ownBotsIn(choice)].map((bot) => bot?.requireStart()));

  const name = choice.name ?? as?.name ?? (env.USER || env.USERNAME || "Player");
  const player = { ...applicant(name, as), isNamed: choice.name !== undefined };
  const seating = join === undefined ? create(player, choice) : findSeat(player, join);
  const seat = await seating.catch((error: unknown) => Promise.reject(explained(error, server, "game")));
  if (!seat) {
    const advice = "is open in another terminal, --name takes it over";
    if (as)
      throw new Error(`no seat is free: the game is full, locked or has started. If the bot's own ${advice}`);
    terminal.say(`No seat is free, so you are watching. If yours ${advice}.`);
    await watch(terminal, client.game(join as string), (table) => playFromLobby(table, []));
    return EXIT.done;
  }
  if (as && join === undefined && roster.filter((entrant) => "name" in entrant).length < 2)
    terminal.say("This game waits for no guest. To keep a seat for one, give --players you,friend.");

  let next: Seats | ExitStatus = [seat];
  for (const bot of ownBotsIn(choice)) {
    const botSeat = await findSeat(applicant(bot.name, bot), seat.saved.id);
    if (botSeat) next = [...next, botSeat];
    else terminal.say(`No seat is free for ${bot.name}.`);
  }
  for (let isFirst = true; typeof next !== "number"; isFirst = false)
    next = await playIn(next, terminal, choice, isFirst);
  // A person has been told how it ended, but whatever runs a bot has only the status.
  return as ? next : EXIT.done;
}

async function create(host: Applicant, { roster, settings }: OnlineChoice): Promise<HeldSeat> {
  if (Math.max(settings.width ?? 0, settings.height ?? 0) > API_LIMITS.side)
    throw new Error(`online boards go up to ${API_LIMITS.side} x ${API_LIMITS.side}; give a smaller --size`);
  const { client, name, bot } = host;
  const bots = roster.flatMap((entrant) => ("bot" in entrant ? entrant.bot : []));
  const { game } = await client.createGame({ name, program: bot && true, bots, ...settings });
  const tableSize = roster.length + (roster.some((entrant) => "name" in entrant) ? 0 : 1);
  return HeldSeat.hold(host, { id: game.id, token: game.token as string, name, tableSize });
}

/** Plays one game. Gives the seats in its rematch, or else the exit status. An unfinished game's seats stay saved. */
async function playIn(
  seats: Seats,
  terminal: Terminal,
  choice: OnlineChoice,
  isFirst: boolean,
): Promise<Seats | ExitStatus> {
  const { server, as } = choice;
  const [seat, ...brought] = seats;
  const invitation = printable(`battleship play --server ${server} --join ${seat.saved.id}`);
  const command = invitation + printable(botFlagsOf(choice));
  // A bot's log gets a line for each game, after the invitation to a game that it has created.
  const isQuiet = as !== undefined && !terminal.isLive;
  if (!isQuiet || (isFirst && choice.join === undefined)) {
    terminal.say(
      `To join this game${command === invitation ? ", or to come back to it" : ""}: ${invitation}`,
    );
    if (as) terminal.say(printable(`Or in a browser: ${server}/#/games/${seat.saved.id}`));
  }
  let ending: ExitStatus | undefined;
  try {
    const bots = await seatBots(terminal, seats);
    const tableSize = await watch(terminal, seat.game, async (table) => {
      table.isQuiet = isQuiet;
      await playFromLobby(table, bots, seat, choice.place);
      for (const bot of bots) bot.requireAble();
      ending = as?.fault ? EXIT.refused : EXIT.done;
      return (await wantsRematch(table, choice)) && table.view.players.length;
    });
    const next = tableSize && (await seat.rematch(terminal, tableSize));
    const followers: HeldSeat[] = [];
    for (const held of next ? brought : []) {
      const follower = await held.rematch(terminal, tableSize as number);
      if (follower) followers.push(follower);
    }
    await Promise.all(seats.map((held) => held.release(false)));
    return next ? [next, ...followers] : (ending ?? EXIT.done);
  } catch (error) {
    const isFreed = error instanceof Left || error instanceof Unstartable || isSeatGone(error);
    const isKept = !isFreed && ending === undefined;
    // After the start, or without a connection, the bots cannot leave, and nothing more can be done.
    if (isFreed)
      await Promise.allSettled(
        brought.map(async ({ game }) => game.remove((await game.view()).you as string)),
      );
    await Promise.all(seats.map((held) => held.release(isKept)));
    if (error instanceof Left) terminal.say("You have left the game.");
    else if (isSeatGone(error))
      terminal.say(`${describeSeatEnd(error.reason)} To join again${as ? "" : ", or to watch"}: ${command}`);
    else if (error instanceof Quit)
      terminal.say("", isKept ? `Your seat is kept. To come back: ${command}` : "Goodbye.");
    else throw error;
    return ending ?? (isFreed ? EXIT.refused : EXIT.interrupted);
  }
}

/** Has each bot place its fleet. A bot from `--players` that the host has removed is skipped. */
async function seatBots(terminal: Terminal, [own, ...brought]: Seats): Promise<OwnBot[]> {
  const seated: OwnBot[] = [];
  for (const { bot, game } of [own, ...brought]) {
    if (!bot) continue;
    try {
      await bot.sit(game, crypto.randomUUID());
      // A bot that fails must not hold up the others. It forfeits after the start, unless the command cannot go on.
      if (bot.fault && (bot === own.bot || bot.fault.kind === "unstartable")) {
        await own.game.remove((await own.game.view()).you as string);
        throw new Unstartable(`${bot.fault.report}\n${own.bot ? "It has" : "You have"} left the game.`);
      }
      if (bot.fault) await send(terminal, () => game.place("random"));
    } catch (error) {
      if (bot !== own.bot && isSeatGone(error)) continue;
      if (kindOfError(error) !== "untimely") throw error;
    }
    seated.push(bot);
  }
  return seated;
}

async function watch<T>(terminal: Terminal, game: RemoteGame, use: (table: Table) => Promise<T>): Promise<T> {
  // A watch would keep retrying an unreachable server. At the start a mistyped address is likelier, so ask once first.
  await game.view();
  return Table.open(terminal, game, use, withPrintableText);
}

async function playFromLobby(
  table: Table,
  bots: readonly OwnBot[],
  seat?: HeldSeat,
  isByHand = false,
): Promise<void> {
  const { terminal, client } = table;
  if (!table.isQuiet) terminal.say(...describeClaim(table.view));
  if (seat) await placeInLobby(table, seat, isByHand);
  await awaitStart(table, bots, seat);
  const { view } = table;
  const seated = bots.filter(({ id }) => playerOf(view, id));
  if (table.isQuiet) return playUnwatched(table, seated);
  const person = seat?.bot ? null : view.you;
  if (!person) terminal.say(LEGEND, ...drawBoards(terminal, view, view.you ?? view.turn ?? view.winner));
  const people = new Map(person ? [[person, client]] : []);
  await playBattle(table, { people, bots: seated });
}

/** A person is asked. A bot with `--rematch` makes no offer, but takes up anyone's. */
async function wantsRematch(table: Table, { rematch }: OnlineChoice): Promise<boolean | undefined> {
  const { terminal } = table;
  if (rematch) {
    if (!table.isQuiet) terminal.say("Waiting for an offer of a rematch. Ctrl-C ends this.");
    while (waitingInRematch(table.view).length === 0 && !hasRematchStarted(table.view)) await table.next();
    return true;
  }
  if (!terminal.isInteractive) return false;
  terminal.dropTyping();
  terminal.say(...describeOffers(table.view));
  if (hasRematchStarted(table.view) && !isSeatedInRematch(table.view)) return false;
  table.keepTelling();
  return terminal.askUntil(
    () => "Play again? (yes or no) ",
    (line) => (/^(n|no)$/i.test(line) ? false : /^(y|yes|rematch)$/i.test(line) || undefined),
  );
}

/** A server is somebody else's program, so its text must not bring control characters to this terminal. */
function withPrintableText(view: GameView): GameView {
  return JSON.parse(JSON.stringify(view), (_key, value) => {
    if (typeof value === "string") return printable(value);
    if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, entry]) => [printable(key), entry]));
  });
}

function ownBotsIn({ roster }: OnlineChoice): OwnBot[] {
  return roster.flatMap((entrant) => ("own" in entrant ? entrant.own : []));
}

/** The flags that bring the same bots back. */
function botFlagsOf(choice: OnlineChoice): string {
  const { as, name, rematch } = choice;
  const brought = ownBotsIn(choice)
    .map(({ source }) => `,bot:${source}`)
    .join("");
  const flag = (label: string, value?: string): string => (value ? ` ${label} ${shellWord(value)}` : "");
  const flags = [
    flag("--as", as?.source),
    flag("--name", as && name),
    flag("--players", brought && `you${brought}`),
  ];
  return flags.join("") + (rematch ? " --rematch" : "");
}
