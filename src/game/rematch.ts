import type { PlayerId } from "./commands.ts";
import type { Game } from "./game.ts";
import { after, holdsSeat, type Rematch } from "./state.ts";
import { type PlayerView, playerOf } from "./view.ts";

/** A finished game's players in the order of its rematch, where the next player moves first. */
export function orderOfRematch(players: readonly PlayerView[]): PlayerView[] {
  const [first] = players as [PlayerView];
  return [...after(players, first), first];
}

/** What has become of a finished game's rematch. `next` is that game, unless it no longer exists. */
export function fateOfRematch(
  players: readonly PlayerView[],
  next: Game | undefined,
): Required<Pick<Rematch, "status" | "seated">> {
  if (!next) return { status: "gone", seated: [] };
  const view = next.view();
  const expected = orderOfRematch(players);
  // A player's place in the order is what ties the two seats together, since names can change.
  const seated = next.events.flatMap((event): PlayerId[] => {
    if (event.type !== "joined" || event.order === undefined || !holdsSeat(event)) return [];
    const earlier = expected[event.order];
    return earlier && playerOf(view, event.player) ? [earlier.id] : [];
  });
  if (view.status === "over") return { status: "over", seated };
  if (view.status === "playing") return { status: "started", seated };
  return { status: view.players.some(holdsSeat) ? "open" : "left", seated };
}
