import type { VNode } from "preact";
import type { ClubView } from "../../protocol/club-wire.ts";
import type { FollowedClub } from "../store/clubs.ts";
import { Activity } from "./activity.tsx";
import { BotCommand } from "./bot-command.tsx";
import { FinalPlaces } from "./final-places.tsx";
import {
  Alert,
  Challenges,
  CopyField,
  Countdown,
  clubAt,
  counted,
  describeConnectionFault,
  IS_LOCAL,
  Name,
  nameRules,
  QrCode,
  Title,
  useChallengeInTitle,
  usePlay,
  useTabTitle,
} from "./from-page.ts";
import { Membership, refusalBy } from "./membership.tsx";
import { Organiser, ToOrganiser } from "./organiser.tsx";
import { OwnMembership } from "./own-membership.tsx";
import { Tables } from "./tables.tsx";

export function ClubPage({ id }: { id: string }): VNode {
  const followed = clubAt(id);
  const { club, error, warning } = followed;
  if (error && !error.isTemporary) {
    return (
      <section class="card">
        <Title>This club cannot be opened</Title>
        <p>{error.message}</p>
        <a href="#/">Go to the front page</a>
      </section>
    );
  }
  return (
    <>
      <div class="banner">
        <Alert>{error && describeConnectionFault(error)}</Alert>
      </div>
      <Alert>{warning}</Alert>
      {club ? <Club club={club} followed={followed} /> : <p class="note">Loading the club…</p>}
    </>
  );
}

function Club({ club, followed }: { club: ClubView; followed: FollowedClub }): VNode {
  const { remote, note, refresh } = followed;
  const { standings, settings } = club;
  const playing = usePlay(followed);
  const you = playing.you?.id;
  const onChallenge = you && !playing.isPlaying && !club.ended ? playing.play : undefined;
  useTabTitle(club.name);
  useTabTitle(playing.isPlaying ? "Your opponent is here" : undefined);
  useChallengeInTitle(playing);

  return (
    <>
      <div class="club-head">
        <header class="status">
          <div>
            <Title>
              <bdi>{club.name}</bdi>
            </Title>
            <p>
              {counted(standings.length, "member")} · {nameRules(settings)}, {settings.width} ×{" "}
              {settings.height}, {settings.secondsPerTurn} s a turn
            </p>
          </div>
        </header>
        {club.endsAt && !club.ended && <Countdown deadline={club.endsAt} now={Date.now} />}
        {note.organiserToken && <ToOrganiser />}
        <Membership club={club} playing={playing} />
      </div>
      <div aria-live="polite">
        {playing.you?.declinedBy && (
          <p class="notice">
            <span>
              <Name club={club} id={playing.you.declinedBy} /> declined your challenge.
            </span>
          </p>
        )}
        {club.ended && !club.final && (
          <p class="notice">Time is up. The table is final once the games in play have finished.</p>
        )}
        {club.final && <FinalPlaces club={club} you={playing.you} />}
      </div>
      <Challenges {...playing} />
      <Alert>{playing.task.error}</Alert>
      <div class="club">
        <Tables club={club} you={you} onChallenge={onChallenge} />
        <div>
          <div class="card">
            <div class="scan">
              <QrCode link={remote.link} label="The club's link as a QR code" />
              <div>
                <h2>Scan to {refusalBy(club) ? "watch" : "join"}</h2>
                <p class="note">
                  {IS_LOCAL ? "This address works on this computer only." : "No account needed."}
                </p>
              </div>
            </div>
            <CopyField label="Club link" text={remote.link} />
          </div>
          <Activity club={club} you={you} onChallenge={onChallenge} />
          {!club.ended && <BotCommand link={remote.link} />}
          {playing.you && <OwnMembership club={club} you={playing.you} followed={followed} />}
          {note.organiserToken && <Organiser club={club} token={note.organiserToken} onChange={refresh} />}
        </div>
      </div>
    </>
  );
}
