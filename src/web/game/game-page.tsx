import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RemoteGame } from "../../client/remote-game.ts";
import { describeSeatEnd } from "../../game/departures.ts";
import { isRematchOffered } from "../../game/rematch-words.ts";
import { type GameView, isHost, isYourTurn, playerOf } from "../../game/view.ts";
import { ClubLobby } from "../club/club-lobby.tsx";
import { GoneGame } from "../club/gone-game.tsx";
import { LateName } from "../lobby/late-name.tsx";
import { Lobby } from "../lobby/lobby.tsx";
import { useFleet } from "../lobby/use-fleet.ts";
import { OtherDevice } from "../other-device.tsx";
import { Alert, Title } from "../parts.tsx";
import { API_URL, describeConnectionFault } from "../store/connection.ts";
import { type Seat, seatIn } from "../store/seats.ts";
import { useTabTitle } from "../use-tab-title.ts";
import { Battle } from "./battle.tsx";
import { Replay } from "./replay.tsx";
import { usePacedView } from "./use-paced-view.ts";
import { useSounds } from "./use-sounds.ts";

const SEAT_MOVED =
  "This device no longer holds the seat. Your newest private link to the club leads back to it.";
const DEAD_LINK = "That private link does not work. It may be cut short, or its seat may have been freed.";

export function GamePage({ id, clubId }: { id: string; clubId?: string }): VNode {
  const seat = seatIn(id);
  const { error, loss, link } = seat;
  const { shown: view, catchUp } = usePacedView(seat.view);

  useSounds(view);
  useTabTitle(view && summonsIn(view));

  const club = view?.club?.id ?? clubId;
  if (club && error?.code === "unknown_game") return <GoneGame clubId={club} id={id} />;
  if (error && !error.isTemporary) {
    return (
      <section class="card">
        <Title>This game cannot be opened</Title>
        <p>{error.message}</p>
        <a href="#/">Start a new one</a>
      </section>
    );
  }
  return (
    <>
      <div class="banner">
        <Alert>{error && describeConnectionFault(error)}</Alert>
      </div>
      <Alert>{loss && (loss.reason === "replaced" ? SEAT_MOVED : describeSeatEnd(loss.reason))}</Alert>
      <Alert>{link === "dead" && DEAD_LINK}</Alert>
      {view && link !== "untried" ? (
        <Stage key={view.you} view={view} seat={seat} catchUp={catchUp} />
      ) : (
        <p class="note">Loading the game…</p>
      )}
      {view && canTravel(view) && <OtherDevice link={privateLinkTo(seat.game)} />}
    </>
  );
}

/** The fleet and a typed name are held here, above the lobby, because the start may overtake a change to them. */
function Stage({ view, seat, catchUp }: { view: GameView; seat: Seat; catchUp(): void }): VNode {
  const { game } = seat;
  const fleet = useFleet(view, game);
  const [typedName, setTypedName] = useState<string>();
  if (view.status === "lobby" && view.club)
    return <ClubLobby clubId={view.club.id} view={view} game={game} fleet={fleet} />;
  if (view.status === "lobby")
    return <Lobby view={view} seat={seat} fleet={fleet} onNameTyped={setTypedName} />;
  if (view.status === "over") return <Replay view={view} game={game} />;
  return (
    <Battle view={view} latest={seat.view ?? view} catchUp={catchUp} game={game}>
      {typedName !== undefined && (
        <LateName view={view} typed={typedName} onDismiss={() => setTypedName(undefined)} />
      )}
      {!fleet.isSaved && (
        <div class="notice">
          <p role="alert">
            The game started before your last layout was saved. You play with the fleet on your board.
          </p>
          <button type="button" class="small" onClick={fleet.discard}>
            OK
          </button>
        </div>
      )}
    </Battle>
  );
}

/** A wait in a club's lobby lasts only while the member renews it, which a seat alone cannot do. */
function canTravel({ you, club, players }: GameView): boolean {
  return you !== null && !(club && players.length < 2);
}

/** What is worth coming back to a hidden tab for. */
function summonsIn(view: GameView): string | undefined {
  if (isYourTurn(view)) return "Your turn";
  if (view.club && view.deadline && playerOf(view, view.you)?.ready === false) return "Your opponent is here";
  if (view.hostClaim && isHost(view)) return "Are you there?";
  return isRematchOffered(view) ? "Rematch offered" : undefined;
}

function privateLinkTo({ id, token }: RemoteGame): string {
  return `${API_URL}#/games/${id}?token=${token}`;
}
