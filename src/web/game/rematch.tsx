import type { VNode } from "preact";
import { isBotLevel } from "../../bots/levels.ts";
import type { RemoteGame } from "../../client/remote-game.ts";
import { holdsSeat } from "../../game/state.ts";
import { type GameView, playerOf } from "../../game/view.ts";
import { isPlacedByHand, noteDealt, ownShipsIn } from "../lobby/dealt-fleet.ts";
import { Alert } from "../parts.tsx";
import { openNewGame } from "../server.ts";
import { memory } from "../store/memory.ts";
import { takeRematchSeat } from "../store/offers.ts";
import { useTask } from "../use-task.ts";
import { listPlayers } from "../words.ts";

/** The way from a finished game to the next. */
export function Rematch({ view, game }: { view: GameView; game: RemoteGame }): VNode {
  const { rematch, players, you } = view;
  const task = useTask();
  const takers = rematch?.players.flatMap((id) => playerOf(view, id) ?? []) ?? [];
  const hasJoined = takers.some(({ id }) => id === you);
  const isOffered = rematch !== undefined && !hasJoined;
  const hasOneSeat = players.filter(holdsSeat).length === 1;
  // Another person has seen the fleet by now, but a built-in bot remembers nothing.
  const keepsFleet = you !== null && hasOneSeat && isPlacedByHand(view);
  const offersFleet = keepsFleet && !hasJoined;

  async function join(startsAtOnce = hasOneSeat && !hasJoined): Promise<void> {
    const next = await takeRematchSeat(game, view);
    // A rematch in which this seat has a fleet is under way already, perhaps on another device.
    if (ownShipsIn(next.view).length === 0) {
      if (keepsFleet) await next.game.place(ownShipsIn(view), { draft: true });
      const started = startsAtOnce && (await next.game.start());
      if (started && !keepsFleet) noteDealt(started);
    }
    location.hash = `#/games/${next.game.id}`;
  }

  function imitate(): Promise<void> {
    const bots = players.flatMap(({ bot }) => (bot && isBotLevel(bot) ? bot : []));
    return openNewGame({ ...view.settings, name: memory.name() || "Captain", bots }, hasOneSeat);
  }

  const again = offersFleet ? "Play again with this fleet" : "Play again";
  const invitation = hasJoined ? "Back to the rematch" : rematch ? "Join the rematch" : again;
  return (
    <div class={isOffered ? "notice" : "actions rematch"}>
      <p role="status">
        {isOffered && `${listPlayers(takers)} ${takers.length > 1 ? "offer" : "offers"} a rematch.`}
      </p>
      <button
        type="button"
        class={you ? "primary" : undefined}
        onClick={() => task.run(you ? join : imitate)}
      >
        {you ? invitation : "Start a game like this"}
      </button>
      {offersFleet && (
        <button type="button" onClick={() => task.run(() => join(false))}>
          Rearrange it first
        </button>
      )}
      {isOffered && (!you || task.error) && (
        <a href={`#/games/${rematch.id}`} onClick={() => memory.keepGameBefore(rematch.id, view.id)}>
          Watch the rematch
        </a>
      )}
      <Alert>{task.error}</Alert>
    </div>
  );
}
