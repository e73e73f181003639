import type { VNode } from "preact";
import { isBotLevel } from "../../bots/levels.ts";
import type { RemoteGame } from "../../client/remote-game.ts";
import {
  describeLapsedOffer,
  hasRematchStarted,
  isSeatedInRematch,
  waitingInRematch,
} from "../../game/rematch-words.ts";
import { holdsSeat } from "../../game/state.ts";
import { type GameView, playerOf } from "../../game/view.ts";
import { isPlacedByHand, noteDealt, ownShipsIn } from "../lobby/dealt-fleet.ts";
import { Alert } from "../parts.tsx";
import { openNewGame } from "../server.ts";
import { memory } from "../store/memory.ts";
import { takeRematchSeat } from "../store/offers.ts";
import { seatIn } from "../store/seats.ts";
import { useTask } from "../use-task.ts";
import { listPlayers } from "../words.ts";

/** The way from a finished game to the next. */
export function Rematch({ view, game }: { view: GameView; game: RemoteGame }): VNode {
  const { rematch, players, you } = view;
  const task = useTask();
  const isSeated = you !== null && hasSeatInRematch(view);
  const hasStarted = hasRematchStarted(view);
  // A game has one rematch. Once that is over, or out of reach, playing again takes a new game.
  const needsNewGame = you === null || rematch?.status === "over" || (hasStarted && !isSeated);
  const hasOneSeat = players.filter(holdsSeat).length === 1;
  // Another person has seen the fleet by now, but a built-in bot remembers nothing.
  const keepsFleet = !needsNewGame && hasOneSeat && isPlacedByHand(view);
  const offersFleet = keepsFleet && !isSeated;
  const news = isSeated ? undefined : (describeLapsedOffer(view) ?? describeOffer(view));
  const canWatch = hasStarted || rematch?.status === "open";

  async function join(startsAtOnce = hasOneSeat && !isSeated): Promise<void> {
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
    const name = memory.name() || playerOf(view, you)?.name || "Captain";
    return openNewGame({ ...view.settings, name, bots }, hasOneSeat);
  }

  function label(): string {
    if (needsNewGame) return you && hasOneSeat ? "Play again" : "Start a game like this";
    if (isSeated) return "Back to the rematch";
    if (rematch?.status === "open" || waitingInRematch(view).length > 0) return "Join the rematch";
    return offersFleet ? "Play again with this fleet" : "Play again";
  }

  return (
    <div class={news ? "notice" : "actions rematch"}>
      <p role="status">{news}</p>
      <button
        type="button"
        class={you ? "primary" : undefined}
        onClick={() => task.run(needsNewGame ? imitate : join)}
      >
        {label()}
      </button>
      {offersFleet && (
        <button type="button" onClick={() => task.run(() => join(false))}>
          Rearrange it first
        </button>
      )}
      {rematch && canWatch && (needsNewGame || task.error) && (
        <a href={`#/games/${rematch.id}`} onClick={() => memory.keepGameBefore(rematch.id, view.id)}>
          {rematch.status === "over" ? "See the rematch" : "Watch the rematch"}
        </a>
      )}
      <Alert>{task.error}</Alert>
    </div>
  );
}

/** The finished game knows nothing of a seat that was taken by the rematch's invite link, so the rematch is asked. */
function hasSeatInRematch(view: GameView): boolean {
  const { rematch } = view;
  if (isSeatedInRematch(view)) return true;
  if (!rematch || rematch.status === "left" || rematch.status === "gone") return false;
  return memory.tokenFor(rematch.id) !== undefined && !seatIn(rematch.id).loss;
}

function describeOffer(view: GameView): string | undefined {
  const waiting = waitingInRematch(view).flatMap((id) => playerOf(view, id) ?? []);
  if (waiting.length === 0) return undefined;
  return `${listPlayers(waiting)} ${waiting.length > 1 ? "offer" : "offers"} a rematch.`;
}
