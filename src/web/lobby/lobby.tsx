import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { GAME_LIMITS } from "../../game/limits.ts";
import { type GameView, playerOf } from "../../game/view.ts";
import { CopyField } from "../copy-field.tsx";
import { nameRules } from "../game/rules.ts";
import { NameField } from "../name-field.tsx";
import { Alert, submittedName, Title } from "../parts.tsx";
import { memory } from "../store/memory.ts";
import type { Seat } from "../store/seats.ts";
import { useTask } from "../use-task.ts";
import { Expected } from "./expected.tsx";
import { HostClaim } from "./host-claim.tsx";
import { Lock } from "./lock.tsx";
import { OwnSeat } from "./own-seat.tsx";
import { Placing } from "./placing.tsx";
import { Roster } from "./roster.tsx";
import type { Fleet } from "./use-fleet.ts";

interface LobbyProps {
  readonly view: GameView;
  readonly seat: Seat;
  readonly fleet: Fleet;
  /** Hears the name that is being given, and undefined once it is saved or given up. */
  onNameTyped(name: string | undefined): void;
}

export function Lobby({ view, seat, fleet, onNameTyped }: LobbyProps): VNode {
  const { settings } = view;
  const { game } = seat;
  const player = playerOf(view, view.you);
  const before = memory.gameBefore(view.id);
  const invitation = seat.loss ? "Join again, or watch" : "You are invited to a game";
  const guestTitle = view.locked ? "You can watch this game" : invitation;
  return (
    <>
      <header class="status">
        <div>
          <Title>{player ? "Place your ships" : guestTitle}</Title>
          <p>
            {nameRules(settings)}, {settings.width} × {settings.height}
            {settings.secondsPerTurn && `, ${settings.secondsPerTurn} s a turn`}
          </p>
          {before && <Expected view={view} before={before} />}
        </div>
      </header>
      <HostClaim view={view} game={game} />
      <div class="lobby">
        {player ? (
          <Placing view={view} game={game} fleet={fleet} />
        ) : (
          <Joining view={view} seat={seat} onNameTyped={onNameTyped} />
        )}
        <section class="card">
          <h2>Players</h2>
          <Roster view={view} game={game} />
          <CopyField label="Invite link" text={location.href} />
          <Lock view={view} game={game} />
          {player && <OwnSeat view={view} seat={seat} player={player} onNameTyped={onNameTyped} />}
        </section>
      </div>
    </>
  );
}

function Joining({ view, seat, onNameTyped }: Omit<LobbyProps, "fleet">): VNode {
  const task = useTask();
  const hasRoom = !view.locked && view.players.length < GAME_LIMITS.players;
  // A join whose reply was lost may have taken a seat while there was one.
  const mayJoin = hasRoom || memory.joiningName(view.id) !== undefined;
  const refusal = view.locked ? "The host has locked the lobby" : "Every seat is taken";
  // Made ahead, so that two tabs which join at the same moment already share it.
  useEffect(() => void memory.joinKey(view.id), [view.id]);

  function join(event: SubmitEvent): void {
    const name = submittedName(event);
    onNameTyped(name);
    task.run(() => seat.join(name));
  }

  return (
    <form
      class="card"
      onSubmit={join}
      onInput={({ target }) => onNameTyped((target as HTMLInputElement).value)}
    >
      <h2>{mayJoin ? "Take a seat" : refusal}</h2>
      {mayJoin && <NameField name={memory.joiningName(view.id)} />}
      {mayJoin && (
        <button type="submit" class="primary">
          Join the game
        </button>
      )}
      <Alert>{task.error}</Alert>
      <p class="note">Stay on this page without joining, and you will watch the game when it starts.</p>
    </form>
  );
}
