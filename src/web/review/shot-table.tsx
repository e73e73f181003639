import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Review } from "../../bots/review/reviewed-shots.ts";
import { describeCell } from "../../bots/review/verdict.ts";
import { type GameView, playerOf } from "../../game/view.ts";
import { grouped } from "../../text/counts.ts";

const ROWS_AT_A_TIME = 200;

/** Each shot's chance beside the likeliest cell's. A game may have thousands, so rows are made on demand. */
export function ShotTable({ view, review: { shots } }: { view: GameView; review: Review }): VNode {
  const [rows, setRows] = useState(0);
  const hasTargets = view.players.length > 2;
  return (
    <details onToggle={(event) => setRows(event.currentTarget.open ? ROWS_AT_A_TIME : 0)}>
      <summary>Every shot</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">No.</th>
            {hasTargets && <th scope="col">At</th>}
            <th scope="col">Shot</th>
            <th scope="col">Result</th>
            <th scope="col">Likeliest</th>
          </tr>
        </thead>
        <tbody>
          {shots.slice(0, rows).map((shot, index) => (
            <tr key={`${shot.target} ${shot.x} ${shot.y}`}>
              <td>{grouped(index + 1)}</td>
              {hasTargets && <td class="target">{playerOf(view, shot.target)?.name}</td>}
              <td>{describeCell(view.settings, shot)}</td>
              <td>{shot.result}</td>
              <td>{describeCell(view.settings, shot.likeliest)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows < shots.length && (
        <button type="button" class="small" onClick={() => setRows(rows + ROWS_AT_A_TIME)}>
          Show more
        </button>
      )}
    </details>
  );
}
