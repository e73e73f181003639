import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Cell, includesCell } from "../../engine/cell.ts";
import { after } from "../../game/state.ts";
import { type GameView, isYourTurn, type PlayerView, playerOf } from "../../game/view.ts";
import { PlayerBoard } from "../board/player-board.tsx";
import { Choice } from "../parts.tsx";
import { listAims } from "../words.ts";
import type { Chances } from "./use-chances.ts";
import type { NextMove } from "./use-move.ts";

interface MovePickerProps {
  readonly view: GameView;
  readonly fighter: PlayerView;
  readonly move: NextMove;
  readonly chances: Chances;
  /** Whether shots are still playing out. The board takes a move meanwhile. */
  readonly isBehind: boolean;
}

/** The target's board, and the controls for a move at it. Nothing above the board ever changes its height. */
export function MovePicker({ view, fighter, move, chances, isBehind }: MovePickerProps): VNode {
  const { settings } = view;
  const { draft, firing } = move;
  const target = playerOf(view, move.target.id) as PlayerView;
  const [pointed, setPointed] = useState<Cell | undefined>(undefined);

  const mayChoose = isBehind || isYourTurn(view);
  const isOpen = draft !== undefined && mayChoose && !firing.isPending;
  const sent = firing.isPending ? firing.attempt?.draft : undefined;
  const shown = sent?.target.id === target.id ? sent : draft;
  const aims = shown?.aims ?? [];
  const preview = isOpen && pointed && !includesCell(aims, pointed) ? [pointed] : [];
  // A weapon has one aim, so the cell that is pointed at takes the place of one that was tapped.
  const shownAims = shown?.isComplete && preview.length > 0 ? preview : [...aims, ...preview];

  const opponents = after(view.players, fighter);
  const ammo = new Map(Object.entries(move.ammo));
  const weapons = settings.weapons.map(({ name }) => ({
    value: name,
    label: ammo.has(name) ? `${name} ×${ammo.get(name)}` : name,
    isDisabled: ammo.get(name) === 0,
  }));
  return (
    <div class="move-picker" aria-busy={firing.isPending}>
      {opponents.length > 1 && (
        <Choice
          legend="Target"
          options={opponents.map(({ id, name, afloat }) => ({ value: id, label: name, isDisabled: !afloat }))}
          value={target.afloat ? target.id : ""}
          onChange={move.aimAt}
        />
      )}
      {weapons.length > 1 && (
        <Choice legend="Weapon" options={weapons} value={move.weapon.name} onChange={move.arm} />
      )}
      <div class={isOpen ? "target" : target.afloat ? "target closed" : "target closed out"}>
        <PlayerBoard
          view={view}
          player={target}
          aims={shownAims.flatMap((aim) => shown?.coverageAt(aim) ?? [])}
          chances={chances.hint?.chances}
          isLive={mayChoose}
          onChoose={move.choose}
          onPoint={setPointed}
        />
      </div>
      <p class="unseen" role="status">
        {isOpen &&
          draft.due > 1 &&
          aims.length > 0 &&
          `Choose ${draft.due - aims.length} of ${draft.due} cells, besides ${listAims(draft)}.`}
      </p>
    </div>
  );
}
