import type { VNode } from "preact";
import type { Review, ReviewedShot } from "../../bots/review/reviewed-shots.ts";
import { describeHits, percent } from "../../bots/review/verdict.ts";
import { grouped } from "../../text/counts.ts";

const WIDTH = 300;
/** Room for the labels. */
const LEFT = 32;
const HITS = { top: 8, bottom: 68 };
const CHANCES = { top: 84, bottom: 134 };
/** A longer game has several shots to a bar. */
const MAX_BARS = 100;

const sumOf = (shots: readonly ReviewedShot[], measure: (shot: ReviewedShot) => number): number =>
  shots.reduce((sum, shot) => sum + measure(shot), 0);

/** Above, the hits so far against those expected. Below, each shot's chance against the likeliest cell's. */
export function Chart({ review }: { review: Review }): VNode {
  const { shots, hits, expectedHits } = review;
  const perBar = Math.ceil(shots.length / MAX_BARS);
  const bars = Array.from({ length: Math.ceil(shots.length / perBar) }, (_, bar) =>
    shots.slice(bar * perBar, (bar + 1) * perBar),
  );
  const barWidth = (WIDTH - LEFT) / bars.length;
  const mostHits = Math.max(1, Math.ceil(Math.max(hits, expectedHits)));

  function runningTotal(measure: (shot: ReviewedShot) => number): string {
    let total = 0;
    const points = bars.map((bar, index) => {
      total += sumOf(bar, measure);
      return `L${LEFT + (index + 1) * barWidth} ${HITS.bottom - ((HITS.bottom - HITS.top) * total) / mostHits}`;
    });
    return `M${LEFT} ${HITS.bottom}${points.join("")}`;
  }

  function columns(measure: (shot: ReviewedShot) => number): string {
    const shapes = bars.map((bar, index) => {
      const height = ((CHANCES.bottom - CHANCES.top) * sumOf(bar, measure)) / bar.length;
      return `M${LEFT + (index + 0.1) * barWidth} ${CHANCES.bottom}v${-height}h${0.8 * barWidth}v${height}z`;
    });
    return shapes.join("");
  }

  const mean = percent(expectedHits / shots.length);
  const meanOfLikeliest = percent(sumOf(shots, ({ likeliest }) => likeliest.chance) / shots.length);
  const summary = `${describeHits(review)} The average shot had a chance of ${mean}, and the likeliest cell of ${meanOfLikeliest}.`;
  const levels = [
    [HITS.top, grouped(mostHits)],
    [HITS.bottom, "0"],
    [CHANCES.top, "100%"],
    [CHANCES.bottom, "0%"],
  ] as const;

  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH + 1} ${CHANCES.bottom + 16}`} role="img" aria-label={summary}>
        {levels.map(([y, label]) => (
          <g key={y}>
            <path class="level" d={`M${LEFT} ${y}H${WIDTH}`} />
            <text x={LEFT - 4} y={y + 3} text-anchor="end">
              {label}
            </text>
          </g>
        ))}
        <path class="expected" d={runningTotal(({ chance }) => chance)} />
        <path class="scored" d={runningTotal(({ result }) => (result === "miss" ? 0 : 1))} />
        <path class="likeliest" d={columns(({ likeliest }) => likeliest.chance)} />
        <path class="chosen" d={columns(({ chance }) => chance)} />
        <text x={LEFT} y={CHANCES.bottom + 13}>
          Shot 1
        </text>
        <text x={WIDTH} y={CHANCES.bottom + 13} text-anchor="end">
          {grouped(shots.length)}
          {perBar > 1 && `, averaged by ${perBar}`}
        </text>
      </svg>
      <figcaption>
        <span class="scored">Hits</span>
        <span class="expected">Expected hits</span>
        <span class="chosen">Shot's chance</span>
        <span class="likeliest">Best chance on offer</span>
      </figcaption>
    </figure>
  );
}
