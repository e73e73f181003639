import type { Cell } from "../engine/cell.ts";
import { type CellSymbol, drawGrid, type Screen } from "../game/drawing/grid-text.ts";
import { knownBoardOf } from "../game/known-board.ts";
import type { GameView } from "../game/view.ts";
import type { Hint } from "./hint.ts";

/** Each cell's chance in per cent, around the best one. */
export function drawHint(
  view: GameView,
  { target, cell, label, chances, exact }: Hint,
  screen: Screen,
): string[] {
  if (chances.length === 0) return [`Try ${label}. This board is too large to give chances for.`];
  const board = knownBoardOf(view, target);
  const percentAt = ({ x, y }: Cell): number => Math.round(100 * (chances[y]?.[x] ?? 0));
  const symbolAt = (at: Cell): CellSymbol => {
    const shot = board.shotAt(at);
    if (shot) return shot.result === "miss" ? ["  -", "miss"] : ["  X", "hit"];
    return [
      String(percentAt(at)).padStart(3),
      percentAt(at) >= 0.75 * percentAt(cell) ? "ship" : "unexplored",
    ];
  };
  return [
    ...drawGrid(view.settings, { symbolAt, symbolWidth: 3, lastShot: cell }, screen),
    `Try ${label}: ${exact ? "" : "about "}${percentAt(cell)}% to hit.`,
  ];
}
