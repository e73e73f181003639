import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { checkedName } from "../../game/names.ts";
import { type GameView, isHost, type PlayerView } from "../../game/view.ts";
import { Alert, NameField, submittedName } from "../parts.tsx";
import { memory } from "../store/memory.ts";
import type { Seat } from "../store/seats.ts";
import { useTask } from "../use-task.ts";

/** What players can do about their own seats. */
export function OwnSeat({ view, seat, player }: { view: GameView; seat: Seat; player: PlayerView }): VNode {
  const task = useTask();
  const [isRenaming, setRenaming] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  useEffect(() => form.current?.querySelector("input")?.select(), [isRenaming]);

  function rename(event: SubmitEvent): void {
    const name = submittedName(event);
    task.run(async () => {
      await seat.game.rename(checkedName(name));
      memory.keepName(name);
      setRenaming(false);
      toggle.current?.focus();
    });
  }

  const leave = (): void => {
    if (confirm("Leave this game?")) task.run(() => seat.leave(player.id));
  };

  return (
    <>
      <div class="actions">
        <button
          ref={toggle}
          type="button"
          class="small"
          aria-expanded={isRenaming}
          onClick={() => setRenaming(!isRenaming)}
        >
          Change name
        </button>
        <button type="button" class="small" onClick={leave}>
          Leave
        </button>
        {!isHost(view) && !view.hostClaim && (
          <button type="button" class="small" onClick={() => task.run(() => seat.game.claimHost())}>
            Take over as host
          </button>
        )}
      </div>
      {isRenaming && (
        <form ref={form} class="inline-form" onSubmit={rename}>
          <NameField name={player.name} />
          <button type="submit">Save</button>
        </form>
      )}
      <Alert>{task.error}</Alert>
    </>
  );
}
