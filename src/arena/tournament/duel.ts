import { setImmediate as yieldToEvents } from "node:timers/promises";
import type { PlayerId } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { BotFault } from "../bot-fault.ts";
import { type Contestant, faultOf, MOVES_BETWEEN_PAUSES } from "../contestant.ts";

export interface Duellist {
  readonly player: PlayerId;
  readonly contestant: Contestant;
  readonly seed: string;
}

interface Forfeit {
  readonly player: PlayerId;
  readonly fault: BotFault;
  /** The turn in which it happened, or 0 before the first. */
  readonly turnNumber: number;
}

/** Plays a game of two from its lobby to its end. A bot resigns at its first fault, which is returned. */
export async function duel(
  game: Game,
  sides: readonly [Duellist, Duellist],
  signal: AbortSignal,
): Promise<Forfeit | undefined> {
  const begun: Duellist[] = [];
  let forfeit: Forfeit | undefined;
  const attempt = async ({ player, contestant }: Duellist, act: () => Promise<unknown>): Promise<void> => {
    try {
      await act();
    } catch (error) {
      forfeit = { player, fault: faultOf(contestant, error), turnNumber: game.view().turnNumber };
    }
  };

  for (const side of sides) {
    if (forfeit) break;
    const { player, contestant, seed } = side;
    begun.push(side);
    await attempt(side, async () => {
      await contestant.beginGame(seed);
      game.execute({ type: "place", player, ships: await contestant.place(game.view(player)) });
    });
  }
  // Nobody can resign in a lobby, so the game starts even after a forfeit.
  game.execute({ type: "start", player: sides[0].player });

  for (let move = 1; !forfeit && game.mover; move++) {
    if (move % MOVES_BETWEEN_PAUSES === 0) await yieldToEvents(undefined, { signal });
    const side = sides[game.mover.id === sides[0].player ? 0 : 1];
    const { player, contestant } = side;
    await attempt(side, async () =>
      game.execute({ ...(await contestant.move(game.view(player))), type: "fire", player }),
    );
  }
  if (forfeit) game.execute({ type: "resign", player: forfeit.player });
  for (const { player, contestant } of begun) contestant.endGame(game.view(player));
  return forfeit;
}
