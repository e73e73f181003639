// What became of an offer of a rematch, in words for the terminal and the page alike.

import type { PlayerId } from "./commands.ts";
import { type GameView, playerOf } from "./view.ts";

/** Whether the viewer holds a seat in the rematch now. */
export function isSeatedInRematch({ rematch, you }: GameView): boolean {
  return rematch?.seated?.some((id) => id === you) ?? false;
}

/** The other players who wait in the rematch's lobby. A server that tells no status tells only who has joined. */
export function waitingInRematch({ rematch, you }: GameView): PlayerId[] {
  if (!rematch || (rematch.status ?? "open") !== "open") return [];
  return (rematch.seated ?? rematch.players).filter((id) => id !== you);
}

/** Whether it is too late to join the rematch. */
export function hasRematchStarted({ rematch }: GameView): boolean {
  return rematch?.status === "started" || rematch?.status === "over";
}

/** Whether somebody waits in the rematch for the viewer, who has never had a seat in it. */
export function isRematchOffered(view: GameView): boolean {
  const hasJoined = view.rematch?.players.some((id) => id === view.you);
  return !hasJoined && waitingInRematch(view).length > 0;
}

/** A sentence on an offer that no longer stands; undefined while it does, or where the viewer plays in it. */
export function describeLapsedOffer(view: GameView): string | undefined {
  const { rematch, you } = view;
  if (!rematch || isSeatedInRematch(view)) return undefined;
  const [first = null] = rematch.players;
  const offered = `${first === you ? "You" : playerOf(view, first)?.name} offered a rematch`;
  switch (rematch.status) {
    case "started":
      return you ? "The rematch has started without you." : "The rematch has started.";
    case "over":
      return you ? "The rematch was played without you." : "The rematch is over.";
    case "left":
      return `${offered}, but everyone has left it.`;
    case "gone":
      return `${offered}, but it has expired.`;
    case "open":
      return rematch.seated?.length === 0 ? `${offered}, but only newcomers are in it now.` : undefined;
    default:
      return undefined;
  }
}
