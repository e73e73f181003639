import type { VNode } from "preact";
import type { ClubView, MemberId } from "../../protocol/club-wire.ts";
import { counted, useRef, useState } from "./from-page.ts";
import { HeadToHead } from "./head-to-head.tsx";
import { Standings } from "./standings.tsx";
import { type Room, useRoom } from "./use-room.ts";

/** So many are shown on any screen. The reader's own row is shown wherever it is. */
const MIN_ROWS = 12;

/** In rem, as in standings.css. */
const ROW_HEIGHT = { usual: 2.5, dense: 1.6 };
/** In rem: the table's head, and the line above the provisional members. */
const HEADS_HEIGHT = 3.25;
/** The narrowest column, in rem. A member's has buttons in it. */
const COLUMN_WIDTH = { visitor: 23, member: 32 };

interface TablesProps {
  readonly club: ClubView;
  readonly you?: MemberId;
  onChallenge?(opponent: MemberId): void;
}

/** The standings and "Who beats whom", for as many members as the screen holds. */
export function Tables({ club, you, onChallenge }: TablesProps): VNode {
  const { standings } = club;
  const place = useRef<HTMLDivElement>(null);
  const { fitting, isDense, isSplit } = layoutFor(standings.length, useRoom(place), you);
  const [showsAll, showAll] = useState(false);
  const rows = standings.filter(({ id }, index) => showsAll || index < fitting || id === you);
  const half = Math.ceil(rows.length / 2);
  const columns = isSplit ? [rows.slice(0, half), rows.slice(half)] : [rows];
  return (
    <div>
      <div class="card">
        <h2 id="standings">{club.final ? "Final table" : "Table"}</h2>
        <div ref={place} class={isDense ? "columns dense" : "columns"}>
          {columns.map((column, index) => (
            <div key={index}>
              <Standings club={club} rows={column} scaledTo={rows} you={you} onChallenge={onChallenge} />
            </div>
          ))}
        </div>
        <div class="actions spread">
          <p class="note">
            Each pair counts its first {club.gamesPerPair === 1 ? "game" : counted(club.gamesPerPair, "game")}
            , and later ones are friendly. The true rating is likely within its bar; dashes mark 1500. A name
            leads to that member's games.
          </p>
          {standings.length > fitting && (
            <button type="button" class="small" onClick={() => showAll(!showsAll)}>
              {showsAll ? `Show the first ${fitting}` : `Show all ${standings.length}`}
            </button>
          )}
        </div>
      </div>
      <HeadToHead club={club} rows={rows} you={you} />
    </div>
  );
}

interface Layout {
  /** How many members are shown unasked. */
  readonly fitting: number;
  readonly isDense: boolean;
  readonly isSplit: boolean;
}

/** Rows first move closer together, and then into two columns. */
function layoutFor(members: number, { width, height }: Room, you?: MemberId): Layout {
  const rowsOf = (rowHeight: number): number => Math.floor((height - HEADS_HEIGHT) / rowHeight);
  const perColumn = rowsOf(ROW_HEIGHT.dense);
  const isWide = width >= 2 * COLUMN_WIDTH[you ? "member" : "visitor"];
  const isSplit = isWide && members > Math.max(perColumn, MIN_ROWS);
  return {
    fitting: Math.max(MIN_ROWS, isSplit ? 2 * perColumn : perColumn),
    isDense: members > rowsOf(ROW_HEIGHT.usual),
    isSplit,
  };
}
