import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Cell, includesCell } from "../../engine/cell.ts";
import { footprintOf } from "../../engine/footprint.ts";
import { cellsOf, type Ship } from "../../engine/ship.ts";
import type { Grid } from "../../game/notation.ts";
import type { Shot } from "../../game/state.ts";
import { indexes } from "./indexes.ts";
import { AIM_PATH, ClearWater, Impact, Peg } from "./symbols.tsx";

export type DrawnShot = Pick<Shot, "x" | "y" | "result" | "turnNumber">;

export interface Scene {
  readonly grid: Grid;
  readonly ships?: readonly Ship[];
  readonly sunk?: readonly string[];
  readonly shots?: readonly DrawnShot[];
  /** Hits that belong to a sunk ship, though its place may not be known. */
  readonly wreckage?: readonly Cell[];
  /** Unexplored cells where no ship can be. */
  readonly clearWater?: readonly Cell[];
  /** The cells that the next move would cover. */
  readonly aims?: readonly Cell[];
  /** `chances[y][x]`. */
  readonly chances?: readonly (readonly number[])[];
  /** Cells singled out by a frame. `kind` is its class, and `text` is what screen readers are told. */
  readonly frames?: readonly (Cell & { readonly kind: string; readonly text: string })[];
}

/** A board's waters, and all that is on them. A move plays out once, as it lands. */
export function Picture(scene: Scene): VNode {
  const { grid, ships = [], sunk = [], shots = [], aims = [], chances = [], frames = [] } = scene;
  const { wreckage = [], clearWater = [] } = scene;
  const { width, height } = grid;
  const at = ({ x, y }: Cell): string => `translate(${x + 0.5} ${height - y - 0.5})`;
  const lines = [
    ...indexes(width - 1).map((x) => `M${x + 1} 0v${height}`),
    ...indexes(height - 1).map((y) => `M0 ${y + 1}h${width}`),
  ];
  const best = Math.max(0, ...chances.flat());
  const lastTurn = shots.at(-1)?.turnNumber;
  const landing = useNewShots(shots).filter(({ turnNumber }) => turnNumber === lastTurn);
  const stateOf = (ship: Ship): string => {
    if (!sunk.includes(ship.name)) return "";
    return landing.some((shot) => includesCell(cellsOf(ship), shot)) ? "wreck sinking" : "wreck";
  };

  return (
    <svg class="waterscape" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <rect class="water" width={width} height={height} rx="0.18" />
      {chances.flatMap((row, y) =>
        row.map(
          (chance, x) =>
            chance > 0 && (
              <g key={`${x} ${y}`} transform={at({ x, y })} class={chance === best ? "heat best" : "heat"}>
                <rect x="-0.5" y="-0.5" width="1" height="1" opacity={0.8 * (chance / best) ** 2} />
                <text>{Math.round(100 * chance)}</text>
              </g>
            ),
        ),
      )}
      <path class="lines" d={lines.join("")} />
      {clearWater.map((cell) => (
        <g key={`clear ${cell.x} ${cell.y}`} transform={at(cell)}>
          <ClearWater />
        </g>
      ))}
      {ships.map((ship) => (
        <Hull key={ship.name} ship={ship} height={height} state={stateOf(ship)} />
      ))}
      {shots.map((shot) => {
        const result = includesCell(wreckage, shot) ? "sunk" : shot.result;
        const isLatest = shot.turnNumber === lastTurn;
        return (
          <g key={`${shot.x} ${shot.y}`} transform={at(shot)} class={`shot ${result}`}>
            <Peg result={result} isLatest={isLatest} />
            {landing.includes(shot) && <Impact />}
          </g>
        );
      })}
      {frames.map((frame) => (
        <g key={`${frame.kind} ${frame.x} ${frame.y}`} transform={at(frame)} class={`frame ${frame.kind}`}>
          <rect x="-0.46" y="-0.46" width="0.92" height="0.92" />
        </g>
      ))}
      {aims.map((cell) => (
        <path key={`${cell.x} ${cell.y}`} transform={at(cell)} class="aim" d={AIM_PATH} />
      ))}
    </svg>
  );
}

function Hull({ ship, height, state }: { ship: Ship; height: number; state: string }): VNode {
  const { left, bottom, top } = footprintOf(ship);
  const bow = ship.length - 0.56;
  return (
    <g
      class={`hull ${state}`}
      transform={`translate(${left + 0.5} ${height - bottom - 0.5}) rotate(${top > bottom ? -90 : 0})`}
    >
      <path d={`M-.15-.37H${bow - 0.6}q.42.04.6.37q-.18.33-.6.37H-.15q-.27 0-.27-.37t.27-.37z`} />
      {indexes(ship.length).map((along) => (
        <circle key={along} cx={along === ship.length - 1 ? along - 0.06 : along} r="0.11" />
      ))}
    </g>
  );
}

/**
 * The shots that have landed while this board was on the screen. Those that it had when it appeared are old, and so
 * are those that are left when a replay steps back.
 */
function useNewShots(shots: readonly DrawnShot[]): DrawnShot[] {
  const lastCount = useRef(shots.length);
  const oldCount = useRef(shots.length);
  if (shots.length < lastCount.current) oldCount.current = shots.length;
  lastCount.current = shots.length;
  return shots.slice(oldCount.current);
}
