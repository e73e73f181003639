import type { VNode } from "preact";
import type { ClubView, Standing } from "../../protocol/club-wire.ts";

const PODIUM_PLACES = 3;

/** The end of a contest: who won, and who came next. Members who share a place all stand there. */
export function FinalPlaces({ club, you }: { club: ClubView; you?: Standing }): VNode {
  const podium = club.standings.filter(({ place }) => place !== null && place <= PODIUM_PLACES);
  return (
    <section class="ending won final-places" aria-label="Final places">
      <div>
        <h2>
          <Verdict winners={podium.filter(({ place }) => place === 1)} />
        </h2>
        <p>
          The contest is over, and the table is final.{" "}
          {you && (you.place ? `You finish in place ${you.place}.` : "You played too few games for a place.")}
        </p>
      </div>
      <ol>
        {podium.map(({ id, name, place, rating }) => (
          <li key={id} data-place={place}>
            <bdi>{name}</bdi>
            <span>
              <strong>{place}</strong> {rating}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Verdict({ winners }: { winners: readonly Standing[] }): VNode {
  const [first] = winners;
  if (!first) return <>Nobody played enough games for a place</>;
  if (winners.length > 1) return <>{winners.length} members share first place</>;
  return (
    <>
      <bdi>{first.name}</bdi> wins
    </>
  );
}
