// Clubs, as this browser's member sees them; or as a visitor does.

import type { RemoteClub } from "../../client/remote-club.ts";
import type { ApiError } from "../../protocol/api-error.ts";
import type { ClubView } from "../../protocol/club-wire.ts";
import { address } from "./browser.ts";
import { amendClubNote, type ClubNote, noteOnClub } from "./club-notes.ts";
import { announceRecovery, client, connection } from "./connection.ts";
import { firstPauseMs } from "./first-pause.ts";
import { followedById, type Update } from "./followed.ts";
import { examineClubLink, finishLostJoin } from "./memberships.ts";
import { memory } from "./memory.ts";
import { type Look, poll, restartOnChange } from "./poller.ts";
import { adoptLinks } from "./private-links.ts";
import { computed, signal } from "./signals.ts";

/** Well within a wait, so that a challenge is seen while it stands. */
const MAX_PAUSE_MS = 12_000;
const PAUSE_GROWTH = 1.25;
/** A member's hidden tab looks only for a challenge or its acceptance, each of which stands for longer than this. */
const HIDDEN_PAUSE_MS = 20_000;
/** A tab that has been hidden for this long is forgotten, and must not cost the server's owner for ever. */
const HIDDEN_WATCH_MS = 2 * 60 * 60_000;

const DEAD_LINK = "That private link no longer works. The organiser can give a member a new one.";
const DEAD_MEMBER =
  "This browser is no longer a member: you have left, were removed, or were given a new private link.";

interface ClubState {
  /** Acts as this browser's member, if there is one. */
  readonly remote: RemoteClub;
  readonly club?: ClubView;
  /** Why the view may be stale. */
  readonly error?: ApiError;
  /** What to tell the reader when the server has refused a token. */
  readonly warning?: string;
}

export interface FollowedClub extends ClubState {
  readonly note: ClubNote;
  /** Looks again at once. */
  refresh(): void;
}

const refreshes = signal(0);
/** Changes whenever the club should be fetched at once: on a refresh, and on a move to another of its screens. */
const occasion = computed(() => `${refreshes.value} ${address.value}`);

const stateOf = followedById<ClubState>(
  (id) => ({ remote: client.club(id, noteOnClub(id).member?.token) }),
  follow,
);

/** The club is followed for as long as a component reads this. */
export function clubAt(id: string): FollowedClub {
  const state = stateOf(id).value;
  return {
    ...state,
    // Until a private link has been tried, it is not known whose screen this is.
    club: memory.untriedToken(id) ? undefined : state.club,
    error: state.error ?? connection.silence.value,
    note: noteOnClub(id),
    refresh: () => void refreshes.value++,
  };
}

function follow(id: string, update: Update<ClubState>, stop: AbortSignal): void {
  function followAs(token: string | undefined, stopMember: AbortSignal): void {
    const remote = client.club(id, token);
    // A new membership clears the warning about the previous one.
    update(token ? { remote, warning: undefined } : { remote });
    restartOnChange(
      occasion,
      (_occasion, stopLooks) => poll((stopRun) => beginLooks(remote, update, stopRun), stopLooks),
      stopMember,
    );
  }

  const memberToken = computed(() => noteOnClub(id).member?.token);
  restartOnChange(memberToken, followAs, stop);
  const onTried = (isDead: boolean): void => update({ warning: isDead ? DEAD_LINK : undefined });
  adoptLinks(id, { examine: (token) => examineClubLink(id, token), onTried }, stop);
}

/**
 * A look at a club that has not changed costs no body, the pause between looks grows while nothing happens, and a
 * hidden tab asks only if its member could be called to a game.
 */
function beginLooks(remote: RemoteClub, update: Update<ClubState>, stop: AbortSignal): Look {
  const { id } = remote;
  let pause = firstPauseMs(0);
  let known: ClubView | undefined;
  let lastInSightAt = Date.now();

  function show(club: ClubView): void {
    if (club !== known) {
      [known, pause] = [club, firstPauseMs(club.standings.length)];
      amendClubNote(id, { name: club.name, seenAt: Date.now(), isGone: undefined });
    }
    // Even an unchanged club is drawn again, since time alone makes a program away.
    update({ club, error: undefined });
    announceRecovery();
  }

  function fail(error: ApiError): void {
    known = undefined;
    if (error.code === "unknown_club") amendClubNote(id, { isGone: true });
    if (error.code === "wrong_token") loseMembership();
    else update({ error });
  }

  function loseMembership(): void {
    update({ warning: DEAD_MEMBER });
    // Another tab may have stored a new token by now.
    if (noteOnClub(id).member?.token === remote.token) amendClubNote(id, { member: undefined });
  }

  function couldBeCalled(): boolean {
    return remote.token !== undefined && !known?.ended && Date.now() - lastInSightAt < HIDDEN_WATCH_MS;
  }

  function nextPause(): number {
    if (document.hidden) return HIDDEN_PAUSE_MS;
    // Near the end the pause stays short, so that the end is shown when it comes.
    const isEndNear = known?.endsAt && Math.abs(Date.parse(known.endsAt) - Date.now()) < MAX_PAUSE_MS;
    return known && isEndNear ? firstPauseMs(known.standings.length) : pause;
  }

  return async () => {
    if (!document.hidden) lastInSightAt = Date.now();
    else if (!couldBeCalled()) return undefined;
    try {
      const club = await remote.view();
      await finishLostJoin(club);
      if (!stop.aborted) show(club);
    } catch (error) {
      if (!stop.aborted) fail(error as ApiError);
      if (!(error as ApiError).isTemporary) return undefined;
    }
    const next = nextPause();
    pause = Math.min(PAUSE_GROWTH * pause, MAX_PAUSE_MS);
    return next;
  };
}
