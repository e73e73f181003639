import type { VNode } from "preact";
import type { PairScore } from "../../protocol/club-wire.ts";
import { gamesAddress, useMemo, useState } from "./from-page.ts";
import type { TableProps } from "./standings.tsx";

/** More opponents than this are shown in turns. */
const COLUMNS = 10;
/** The strongest tint, in percent, on which text is still easy to read. */
const FULL_TINT = 45;

type Score = readonly [won: number, lost: number];

/** Who beats whom: each row's wins and losses against each column. */
export function HeadToHead({ club, rows, you }: TableProps): VNode | null {
  const scores = useMemo(() => scoresIn(club.pairs), [club]);
  const [chosen, choose] = useState(0);
  const played = club.standings.filter(({ games }) => games > 0);
  if (played.length === 0) return null;
  const starts = played.map((_, index) => index).filter((index) => index % COLUMNS === 0);
  const start = starts.includes(chosen) ? chosen : 0;
  const columns = played.slice(start, start + COLUMNS);

  return (
    <div class="card">
      <div class="actions spread">
        <h2 id="head-to-head">Who beats whom</h2>
        {starts.length > 1 && (
          <label class="field">
            <select
              aria-label="Opponents to show"
              value={start}
              onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
            >
              {starts.map((first) => (
                <option key={first} value={first}>
                  Against rows {first + 1} to {Math.min(first + COLUMNS, played.length)}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="head-to-head" aria-labelledby="head-to-head" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th class="member">Won–lost</th>
              {columns.map((column) => (
                <th key={column.id} scope="col">
                  {column.place} <bdi>{column.name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows
              .filter(({ games }) => games > 0)
              .map((row) => (
                <tr key={row.id}>
                  <th scope="row" class={row.id === you ? "member you" : "member"}>
                    <div>
                      <small>{row.place}</small> <bdi>{row.name}</bdi>
                    </div>
                  </th>
                  {columns.map(({ id, name }) =>
                    id === row.id ? (
                      <td key={id} class="self" />
                    ) : (
                      <ScoreCell
                        key={id}
                        score={scores.get(`${row.id} ${id}`)}
                        pair={`${row.name} against ${name}`}
                        href={gamesAddress(club.id, row.id, id)}
                      />
                    ),
                  )}
                </tr>
              ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}

/** Each pair from both sides, under the ids of the member and the opponent. */
function scoresIn(pairs: readonly PairScore[]): Map<string, Score> {
  const scores = new Map<string, Score>();
  for (const { members, wins } of pairs) {
    scores.set(`${members[0]} ${members[1]}`, wins);
    scores.set(`${members[1]} ${members[0]}`, [wins[1], wins[0]]);
  }
  return scores;
}

function ScoreCell({ score, pair, href }: { score?: Score; pair: string; href: string }): VNode {
  if (!score) return <td />;
  const [won, lost] = score;
  // One game more in the divisor, so that 1–0 is paler than 20–0.
  const tint = (FULL_TINT * Math.abs(won - lost)) / (won + lost + 1);
  return (
    <td class={won > lost ? "ahead" : "behind"} style={{ "--lead": `${tint}%` }}>
      <a href={href} aria-label={`${won}–${lost}, ${pair}`}>
        {won}–{lost}
      </a>
    </td>
  );
}
