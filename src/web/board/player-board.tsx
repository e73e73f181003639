import type { VNode } from "preact";
import { type Cell, includesCell } from "../../engine/cell.ts";
import { cellsOf } from "../../engine/ship.ts";
import { knownBoardOf } from "../../game/known-board.ts";
import { describeResignation, describeShot } from "../../game/narrator.ts";
import { formatCell } from "../../game/notation.ts";
import { type GameView, labelOf, type PlayerView } from "../../game/view.ts";
import { Cells } from "./cells.tsx";
import { indexes } from "./indexes.ts";
import type { Scene } from "./picture.tsx";
import { Sea } from "./sea.tsx";
import { useScene } from "./use-scene.ts";

interface PlayerBoardProps extends Pick<Scene, "aims" | "chances" | "frames"> {
  readonly view: GameView;
  readonly player: PlayerView;
  /** Whether it looks ready for a move. A choice is heard either way, so that its refusal can be explained. */
  readonly isLive?: boolean;
  onChoose?(cell: Cell, isByTouch: boolean): void;
  onPoint?(cell: Cell | undefined): void;
}

/** One player's waters, as far as the view reveals them, and which of their ships are afloat. */
export function PlayerBoard({
  view,
  player,
  aims,
  chances,
  frames,
  isLive = false,
  onChoose,
  onPoint,
}: PlayerBoardProps): VNode {
  const { settings } = view;
  const board = knownBoardOf(view, player.id);
  const scene = useScene(view, player);
  const { sunk } = scene;
  const title = player.id === view.you ? "Your fleet" : labelOf(player);
  const shipNames = new Map(
    scene.ships.flatMap((ship) => cellsOf(ship).map(({ x, y }) => [`${x} ${y}`, ship.name])),
  );

  function describe(cell: Cell): string {
    const shot = board.shotAt(cell);
    const chance = chances?.[cell.y]?.[cell.x];
    return [
      formatCell(settings, cell),
      shipNames.get(`${cell.x} ${cell.y}`),
      shot && describeShot(shot),
      shot?.result === "hit" && includesCell(scene.wreckage, cell) && "sunk",
      !shot && includesCell(scene.clearWater, cell) && "clear water",
      !shot && chance !== undefined && `${Math.round(100 * chance)}%`,
      ...(frames ?? []).filter(({ x, y }) => x === cell.x && y === cell.y).map(({ text }) => text),
    ]
      .filter(Boolean)
      .join(", ");
  }

  return (
    <section class={isLive ? "board live" : "board"}>
      <header>
        <h2 title={title}>{title}</h2>
        <span>
          {player.resigned
            ? describeResignation(player)
            : `${settings.fleet.length - sunk.length} of ${settings.fleet.length} afloat`}
        </span>
      </header>
      <Sea {...scene} owner={player.id} aims={aims} chances={chances} frames={frames}>
        <Cells
          grid={settings}
          label={title}
          isLive={isLive}
          describe={describe}
          onChoose={onChoose}
          onPoint={onPoint}
        />
      </Sea>
      <ul class="fleet">
        {settings.fleet.map(({ name, length }) => (
          <li key={name} class={sunk.includes(name) ? "lost" : undefined}>
            <span>{name}</span>
            <span
              class="pips"
              role="img"
              aria-label={`length ${length}${sunk.includes(name) ? ", sunk" : ""}`}
            >
              {indexes(length).map((pip) => (
                <i key={pip} />
              ))}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
