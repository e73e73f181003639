// Rematches: taking one up, here or on another device.

import type { RemoteGame, TakenSeat } from "../../client/remote-game.ts";
import { isSeatedInRematch } from "../../game/rematch-words.ts";
import type { GameView } from "../../game/view.ts";
import type { ApiError } from "../../protocol/api-error.ts";
import { client } from "./connection.ts";
import { noteView } from "./game-notes.ts";
import { memory } from "./memory.ts";
import { holderOf } from "./private-links.ts";

/** Offers a rematch, or joins the one on offer. A seat that this browser has there already is kept. */
export async function takeRematchSeat(game: RemoteGame, { id, rematch }: GameView): Promise<TakenSeat> {
  const next = (rematch && (await heldSeatIn(rematch.id))) ?? (await game.rematch());
  memory.keepSeat(next.game);
  memory.keepGameBefore(next.game.id, id);
  return next;
}

/** The server cannot tell that a seat which was taken by the invite link is this player's, and would give a second. */
async function heldSeatIn(id: string): Promise<TakenSeat | undefined> {
  const game = client.game(id, memory.tokenFor(id));
  const view = await holderOf(game.token, () => game.view());
  return view?.you ? { game, view } : undefined;
}

/** Fetches the seat that another device took in the rematch. Asking for a rematch again gives the same seat. */
export async function followIntoRematch(game: RemoteGame, view: GameView): Promise<void> {
  const { rematch } = view;
  // Without a seat there, asking would renew an expired rematch, or rejoin a lobby that the player has left.
  if (!rematch || !isSeatedInRematch(view) || memory.tokenFor(rematch.id)) return;
  try {
    noteView((await takeRematchSeat(game, view)).view);
  } catch (error) {
    // A refusal means that the seat went a moment ago, which the next look will show.
    if ((error as ApiError).isTemporary) throw error;
  }
}
