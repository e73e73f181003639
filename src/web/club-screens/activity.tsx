import type { ComponentChildren, VNode } from "preact";
import type { ClubView, MemberId, RecentGame } from "../../protocol/club-wire.ts";
import { gameAddress, Name } from "./from-page.ts";

interface ActivityProps {
  readonly club: ClubView;
  readonly you?: MemberId;
  /** Only for a member who is free to play. */
  onChallenge?(opponent: MemberId): void;
}

/** Who is waiting, who is playing, and who has just played. */
export function Activity({ club, you, onChallenge }: ActivityProps): VNode {
  const waiting = club.standings
    .filter((member) => member.waiting)
    .map(({ id, name, challenges }) => (
      <li key={id}>
        <span>
          <bdi>{name}</bdi> waits for {challenges ? <Name club={club} id={challenges} /> : "anyone"}
        </span>
        {onChallenge && id !== you && !challenges && (
          <button type="button" class="small" aria-label={`Play ${name}`} onClick={() => onChallenge(id)}>
            Play
          </button>
        )}
      </li>
    ));
  const playing = club.playing.map(({ id, members: [first, second] }) => (
    <GameRow key={id} club={club} id={id} action="Watch">
      <Name club={club} id={first} /> against <Name club={club} id={second} />
    </GameRow>
  ));
  const recent = club.recent.map((game) => <ResultRow key={game.id} club={club} game={game} />);
  return (
    <div class="card">
      {!club.ended && <List title="Waiting" items={waiting} otherwise="Nobody is waiting." />}
      {!club.final && <List title="In play" items={playing} otherwise="No game is in play." />}
      <List title="Recent games" items={recent} otherwise="No game has finished yet." />
    </div>
  );
}

function List({ title, items, otherwise }: { title: string; items: VNode[]; otherwise: string }): VNode {
  return (
    <>
      <h2>
        {title} {items.length > 0 && <small>{items.length}</small>}
      </h2>
      {items.length > 0 ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ul class="activity" aria-label={title} tabIndex={0}>
          {items}
        </ul>
      ) : (
        <p class="note">{otherwise}</p>
      )}
    </>
  );
}

/** A finished game, which leads to its replay. */
export function ResultRow({ club, game }: { club: ClubView; game: RecentGame }): VNode {
  return (
    <GameRow club={club} id={game.id} action="Replay">
      <Name club={club} id={game.winner} /> beat <Name club={club} id={game.loser} />
      {game.forfeit && " on time"}
    </GameRow>
  );
}

interface GameRowProps {
  readonly club: ClubView;
  readonly id: string;
  readonly action: string;
  readonly children: ComponentChildren;
}

function GameRow({ club, id, action, children }: GameRowProps): VNode {
  return (
    <li>
      <a href={gameAddress(club.id, id)}>
        <span>{children}</span> <small>{action}</small>
      </a>
    </li>
  );
}
