import type { VNode } from "preact";
import type { GameClub } from "../../game/state.ts";
import type { GameView } from "../../game/view.ts";
import type { ClubView, Standing } from "../../protocol/club-wire.ts";
import { Alert } from "../parts.tsx";
import { clubAt } from "../store/clubs.ts";
import { BackToClub } from "./back-to-club.tsx";
import { Challenges, useChallengeInTitle } from "./challenges.tsx";
import { canBeChallenged, memberOf } from "./members.tsx";
import { WHY_UNRATED } from "./rating-words.ts";
import { usePlay } from "./use-play.ts";

/** What a finished game did to its player's rating, and the ways on from it. */
export function ClubResult({ view, of }: { view: GameView; of: GameClub }): VNode {
  if (view.you !== null) return <OwnResult view={view} of={of} />;
  if (of.rating === "rated") return <BackToClub id={of.id} />;
  return (
    <div class="notice club-result">
      <p>{WHY_UNRATED[of.rating]}</p>
      <BackToClub id={of.id} />
    </div>
  );
}

function OwnResult({ view, of }: { view: GameView; of: GameClub }): VNode {
  const followed = clubAt(of.id);
  const playing = usePlay(followed);
  const { club, note } = followed;
  const { you } = playing;
  const opponent =
    club &&
    memberOf(
      club,
      Object.values(of.members).find((id) => id !== you?.id),
    );
  const before = note.request?.game === view.id ? note.request.rating : undefined;
  const isSettled = club && !club.playing.some(({ id }) => id === view.id);
  const newRating = you && isSettled && describeRating(club, you, before);
  useChallengeInTitle(playing);
  return (
    <>
      <div class="notice club-result">
        <p role="status">{WHY_UNRATED[of.rating] ?? newRating}</p>
        {you && opponent && canBeChallenged(club, opponent) && (
          <button type="button" onClick={() => playing.play(opponent.id)}>
            Play again
          </button>
        )}
        <BackToClub id={of.id} />
      </div>
      <Challenges {...playing} />
      <Alert>{playing.task.error}</Alert>
    </>
  );
}

function describeRating(club: ClubView, you: Standing, before?: number): string {
  if (you.rating === null) return "You have no rating yet.";
  const rating = Math.round(you.rating);
  const signed = new Intl.NumberFormat("en-GB", { signDisplay: "exceptZero" });
  const change = before === undefined ? "" : ` (${signed.format(rating - Math.round(before))})`;
  const place = you.place ? `in place ${you.place} of ${club.standings.length}` : "and still provisional";
  return `Your rating is now ${rating}${change}, ${place}.`;
}
