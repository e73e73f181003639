import type { VNode } from "preact";
import { dateOf, type NotedGame, openOffer } from "../store/game-notes.ts";
import type { Summary } from "../store/saved-note.ts";
import { PRESET_WORDS } from "../words.ts";

/** More opponents than this are counted. */
const MAX_OPPONENTS_NAMED = 2;

export function GameRow({ game, onToggle }: { game: NotedGame; onToggle(): void }): VNode {
  const { id, summary, isUnlisted } = game;
  const offer = openOffer(game);
  const standing = offer ? `${offer.by} offers a rematch` : summary && describeStanding(summary);
  const emphasis = offer || summary?.standing === "yours" ? "to-move" : undefined;
  return (
    <li>
      <a id={id} href={`#/games/${id}`} class={isUnlisted ? "removed" : emphasis}>
        <strong>{summary ? describeOpponents(summary) : "An earlier game"}</strong>
        <span>{isUnlisted ? "Removed" : standing}</span>
        <small>{summary ? describeRules(summary) : "No news of it yet"}</small>
        <small>{describeDateAndScore(game)}</small>
        {summary?.isUnrated && <small>This game does not count in its club.</small>}
        {summary?.lapsedOffer && <small>{summary.lapsedOffer}</small>}
      </a>
      <button
        type="button"
        aria-label={isUnlisted ? "Undo the removal" : "Remove from the list"}
        aria-describedby={id}
        onClick={onToggle}
      >
        {isUnlisted ? "Undo" : "×"}
      </button>
    </li>
  );
}

function describeOpponents({ opponents }: Summary): VNode | string {
  const named = opponents.length > MAX_OPPONENTS_NAMED ? opponents.slice(0, 1) : opponents;
  const rest = named.length < opponents.length && ` and ${opponents.length - named.length} others`;
  // Each name is isolated, so that one written from right to left cannot reorder the others.
  const names = named.map((name, index) => [index > 0 && ", ", <bdi key={name}>{name}</bdi>]);
  return opponents.length > 0 ? (
    <>
      Against {names}
      {rest}
    </>
  ) : (
    "No opponent yet"
  );
}

function describeRules({ standing, preset, rules, width, height, turnNumber }: Summary): string {
  const turn = standing === "lobby" ? "" : `, turn ${turnNumber}`;
  return `${rules ?? PRESET_WORDS[preset].title}, ${width} × ${height}${turn}`;
}

function describeDateAndScore(game: NotedGame): string {
  const time = dateOf(game);
  const date = time && new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const score = game.summary?.score;
  return [date, score && `sank ${score.sank}, lost ${score.lost}`].filter(Boolean).join(" · ");
}

function describeStanding({ standing, mover }: Summary): string {
  return {
    yours: "Your turn",
    lobby: "In the lobby",
    theirs: `Waiting for ${mover}`,
    out: "You are out",
    won: "You won",
    lost: "You lost",
  }[standing];
}
