import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { checkedName } from "../../game/names.ts";
import { type GameView, isHost, type PlayerView } from "../../game/view.ts";
import { NameField } from "../name-field.tsx";
import { Alert, submittedName } from "../parts.tsx";
import { memory } from "../store/memory.ts";
import type { Seat } from "../store/seats.ts";
import { useTask } from "../use-task.ts";

interface OwnSeatProps {
  readonly view: GameView;
  readonly seat: Seat;
  readonly player: PlayerView;
  onNameTyped(name: string | undefined): void;
}

/** What players can do about their own seats. */
export function OwnSeat({ view, seat, player, onNameTyped }: OwnSeatProps): VNode {
  const task = useTask();
  const [isRenaming, setRenaming] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const toggle = useRef<HTMLButtonElement>(null);
  useEffect(() => form.current?.querySelector("input")?.select(), [isRenaming]);

  function showForm(isShown: boolean): void {
    setRenaming(isShown);
    onNameTyped(undefined);
  }

  function rename(event: SubmitEvent): void {
    const name = submittedName(event);
    task.run(async () => {
      await seat.game.rename(checkedName(name));
      memory.keepName(name);
      showForm(false);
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
          onClick={() => showForm(!isRenaming)}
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
        <form
          ref={form}
          class="inline-form"
          onSubmit={rename}
          onInput={({ target }) => onNameTyped((target as HTMLInputElement).value)}
        >
          <NameField name={player.name} />
          <button type="submit">Save</button>
        </form>
      )}
      <Alert>{task.error}</Alert>
    </>
  );
}
