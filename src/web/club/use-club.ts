import { useEffect, useMemo, useState } from "preact/hooks";
import type { RemoteClub } from "../../client/remote-club.ts";
import type { ApiError } from "../../protocol/api-error.ts";
import type { ClubReply, ClubView } from "../../protocol/club-wire.ts";
import { memory } from "../memory.ts";
import { announceRecovery } from "../recovery.ts";
import { agreesToSwitch, holderOf } from "../secret-links.ts";
import { client } from "../server.ts";
import { amendClubNote, type ClubNote, noteOnClub } from "./club-notes.ts";
import { firstPauseMs } from "./first-pause.ts";
import { memberOf } from "./members.tsx";

/** Well within a wait, so that a challenge is seen while it stands. */
const LONGEST_PAUSE_MS = 12_000;
const PAUSE_GROWTH = 1.25;
/** A member's hidden tab looks only for a challenge or its acceptance, each of which stands for longer than this. */
const HIDDEN_PAUSE_MS = 20_000;
/** A tab that has been hidden for this long is forgotten, and must not cost the server's owner for ever. */
const HIDDEN_WATCH_MS = 2 * 60 * 60_000;

const DEAD_LINK = "That private link no longer works. The organiser can give a member a new one.";
const DEAD_MEMBER =
  "This browser is no longer a member: you have left, were removed, or were given a new private link.";

interface News {
  readonly club?: ClubView;
  /** Why the view may be stale. */
  readonly trouble?: ApiError;
  /** Tells of a token that the server has refused. */
  readonly complaint?: string;
}

export interface FollowedClub extends News {
  /** Acts as this browser's member, if there is one. */
  readonly remote: RemoteClub;
  readonly note: ClubNote;
  /** Looks again at once. */
  refresh(): void;
}

/**
 * Follows a club. A look at one that has not changed costs no body, the pause between looks grows while nothing
 * happens, and a hidden tab asks only if its member could be called to a game.
 */
export function useClub(id: string, isWanted = true): FollowedClub {
  const [news, setNews] = useState<News>({});
  const [round, setRound] = useState(0);
  const tell = (change: News): void => setNews((last) => ({ ...last, ...change }));
  const refresh = (): void => setRound((last) => last + 1);
  const note = noteOnClub(id);
  const remote = useMemo(() => client.club(id, note.member?.token), [id, note.member?.token]);

  // A new membership answers a complaint about the last.
  useEffect(() => {
    if (remote.token) tell({ complaint: undefined });
  }, [remote]);

  useEffect(() => {
    if (!isWanted) return;
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let pause = firstPauseMs(0);
    let known: ClubView | undefined;
    const startedAt = Date.now();

    function show(club: ClubView): void {
      if (club !== known) {
        [known, pause] = [club, firstPauseMs(club.standings.length)];
        amendClubNote(id, { name: club.name, seenAt: Date.now(), isGone: undefined });
      }
      // Even an unchanged club is drawn again, since time alone makes a program away.
      tell({ club, trouble: undefined });
      announceRecovery();
    }

    function fail(trouble: ApiError): void {
      known = undefined;
      if (trouble.code === "unknown_club") amendClubNote(id, { isGone: true });
      tell(trouble.code === "wrong_token" ? loseMembership() : { trouble });
    }

    function loseMembership(): News {
      // Another tab may have stored a new token by now.
      if (noteOnClub(id).member?.token === remote.token) amendClubNote(id, { member: undefined });
      return { complaint: DEAD_MEMBER };
    }

    function couldBeCalled(): boolean {
      return remote.token !== undefined && !known?.ended && Date.now() - startedAt < HIDDEN_WATCH_MS;
    }

    function nextPause(): number {
      if (document.hidden) return HIDDEN_PAUSE_MS;
      // Near the end the pause stays short, so that the end is shown when it comes.
      const isEndNear = known?.endsAt && Math.abs(Date.parse(known.endsAt) - Date.now()) < LONGEST_PAUSE_MS;
      return known && isEndNear ? firstPauseMs(known.standings.length) : pause;
    }

    async function look(): Promise<void> {
      if (document.hidden && !couldBeCalled()) return;
      try {
        const token = memory.untriedToken(id);
        if (token) tell({ complaint: (await adoptToken(id, token)) ? undefined : DEAD_LINK });
        const club = await remote.view();
        if (!listening.signal.aborted) show(club);
      } catch (error) {
        if (!listening.signal.aborted) fail(error as ApiError);
        if (!(error as ApiError).isTemporary) return;
      }
      if (listening.signal.aborted) return;
      timer = setTimeout(look, nextPause());
      pause = Math.min(PAUSE_GROWTH * pause, LONGEST_PAUSE_MS);
    }

    addEventListener("storage", () => tell({}), listening);
    // A private link that is pasted into this tab leaves the address as it was.
    for (const name of ["online", "hashchange"]) addEventListener(name, refresh, listening);
    document.addEventListener("visibilitychange", refresh, listening);
    void look();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [remote, round, isWanted]);

  return { ...news, remote, note, refresh };
}

/** Keeps a private link's token under the role that the server gives it. A dead one displaces nothing. */
async function adoptToken(id: string, token: string): Promise<boolean> {
  const look = (tried: string): Promise<ClubReply> => client.club(id, tried).look();
  const { you, club } = (await holderOf(token, look)) ?? {};
  memory.keepUntriedToken(id, undefined);
  if (!you || !club) return false;
  if (you.role === "organiser") {
    amendClubNote(id, { organiserToken: token });
    return true;
  }
  const held = memberOf(club, noteOnClub(id).member?.id);
  if (!held || held.id === you.member || agreesToSwitch(held.name, memberOf(club, you.member)?.name))
    amendClubNote(id, { member: { id: you.member, token } });
  return true;
}
