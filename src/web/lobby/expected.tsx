import type { VNode } from "preact";
import { holdsSeat } from "../../game/state.ts";
import type { GameView } from "../../game/view.ts";
import { spectatorView } from "../store/seats.ts";
import { listPlayers } from "../words.ts";

/** The players of the previous game who have not joined its rematch yet. */
export function Expected({ view, before }: { view: GameView; before: string }): VNode {
  const old = spectatorView(before);
  // One who came by the invite link is known only by name.
  const expected = (old?.players ?? []).filter(
    (player) =>
      holdsSeat(player) &&
      !old?.rematch?.players.includes(player.id) &&
      !view.players.some(({ name }) => name === player.name),
  );
  return (
    <p role="status">
      A rematch.{expected.length > 0 && ` Still expected: ${listPlayers(expected)}. They need no link.`}
    </p>
  );
}
