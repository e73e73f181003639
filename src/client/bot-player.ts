import { type AsyncBot, asMove } from "../bots/bot.ts";
import type { Random } from "../engine/random.ts";
import { type GameView, isYourTurn } from "../game/view.ts";
import { type GameClient, kindOfError, type WatchOptions } from "./game-client.ts";

/**
 * Lets a bot make a seat's moves, here or on a server. The bot may take its time; a move that comes too late is
 * dropped. Gives the last view, or undefined if the signal aborts first. An illegal move throws.
 *
 * @example
 * await playAsBot(game, async (view) => ask(view), Random.seeded(1));
 */
export async function playAsBot(
  client: GameClient,
  bot: AsyncBot,
  random: Random,
  options?: WatchOptions,
): Promise<GameView | undefined> {
  for await (const view of client.watch(options)) {
    if (view.status === "over") return view;
    if (!isYourTurn(view)) continue;
    const move = asMove(await bot(view, random));
    try {
      await client.fire({ ...move, turnNumber: view.turnNumber });
    } catch (error) {
      if (kindOfError(error) !== "untimely") throw error;
    }
  }
  return undefined;
}
