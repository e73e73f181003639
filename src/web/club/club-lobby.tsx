import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GameClient } from "../../client/game-client.ts";
import { isAway } from "../../club/standing.ts";
import { type GameView, labelOf } from "../../game/view.ts";
import { CLUB_LIMITS } from "../../protocol/club-wire.ts";
import { Clock } from "../game/clock.tsx";
import { RulesCard } from "../game/rules-card.tsx";
import { Placing } from "../lobby/placing.tsx";
import type { Fleet } from "../lobby/use-fleet.ts";
import { Alert, Title } from "../parts.tsx";
import { clubAt, type FollowedClub } from "../store/clubs.ts";
import { useTask } from "../use-task.ts";
import { clubAddress } from "./addresses.ts";
import { BackToClub } from "./back-to-club.tsx";
import { Challenges, useChallengeInTitle } from "./challenges.tsx";
import { memberOf } from "./members.tsx";
import { WHY_UNRATED } from "./rating-words.ts";
import { takeSeat, usePlay } from "./use-play.ts";

interface ClubLobbyProps {
  readonly clubId: string;
  readonly view: GameView;
  readonly game: GameClient;
  readonly fleet: Fleet;
}

/** The lobby of a club's game, which nobody hosts: the server finds the opponent, and starts it. */
export function ClubLobby({ clubId, view, game, fleet }: ClubLobbyProps): VNode {
  const { players, you, deadline } = view;
  const isWaiting = you !== null && players.length < 2;
  const followed = isWaiting ? clubAt(clubId) : undefined;
  const rating = view.club?.rating ?? "rated";
  const arrival = rating === "friendly" ? "Friendly: it will not count." : "Your opponent is here.";
  return (
    <>
      <header class="status">
        <div>
          <Title>{you ? "Place your ships" : "The players are placing their ships"}</Title>
          {/* One short line, so that an arrival does not move the board. */}
          {you && (
            <p role="status" class="awaited">
              {followed ? <Awaited {...followed} /> : arrival}
            </p>
          )}
        </div>
        {deadline && <Clock deadline={deadline} game={game} />}
      </header>
      <div class="lobby">
        {you && <Placing view={view} game={game} fleet={fleet} />}
        <div class="forms">
          <section class="card">
            <h2>Players</h2>
            <ol class="roster" aria-live="polite">
              {players.map((player) => (
                <li key={player.id}>
                  <bdi>{labelOf(player)}</bdi>
                  <small>{player.ready ? "✓ Ready" : "Placing ships…"}</small>
                </li>
              ))}
            </ol>
            {rating !== "rated" && <p>{WHY_UNRATED[rating]}</p>}
            {followed ? <Wait followed={followed} /> : <BackToClub id={clubId} />}
          </section>
          <RulesCard settings={view.settings} />
        </div>
      </div>
    </>
  );
}

function Awaited({ club, note }: FollowedClub): VNode {
  const member = club && memberOf(club, note.request?.opponent);
  if (!member) return <>No opponent yet.</>;
  const name = <bdi>{member.name}</bdi>;
  return isAway(club, member, Date.now()) ? <>{name} is not running.</> : <>Waiting for {name}.</>;
}

/** Renews the wait for as long as it is on the page. */
function Wait({ followed }: { followed: FollowedClub }): VNode {
  const playing = usePlay(followed);
  const task = useTask();
  const { note, remote } = followed;
  const { opponent, rating } = note.request ?? {};
  useChallengeInTitle(playing);

  useEffect(() => {
    let isShown = true;
    async function renew(): Promise<void> {
      const address = await takeSeat(remote, { opponent }, rating);
      // Another seat is given where someone has come to wait in a lobby of their own.
      if (isShown) location.replace(address);
    }
    const timer = setInterval(() => task.run(renew), 1000 * CLUB_LIMITS.secondsToRenew);
    return () => {
      isShown = false;
      clearInterval(timer);
    };
  }, [remote, opponent]);

  const stop = (): void =>
    task.run(async () => {
      await remote.stopWaiting();
      location.replace(clubAddress(remote.id));
    });

  return (
    <>
      <p>The wait lasts while this page is open.</p>
      <Challenges {...playing} />
      <div class="actions">
        <button type="button" onClick={stop}>
          {opponent ? "Withdraw the challenge" : "Stop waiting"}
        </button>
      </div>
      <Alert>{task.error || playing.task.error}</Alert>
    </>
  );
}
