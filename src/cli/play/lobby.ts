import { setTimeout as sleep } from "node:timers/promises";
import { BOT_LEVELS, DEFAULT_BOT, isBotLevel } from "../../bots/levels.ts";
import type { GameClient } from "../../client/game-client.ts";
import { Random } from "../../engine/random.ts";
import type { PlayerId } from "../../game/commands.ts";
import { describeStatus } from "../../game/drawing/game-text.ts";
import { GAME_LIMITS } from "../../game/limits.ts";
import { listNames, named } from "../../game/names.ts";
import { hostOf } from "../../game/state.ts";
import { type GameView, isHost, labelOf, playerOf } from "../../game/view.ts";
import { ApiError } from "../../protocol/api-error.ts";
import { excerpt, printable } from "../../text/printable.ts";
import type { OwnBot } from "./own-bot.ts";
import { describePlacing, placeByHand, shipsIn } from "./placing.ts";
import { type HeldSeat, isSeatGone } from "./seating.ts";
import { send, type Table } from "./table.ts";
import { obey, type TypedCommand } from "./typed-commands.ts";

/** How long a host waits for a full table to place its fleets, where nobody is at the keyboard to start sooner. */
const PLACING_WAIT_MS = { pipe: 5000, bot: 120_000 };

/** The player has given up the seat. This is thrown only to unwind, and nothing has gone wrong. */
export class Left extends Error {}

/** Places the seat's fleet, if that is still to do. The host may start the game meanwhile. */
export async function placeInLobby(table: Table, seat: HeldSeat, isByHand: boolean): Promise<void> {
  const { terminal, client, view } = table;
  const isSettled = (now: GameView): boolean => playerOf(now, now.you)?.ready !== false;
  if (isSettled(view)) return;
  const drafted = shipsIn(view);
  let byHand = drafted.slice(0, seat.saved.shipsPlaced ?? 0);
  await table.next(async (withdrawal) => {
    if (!isByHand) {
      await send(terminal, () => client.place(drafted.length > 0 ? drafted : "random"));
      return;
    }
    byHand = await placeByHand(terminal, client, view, {
      placed: byHand,
      random: Random.seeded(crypto.randomUUID()),
      onDraft: (shipsPlaced) => seat.update({ shipsPlaced }),
      obey: (line) => obeyInLobby(table, seat, line),
      withdrawal,
    });
  }, isSettled);
  if (isByHand) terminal.say(...describePlacing(byHand, table.view));
}

/** Stays in the lobby of a game on a server until it starts, in a seat or as a spectator. */
export async function awaitStart(table: Table, bots: readonly OwnBot[], seat?: HeldSeat): Promise<void> {
  const { terminal } = table;
  let told = "";

  async function wait(overtaken: AbortSignal): Promise<unknown> {
    const { view } = table;
    const { players } = view;
    // In a rematch, the host may be one of this terminal's bots.
    const host = isHost(view) ? table.client : bots.find(({ id }) => id === hostOf(players)?.id)?.client;
    const start = (client: GameClient): Promise<unknown> => send(terminal, () => client.start());
    // Without a planned size, a person decides when to start. Where there is none, two players will do.
    const size = seat?.saved.tableSize ?? (terminal.isInteractive ? undefined : 2);
    const isFull = host && size !== undefined && players.length >= size;
    if (isFull && players.every(({ ready }) => ready)) return start(host);

    const names = players.map((player) => labelOf(player) + (player.ready ? "" : " (placing)")).join(", ");
    const sooner = seat?.bot
      ? `, or have had ${PLACING_WAIT_MS.bot / 60_000} minutes to place`
      : "; Enter starts sooner";
    const plan = size === undefined ? "Enter starts the game." : `Waiting until ${size} are ready${sooner}.`;
    const lock = view.locked ? " The game is locked." : "";
    const status = `At the table: ${names}.${lock} ${host ? plan : describeStatus(view)}`;
    if (status !== told && !table.isQuiet) terminal.say(status);
    if (!told && seat && terminal.isInteractive) terminal.say("Type help for what you can do meanwhile.");
    told = status;

    if (isFull && !terminal.isInteractive) {
      await sleep(PLACING_WAIT_MS[seat?.bot ? "bot" : "pipe"], undefined, { signal: overtaken }).catch(
        () => {},
      );
      return overtaken.aborted || start(host);
    }
    for (;;) {
      const line = await terminal.listen(overtaken);
      if (line === undefined) return;
      if (host && !isHost(view) && /^(start)?$/i.test(line)) return start(host);
      if (seat && (await obeyInLobby(table, seat, line === "" && host ? "start" : line))) continue;
      terminal.say(`The game has not started. Type ${seat ? "help for what you can do" : "quit to go"}.`);
    }
  }

  while (table.view.status === "lobby") {
    await table.next(wait);
    if (table.view.status !== "lobby") terminal.dropTyping();
  }
}

/** False if the line is no command. A refusal is told, and the player may try again. */
async function obeyInLobby(table: Table, seat: HeldSeat, line: string): Promise<boolean> {
  try {
    return await obey(table.terminal, lobbyCommands(table, seat), line);
  } catch (error) {
    if (!(error instanceof ApiError) || isSeatGone(error)) throw error;
    table.terminal.say(printable(error.message));
    return true;
  }
}

function lobbyCommands({ terminal, client, view }: Table, seat: HeldSeat): TypedCommand[] {
  const hosts = isHost(view);
  const levels = BOT_LEVELS.join(", ");

  /** Drops the planned size first, or a new bot could fill a friend's seat, or a locked game wait for ever. */
  async function rearrange(change: () => Promise<unknown>): Promise<void> {
    if (hosts) await seat.update({ tableSize: undefined });
    await change();
  }
  function addBot(typed: string): unknown {
    const level = typed.toLowerCase() || DEFAULT_BOT;
    if (isBotLevel(level)) return rearrange(() => client.addBot(level));
    return terminal.say(`There is no bot ${excerpt(level)}. Choose from ${levels}.`);
  }
  function remove(name: string): unknown {
    const id = named(view.players, name)?.id;
    if (id) return id === view.you ? leave() : rearrange(() => client.remove(id));
    return terminal.say(`Nobody here is called ${excerpt(name)}. Choose from ${listNames(view.players)}.`);
  }
  async function leave(): Promise<never> {
    await client.remove(view.you as PlayerId);
    throw new Left();
  }
  async function rename(name: string): Promise<void> {
    if (!name) return terminal.say("Add the new name, as in rename Ada.");
    await client.rename(name);
    await seat.update({ name });
  }
  const claim = (): unknown =>
    hosts && !view.hostClaim ? terminal.say("You are the host.") : client.claimHost();

  return [
    ["start", hosts && "begin the game", () => client.start()],
    ["bot LEVEL", hosts && `add a bot: ${levels}`, addBot],
    ["remove NAME", hosts && "free the seat of a guest or a bot", remove],
    ["lock", hosts && "keep newcomers out", () => rearrange(() => client.setOpen(false))],
    ["unlock", hosts && "let them in again", () => client.setOpen(true)],
    [
      "host",
      !hosts && `take over, unless the host answers within ${GAME_LIMITS.secondsForHost} seconds`,
      claim,
    ],
    ["stay", false, hosts ? claim : () => terminal.say("Your seat is not in question.")],
    ["rename NAME", "change your name", rename],
    ["leave", "give up your seat", leave],
    ["quit", "go away, and keep your seat"],
  ];
}
