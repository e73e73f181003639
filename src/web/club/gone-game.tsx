import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ClubView, MemberId } from "../../protocol/club-wire.ts";
import { Title } from "../parts.tsx";
import { clubAt } from "../store/clubs.ts";
import { useTabTitle } from "../use-tab-title.ts";
import { BackToClub } from "./back-to-club.tsx";
import { memberOf, Name } from "./members.tsx";

/** In place of a club's game that the server no longer has. */
export function GoneGame({ clubId, id }: { clubId: string; id: string }): VNode {
  const { club, note, error } = clubAt(clubId);
  // The club tells who declined only for a while, and the reader may come back later.
  const decliner = useRef<MemberId | null | undefined>(null);
  if (club && note.request?.game === id) decliner.current ??= memberOf(club, note.member?.id)?.declinedBy;
  useTabTitle(decliner.current ? "Challenge declined" : undefined);

  if (!club && !error) return <p class="note">Loading the game…</p>;
  return (
    <section class="card">
      {club && decliner.current ? (
        <Title>
          <Name club={club} id={decliner.current} /> declined your challenge
        </Title>
      ) : (
        <Remains club={club} id={id} />
      )}
      <BackToClub id={clubId} />
    </section>
  );
}

function Remains({ club, id }: { club?: ClubView; id: string }): VNode {
  const result = club?.recent.find((game) => game.id === id);
  return (
    <>
      <Title>{result ? "This replay has expired" : "This game is gone"}</Title>
      {club && result ? (
        <p>
          The club keeps the result: <Name club={club} id={result.winner} /> beat{" "}
          <Name club={club} id={result.loser} />.
        </p>
      ) : (
        <p>
          {club?.ended && "The club has ended. "}
          Either the wait for an opponent is over, or the replay has expired.
        </p>
      )}
    </>
  );
}
