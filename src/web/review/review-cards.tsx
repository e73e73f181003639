import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { compareLuck, explainPoorShot, findingsOf } from "../../bots/review/commentary.ts";
import type { Review } from "../../bots/review/reviewed-shots.ts";
import {
  describeHits,
  describePoorShot,
  describeRoughness,
  type PoorShot,
  worstShots,
} from "../../bots/review/verdict.ts";
import { type GameView, type PlayerView, playerOf } from "../../game/view.ts";
import { Chart } from "./chart.tsx";
import { ShotTable } from "./shot-table.tsx";
import type { Reviews } from "./use-reviews.ts";

interface Common {
  readonly view: GameView;
  /** Leads to that shot in the replay. */
  onShow(shot: PoorShot): void;
}

export function ReviewCards({
  view,
  players,
  reviews,
  onShow,
}: Common & { players: readonly PlayerView[]; reviews: Reviews }): VNode {
  const luck = reviews.byPlayer.size === players.length && compareLuck(view, reviews.byPlayer);
  return (
    <>
      <p class="luck">{luck}</p>
      <p class="note">
        Each shot is judged by what was known before it. Skill is 0 for firing blind, and 100 for always
        picking the likeliest cell. Luck is the hits beyond what those chances promised.
      </p>
      {reviews.error && (
        <div class="notice">
          <p role="alert">The review could not be fetched. {reviews.error}</p>
          <button type="button" class="small" onClick={reviews.retry}>
            Try again
          </button>
        </div>
      )}
      <div class="review-cards">
        {players.map(({ id, name }) => {
          const review = reviews.byPlayer.get(id);
          if (!review && reviews.error) return null;
          return (
            <article key={id} class="card">
              <h3>{id === view.you ? "Your shots" : name}</h3>
              {review ? (
                <Findings view={view} review={review} onShow={onShow} />
              ) : (
                <p class="note">Reviewing…</p>
              )}
            </article>
          );
        })}
      </div>
    </>
  );
}

function Findings({ view, review, onShow }: Common & { review: Review }): VNode {
  const worst = useMemo(() => worstShots(review), [review]);
  const findings = useMemo(() => findingsOf(view, review), [view, review]);
  const chart = useMemo(() => <Chart review={review} />, [review]);
  if (review.shots.length === 0) return <p>{describeHits(review)}</p>;
  const roughness = describeRoughness(review);
  return (
    <>
      <p>{describeHits(review)}</p>
      <dl>
        {findings.map(({ label, sentences }) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{sentences.join(" ")}</dd>
          </Fragment>
        ))}
      </dl>
      {chart}
      {roughness && <p class="note">{roughness}</p>}
      {worst.length > 0 && (
        <div class="worst">
          <h4>Worst shots</h4>
          {worst.map((shot) => (
            <button
              key={`${shot.target} ${shot.x} ${shot.y}`}
              type="button"
              class="small"
              onClick={() => onShow(shot)}
            >
              {describePoorShot(view.settings, shot)}
              {view.players.length > 2 && `, at ${playerOf(view, shot.target)?.name}`}.{" "}
              <span>{explainPoorShot(shot)}</span>
            </button>
          ))}
          <p class="note">They are framed on the boards. Choose one to see it in the replay.</p>
        </div>
      )}
      {worst.length === 0 && review.skill !== null && (
        <p class="note">No missile passed over a much likelier cell.</p>
      )}
      <ShotTable view={view} review={review} />
    </>
  );
}
