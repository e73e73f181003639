import widthOf from "string-width";
import type { Cell } from "../../engine/cell.ts";
import type { Ship } from "../../engine/ship.ts";
import type { PlayerId } from "../../game/commands.ts";
import { drawBoard } from "../../game/drawing/game-text.ts";
import { columnsFor, type Screen, windowAdvice } from "../../game/drawing/grid-text.ts";
import type { Grid } from "../../game/notation.ts";
import { amended, lastShotOf } from "../../game/shot-history.ts";
import { after } from "../../game/state.ts";
import { type GameView, type PlayerView, playerOf } from "../../game/view.ts";
import type { Terminal } from "../terminal.ts";

const GUTTER = { min: 3, max: 6 };
/** The fewest characters across in which one's own board is still of use. */
const MIN_BOARD_COLUMNS = 26;

/** The view with other fleets in place of those that it reveals. */
export function withFleets(view: GameView, fleetOf: (player: PlayerView) => readonly Ship[]): GameView {
  return amended(view, { players: view.players.map((player) => ({ ...player, ships: fleetOf(player) })) });
}

/** A player's board and an opponent's: side by side on a screen, and otherwise one below the other. */
export function drawBoards(
  terminal: Terminal,
  view: GameView,
  player: PlayerId | null,
  opponent?: PlayerId,
  focus?: Cell,
): string[] {
  const own = playerOf(view, player) as PlayerView;
  const other = playerOf(view, opponent ?? null) ?? opponentOf(view, own);
  const { screen } = terminal;
  const [ownScreen, otherScreen] = terminal.isLive ? splitScreen(screen, view.settings) : [screen, screen];
  const [left, right] = [drawBoard(view, own, ownScreen), drawBoard(view, other, otherScreen, focus)];
  const boards = terminal.isLive ? sideBySide(left, right, screen) : [...left, "", ...right];
  const [advice = ""] = windowAdvice(view.settings, otherScreen);
  return ["", ...boards, advice];
}

/** Each board gets half, unless narrowing the player's own board lets the target's be shown whole. */
function splitScreen(screen: Screen, grid: Grid): [own: Screen, other: Screen] {
  const room = screen.columns - GUTTER.min;
  const needed = columnsFor(grid);
  const half = Math.floor(room / 2);
  const columns = needed > half && needed <= room - MIN_BOARD_COLUMNS ? needed : half;
  return [
    { ...screen, columns: room - columns },
    { ...screen, columns },
  ];
}

function sideBySide(left: readonly string[], right: readonly string[], { columns }: Screen): string[] {
  const widest = (lines: readonly string[]): number => Math.max(...lines.map((line) => widthOf(line)));
  const gutter = Math.min(GUTTER.max, columns - widest(left) - widest(right));
  const indent = widest(left) + Math.max(1, gutter);
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const start = left[row] ?? "";
    return (start + " ".repeat(indent - widthOf(start)) + (right[row] ?? "")).trimEnd();
  });
}

/** Whose board belongs beside a player's own: the one they have just hit, or else the one they aim at next. */
function opponentOf(view: GameView, player: PlayerView): PlayerView {
  const others = after(view.players, player);
  const last = lastShotOf(view);
  const justShot =
    last?.by === player.id && view.turn !== player.id ? playerOf(view, last.target) : undefined;
  return justShot ?? others.find(({ afloat }) => afloat) ?? (others[0] as PlayerView);
}
