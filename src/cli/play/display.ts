import { stripVTControlCharacters } from "node:util";
import type { Cell } from "../../engine/cell.ts";
import { MISSILE } from "../../engine/weapons.ts";
import { formatCell } from "../../game/notation.ts";
import { after, type Shot } from "../../game/state.ts";
import { type GameView, type PlayerView, playerOf, ranOutOfTime } from "../../game/view.ts";
import { describeLateness } from "../../render/clock-text.ts";
import { drawBoard, LEGEND } from "../../render/game-text.ts";
import type { Terminal } from "../terminal.ts";

export const WELCOME = ["Type a cell to fire at it, help for more, or quit.", LEGEND];

const GUTTER = 6;

export function describeImpact({ result, ship }: Pick<Shot, "result" | "ship">): string {
  if (result === "miss") return "It's a miss.";
  if (result === "sunk") return `${ship} sunk!`;
  return ship ? `A hit. It's the ${ship}.` : "A hit.";
}

/** Tells the story of a game: each thing that has happened, once. */
export class Narrator {
  readonly #terminal: Terminal;
  readonly #gone = new Set<string>();
  readonly #missedTurns = new Map<string, number>();
  #shotsTold: number;

  constructor(terminal: Terminal, shotsKnown = 0) {
    this.#terminal = terminal;
    this.#shotsTold = shotsKnown;
  }

  /** Returns whether there was any news. */
  tell(view: GameView): boolean {
    const lines = view.shots.slice(this.#shotsTold).flatMap((shot) => this.#describe(view, shot));
    this.#shotsTold = view.shots.length;
    for (const player of view.players) {
      const { id, name, afloat, resigned, missedTurns } = player;
      if (missedTurns > (this.#missedTurns.get(id) ?? 0)) lines.unshift(describeLateness(player));
      this.#missedTurns.set(id, missedTurns);
      if (afloat || this.#gone.has(id)) continue;
      this.#gone.add(id);
      if (!ranOutOfTime(player)) lines.push(resigned ? `${name} resigned.` : `${name} lost the last ship.`);
    }
    this.#terminal.say(...lines);
    return lines.length > 0;
  }

  #describe(view: GameView, shot: Shot): string[] {
    const weapon = shot.weapon === MISSILE.name ? "" : ` (${shot.weapon})`;
    const target = view.players.length > 2 ? ` at ${playerOf(view, shot.target)?.name}` : "";
    const move = `${playerOf(view, shot.by)?.name} played ${formatCell(view.settings, shot)}${target}${weapon}`;
    const impact = this.#terminal.screen.paint(describeImpact(shot), shot.result === "miss" ? "miss" : "hit");
    return this.#terminal.isLive ? [`${move}. ${impact}`] : [move, impact];
  }
}

/** Two boards: side by side where a screen has room, and otherwise one below the other. */
export function showBoards(
  terminal: Terminal,
  view: GameView,
  own: PlayerView,
  other: PlayerView,
  focus?: Cell,
): void {
  const { screen } = terminal;
  if (!terminal.isLive) {
    terminal.say("", ...drawBoard(view, own, screen), "", ...drawBoard(view, other, screen, focus), "");
    return;
  }
  const columns = Math.floor((screen.columns - GUTTER) / 2);
  const [left, right] = [
    drawBoard(view, own, { ...screen, columns }),
    drawBoard(view, other, { ...screen, columns }, focus),
  ];
  const widthOf = (line: string): number => stripVTControlCharacters(line).length;
  const indent = Math.max(...left.map(widthOf)) + GUTTER;
  const rows = Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const start = left[row] ?? "";
    return (start + " ".repeat(indent - widthOf(start)) + (right[row] ?? "")).trimEnd();
  });
  terminal.say("", ...rows, "");
}

/** Whose board belongs beside a player's own: the one they have just hit, or else the one they aim at next. */
export function opponentOf(view: GameView, player: PlayerView): PlayerView {
  const others = after(view.players, player);
  const last = view.shots.at(-1);
  const justShot =
    last?.by === player.id && view.turn !== player.id ? playerOf(view, last.target) : undefined;
  return justShot ?? others.find(({ afloat }) => afloat) ?? (others[0] as PlayerView);
}
