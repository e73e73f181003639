import type { VNode } from "preact";
import { movesIn } from "../../game/moves.ts";
import { describeMove } from "../../game/narrator.ts";
import type { GameView } from "../../game/view.ts";

const MAX_MOVES_SHOWN = 300;

export function MoveList({ view }: { view: GameView }): VNode {
  const moves = movesIn(view.shots);
  return (
    <section class="card moves">
      <h2>Moves</h2>
      {moves.length === 0 && <p class="note">None yet.</p>}
      <ol
        reversed
        start={moves.length}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
        tabIndex={0}
        aria-label="Moves, the latest first"
        hidden={moves.length === 0}
      >
        {moves
          .slice(-MAX_MOVES_SHOWN)
          .reverse()
          .map((move) => (
            <li
              key={move[0].turnNumber}
              class={move.some(({ result }) => result !== "miss") ? "telling" : undefined}
            >
              {describeMove(view, move)}
            </li>
          ))}
      </ol>
    </section>
  );
}
