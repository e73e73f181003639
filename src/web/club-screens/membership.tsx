import type { Ref, VNode } from "preact";
import type { ClubView, Standing } from "../../protocol/club-wire.ts";
import type { Play } from "../club/use-play.ts";
import {
  Alert,
  CLUB_LIMITS,
  joinClub,
  memory,
  Name,
  NameField,
  submittedName,
  useEffect,
  useRef,
  useTask,
} from "./from-page.ts";

interface MembershipProps {
  readonly club: ClubView;
  readonly playing: Play;
}

/** The way in for a visitor, and the way to a game for a member. */
export function Membership({ club, playing }: MembershipProps): VNode {
  const { you } = playing;
  const task = useTask();
  const button = useRef<HTMLButtonElement>(null);
  const hasJustJoined = useRef(false);
  // The form that had the focus is gone.
  useEffect(() => {
    if (hasJustJoined.current) button.current?.focus();
  }, [you?.id]);

  function join(event: SubmitEvent): void {
    const typed = submittedName(event);
    task.run(async () => {
      hasJustJoined.current = true;
      await joinClub(club, typed);
    });
  }

  const refusal = refusalBy(club);
  return (
    <div class="membership">
      {you && <WayToGame club={club} you={you} playing={playing} button={button} />}
      {!you && refusal && <p class="note">{refusal}</p>}
      {!you && !refusal && (
        <form class="inline-form" onSubmit={join}>
          <NameField name={memory.joiningName(club.id)} />
          <button type="submit" class="primary">
            Join the club
          </button>
        </form>
      )}
      <Alert>{task.error}</Alert>
    </div>
  );
}

interface WayToGameProps {
  readonly club: ClubView;
  readonly you: Standing;
  readonly playing: Play;
  readonly button: Ref<HTMLButtonElement>;
}

function WayToGame({ club, you, playing, button }: WayToGameProps): VNode {
  const { isPlaying, play, withdraw } = playing;
  const hasGame = isPlaying || you.waiting;
  return (
    <div class="actions">
      <p>
        You are <bdi>{you.name}</bdi>
        {you.challenges && (
          <>
            , and challenge <Name club={club} id={you.challenges} />
          </>
        )}
      </p>
      {(hasGame || !club.ended) && (
        <button ref={button} type="button" class="primary" onClick={() => play(you.challenges ?? undefined)}>
          {hasGame ? "Back to your game" : invitationIn(club)}
        </button>
      )}
      {you.waiting && (
        <button type="button" onClick={withdraw}>
          {you.challenges ? "Withdraw the challenge" : "Stop waiting"}
        </button>
      )}
      {you.waiting && <p class="note">It lapses within a minute, unless your game's page is open.</p>}
    </div>
  );
}

/** Why the club takes no new member, if it takes none. */
export function refusalBy({ open, ended, standings }: ClubView): string | undefined {
  if (ended) return "This club has ended.";
  if (!open) return "This club is closed to new members.";
  return standings.length < CLUB_LIMITS.members ? undefined : "This club is full.";
}

function invitationIn({ standings }: ClubView): string {
  const isAnyoneWaiting = standings.some(({ waiting, challenges }) => waiting && !challenges);
  return isAnyoneWaiting ? "Play whoever is waiting" : "Play anyone";
}
