import type { Cell } from "../../engine/cell.ts";
import { Ocean } from "../../engine/ocean.ts";
import { knownBoardOf } from "../known-board.ts";
import { describeResignation } from "../narrator.ts";
import type { Settings } from "../settings.ts";
import { type GameView, labelOf, type PlayerView, playerOf } from "../view.ts";
import { BOUNDLESS_SCREEN, type CellSymbol, drawGrid, type Screen } from "./grid-text.ts";

export const LEGEND = "S ship    X hit    - empty water, or a miss    * not yet explored";

/** One player's board, as far as the view reveals it, and the ships still afloat. */
export function drawBoard(view: GameView, player: PlayerView, screen: Screen, focus?: Cell): string[] {
  const board = knownBoardOf(view, player.id);
  const ocean = new Ocean(view.settings);
  for (const ship of player.ships) ocean.launch(ship);

  const symbolAt = (cell: Cell): CellSymbol => {
    const shot = board.shotAt(cell);
    if (shot) return shot.result === "miss" ? ["-", "miss"] : ["X", "hit"];
    if (ocean.shipAt(cell)) return ["S", "ship"];
    return player.id === view.you ? ["-", "water"] : ["*", "unexplored"];
  };
  const lastShot = board.shots.at(-1);
  const title = player.id === view.you ? `Your board (${player.name})` : `Board of ${labelOf(player)}`;
  return [
    screen.paint(shortened(title, screen), "title"),
    ...drawGrid(view.settings, { symbolAt, lastShot, focus: focus ?? lastShot ?? player.ships[0] }, screen),
    ...(player.resigned ? [describeResignation(player)] : listAfloat(view.settings, player.sunk, screen)),
  ];
}

function fits(text: string, { columns, widthOf }: Screen): boolean {
  return (widthOf?.(text) ?? text.length) <= columns;
}

function shortened(text: string, screen: Screen): string {
  if (fits(text, screen)) return text;
  const characters = [...text];
  while (characters.length > 0 && !fits(`${characters.join("")}…`, screen)) characters.pop();
  return `${characters.join("")}…`;
}

/** In lines that fit the screen. */
export function listAfloat({ fleet }: Settings, sunk: readonly string[], screen: Screen): string[] {
  const afloat = fleet
    .filter(({ name }) => !sunk.includes(name))
    .map(({ name, length }) => `${name} ${length}`);
  const lines: string[] = [];
  let line = `Afloat: ${afloat[0] ?? "none"}`;
  for (const ship of afloat.slice(1)) {
    const hasRoom = fits(`${line}, ${ship},`, screen);
    if (!hasRoom) lines.push(`${line},`);
    line = hasRoom ? `${line}, ${ship}` : `  ${ship}`;
  }
  return [...lines, line];
}

export function describeStatus(view: GameView): string {
  if (view.status === "lobby") return "Waiting for the host to start.";
  if (view.status === "over") return `Game over. Winner: ${playerOf(view, view.winner)?.name}`;
  return view.turn === view.you ? "Your turn." : `Waiting for ${playerOf(view, view.turn)?.name}.`;
}

/** Every board in full, the viewer's first. */
export function drawGame(view: GameView): string {
  const players = view.players.toSorted((a, b) => Number(b.id === view.you) - Number(a.id === view.you));
  const boards = players.map((player) => drawBoard(view, player, BOUNDLESS_SCREEN).join("\n"));
  return `${[describeStatus(view), ...boards, LEGEND].join("\n\n")}\n`;
}
