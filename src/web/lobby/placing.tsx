import type { VNode } from "preact";
import type { GameClient } from "../../client/game-client.ts";
import { type GameView, isHost, playerOf } from "../../game/view.ts";
import { FleetEditor } from "../board/fleet-editor.tsx";
import { Alert } from "../parts.tsx";
import { useTask } from "../use-task.ts";
import type { Fleet } from "./use-fleet.ts";

export function Placing({ view, game, fleet }: { view: GameView; game: GameClient; fleet: Fleet }): VNode {
  const task = useTask();
  const hosts = isHost(view);
  const isReady = !hosts && playerOf(view, view.you)?.ready;
  const { refusal, saveError, isSaved } = fleet;
  const isWaiting = isReady && !refusal && !saveError;
  const guestLabel = isReady ? "✓ You are ready" : "Ready";

  const confirm = (): void =>
    task.run(async () => {
      await fleet.confirm();
      if (hosts) await game.start();
    });

  return (
    <section class="board" aria-busy={!isSaved && !refusal && !saveError}>
      <FleetEditor settings={view.settings} ships={fleet.ships} onChange={fleet.arrange} />
      <div class="actions spread">
        <button type="button" onClick={fleet.shuffle}>
          Shuffle
        </button>
        <button
          type="button"
          class={isReady ? undefined : "primary"}
          disabled={Boolean(refusal) || (hosts && view.players.length < 2)}
          onClick={confirm}
        >
          {hosts ? "Start the game" : guestLabel}
        </button>
      </div>
      <Alert>{warningAbout(fleet) ?? task.error}</Alert>
      <p class="note" role="status">
        {hosts && hostNote(view)}
        {isWaiting && `Your fleet is set. Waiting for ${view.club ? "your opponent" : "the host to start"}.`}
      </p>
    </section>
  );
}

function warningAbout({ refusal, saveError, isSaved }: Fleet): string | undefined {
  if (refusal) return `${refusal} Until then, your last legal layout counts.`;
  if (saveError && !isSaved) return `This layout is not saved yet. ${saveError.message}`;
  return undefined;
}

function hostNote({ players, you }: GameView): string {
  if (players.length < 2) return "You can start once a friend or a bot has joined. Add them under Players.";
  const isAnyoneLate = players.some(({ id, ready }) => id !== you && !ready);
  return isAnyoneLate ? "Whoever is not ready at the start plays with their fleet as it stands." : "";
}
