import { useMemo } from "preact/hooks";
import { wrecksOn } from "../../bots/inference/wrecks.ts";
import { cellsOf } from "../../engine/ship.ts";
import { knownBoardOf } from "../../game/known-board.ts";
import type { GameView, PlayerView } from "../../game/view.ts";
import type { Scene } from "./picture.tsx";

/** What the view reveals of a player's waters, and what the shots prove about the ships that sank there. */
export function useScene(
  view: GameView,
  player: PlayerView,
): Required<Omit<Scene, "aims" | "chances" | "frames">> {
  const board = knownBoardOf(view, player.id);
  const { shots, sunk } = board;
  const wrecks = useMemo(() => wrecksOn(view.settings, board), [view.id, player.id, shots.length]);
  const ships = player.ships.length > 0 ? player.ships : wrecks.ships;
  return {
    grid: view.settings,
    ships,
    sunk,
    shots,
    wreckage: [...wrecks.cells, ...ships.filter(({ name }) => sunk.includes(name)).flatMap(cellsOf)],
    clearWater: wrecks.clearWater,
  };
}
