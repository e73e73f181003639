import type { VNode } from "preact";
import { type GameView, playerOf } from "../../game/view.ts";

interface LateNameProps {
  readonly view: GameView;
  /** What was in the lobby's name field, and not yet saved, when the game started. */
  readonly typed: string;
  onDismiss(): void;
}

/** Tells somebody who was typing a name why the lobby has disappeared. */
export function LateName({ view, typed, onDismiss }: LateNameProps): VNode | null {
  const player = playerOf(view, view.you);
  if (player?.name === typed.trim()) return null;
  return (
    <div class="notice">
      <p role="alert">
        {player
          ? `The game started before your new name was saved. You play as ${player.name}.`
          : "The game started before you joined. You are watching it."}
      </p>
      <button type="button" class="small" onClick={onDismiss}>
        OK
      </button>
    </div>
  );
}
