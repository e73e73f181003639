// Rematches: taking one up, and learning what became of one that was offered.

import type { RemoteGame, TakenSeat } from "../../client/remote-game.ts";
import { nameOf } from "../../game/narrator.ts";
import { holdsSeat } from "../../game/state.ts";
import type { GameView } from "../../game/view.ts";
import type { ApiError } from "../../protocol/api-error.ts";
import { client } from "./connection.ts";
import { hasJoinedRematch, noteView, openOffer } from "./game-notes.ts";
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

/** The finished game does not tell what became of its rematch, so the rematch is asked. */
export async function checkOffer(id: string): Promise<void> {
  const offer = openOffer(memory.noteOn(id));
  if (!offer) return;
  const hasOfferLapsed = await client
    .game(offer.id)
    .view()
    .then(
      ({ status, players }) => status !== "lobby" || !players.some(holdsSeat),
      ({ code }: ApiError) => code === "unknown_game",
    );
  memory.amendNote(id, { hasOfferLapsed });
}

/** Fetches the seat that another device took in the rematch. Asking for a rematch again gives the same seat. */
export async function followIntoRematch(game: RemoteGame, view: GameView): Promise<void> {
  const { id, rematch } = view;
  if (!rematch || !hasJoinedRematch(view) || memory.tokenFor(rematch.id)) return;
  try {
    // Asking would also renew an expired rematch, or rejoin a lobby that the player has left. So look first.
    const { status, players } = await client.game(rematch.id).view();
    if (status === "lobby" && !players.some(({ name }) => name === nameOf(view, view.you))) return;
    noteView((await takeRematchSeat(game, view)).view);
  } catch (error) {
    if ((error as ApiError).isTemporary) throw error;
    memory.amendNote(id, { hasOfferLapsed: true });
  }
}
