import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../text/counts.ts";
import type { NotedGame } from "../store/game-notes.ts";
import type { MyGames } from "../store/my-games.ts";
import { GameRow } from "./game-row.tsx";

/** Seats of which nothing is known yet may be many, and most will turn out to be finished. */
const UNKNOWN_SHOWN = 3;
const FINISHED_SHOWN = 3;

export function GameList({ current, finished, isStale, toggleListing }: MyGames): VNode {
  const [showsAll, showAll] = useState(false);
  const shown = current.slice(0, current.filter(({ summary }) => summary).length + UNKNOWN_SHOWN);

  const listOf = (title: string, games: readonly NotedGame[]): VNode | false =>
    games.length > 0 && (
      <>
        <h2>{title}</h2>
        <ul aria-label={title}>
          {games.map((game) => (
            <GameRow key={game.id} game={game} onToggle={() => toggleListing(game)} />
          ))}
        </ul>
      </>
    );

  return (
    <div class="my-games">
      {listOf("Your games", shown)}
      {listOf("Finished games", showsAll ? finished : finished.slice(0, FINISHED_SHOWN))}
      {finished.length > FINISHED_SHOWN && (
        <div class="actions">
          <button type="button" class="small" onClick={() => showAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${finished.length}`}
          </button>
        </div>
      )}
      <p class="note" role="status">
        {shown.length < current.length &&
          `${counted(current.length - shown.length, "more game")} to look up. `}
        {isStale && "The server cannot be reached, so this may be out of date. Your seats are kept."}
      </p>
    </div>
  );
}
