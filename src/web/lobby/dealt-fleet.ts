import type { Ship } from "../../engine/ship.ts";
import { type GameView, playerOf } from "../../game/view.ts";
import { memory } from "../store/memory.ts";

/** The same text for the same layout, whatever the order of its ships. */
export function printLayout(ships: readonly Ship[]): string {
  return JSON.stringify(ships.map(({ name, x, y, direction }) => `${name} ${x} ${y} ${direction}`).sort());
}

export function ownShipsIn(view: GameView): readonly Ship[] {
  return playerOf(view, view.you)?.ships ?? [];
}

/** Notes a layout that chance made. The server cannot tell it from one that was placed by hand. */
export function noteDealt(view: GameView, ships = ownShipsIn(view)): void {
  memory.amendNote(view.id, { dealt: printLayout(ships) });
}

/** A fleet that was placed on another device counts too, since it may have been placed by hand. */
export function isPlacedByHand(view: GameView): boolean {
  return memory.noteOn(view.id).dealt !== printLayout(ownShipsIn(view));
}
