import { describeStatus } from "../../game/drawing/game-text.ts";
import { movesIn } from "../../game/moves.ts";
import { listNames } from "../../game/names.ts";
import { counted } from "../../text/counts.ts";
import { botToAct, type OwnBot } from "./own-bot.ts";
import type { Table } from "./table.ts";

/** Lets bots play a game that has started to its end, and tells only the result, as one line for a log. */
export async function playUnwatched(table: Table, bots: readonly OwnBot[]): Promise<void> {
  while (table.view.status === "playing") {
    const bot = botToAct(bots, table.view.turn);
    await table.next(async () => bot?.act(table.view));
  }
  const { terminal, view } = table;
  for (const bot of bots) await bot.tellEnd(view);
  const losers = listNames(view.players.filter(({ id }) => id !== view.winner));
  const moves = counted(movesIn(view.shots).filter(([{ by }]) => by === view.winner).length, "move");
  terminal.say(`${describeStatus(view)}, against ${losers}, after ${moves} in game ${view.id}.`);
}
