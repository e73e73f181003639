import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { RemoteGame } from "../../client/remote-game.ts";
import { MISSILE } from "../../engine/weapons.ts";
import { describeLapse, nameOf } from "../../game/narrator.ts";
import { newsIn } from "../../game/round-news.ts";
import { type GameView, isYourTurn, type PlayerView, playerOf } from "../../game/view.ts";
import { counted } from "../../text/counts.ts";
import { Picture } from "../board/picture.tsx";
import { PlayerBoard } from "../board/player-board.tsx";
import { useScene } from "../board/use-scene.ts";
import { BackToClub } from "../club/back-to-club.tsx";
import { Alert, ShortName, Title } from "../parts.tsx";
import { useTask } from "../use-task.ts";
import { Clock } from "./clock.tsx";
import { MoveList } from "./move-list.tsx";
import { MoveNotes } from "./move-notes.tsx";
import { MovePicker } from "./move-picker.tsx";
import { nameRules } from "./rules.ts";
import { RulesCard } from "./rules-card.tsx";
import { SoundSwitch } from "./sound-switch.tsx";
import { Switches } from "./switches.tsx";
import { useChances } from "./use-chances.ts";
import { type NextMove, useMove } from "./use-move.ts";

interface BattleProps {
  /** What is on the screen. */
  readonly view: GameView;
  /** The game as it stands, which may be some shots ahead. Moves are made in this one. */
  readonly latest: GameView;
  catchUp(): void;
  readonly game: RemoteGame;
  /** Notices, which are shown where they cannot move a board. */
  readonly children?: ComponentChildren;
}

export function Battle(props: BattleProps): VNode {
  const viewer = playerOf(props.view, props.view.you);
  return viewer?.afloat ? <Fighting {...props} fighter={viewer} /> : <Watching {...props} />;
}

function Fighting(props: BattleProps & { fighter: PlayerView }): VNode {
  const { view, latest, catchUp, game, children, fighter } = props;
  const move = useMove(latest, game, catchUp);
  const isBehind = view !== latest;
  const chances = useChances(view, game, move.target, isBehind);
  const ownWaters = useScene(view, fighter);
  const task = useTask();
  const resign = (): void => {
    if (!confirm("Give up this game?")) return;
    catchUp();
    task.run(() => game.resign());
  };

  // A page that shrank while it was scrolled to its end would move the board.
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (screen.current) screen.current.style.minHeight = `${screen.current.offsetHeight}px`;
  });

  return (
    <>
      <Status view={view} game={game} line={isBehind ? "" : promptFor(view, move)} />
      <div class="battle" ref={screen}>
        <MovePicker view={view} fighter={fighter} move={move} chances={chances} isBehind={isBehind} />
        <Dispatches {...props} inset={<Picture {...ownWaters} />}>
          <MoveNotes move={move} chances={chances} />
          {children}
        </Dispatches>
        <Switches hasHints={view.settings.hints} chances={chances} />
        <div class="side">
          <PlayerBoard view={view} player={fighter} />
          <MoveList view={view} />
          <RulesCard settings={view.settings} />
          <button type="button" class="small" onClick={resign}>
            {task.isBusy ? "Resigning…" : "Resign"}
          </button>
          <Alert>{task.error}</Alert>
        </div>
      </div>
    </>
  );
}

function Watching(props: BattleProps): VNode {
  const { view, game } = props;
  return (
    <>
      <Status view={view} game={game} line={whyWatching(view)} />
      <div class="watching">
        <Dispatches {...props} />
        <SoundSwitch />
        <div class="boards">
          {view.players.map((player) => (
            <PlayerBoard key={player.id} view={view} player={player} />
          ))}
        </div>
        <div class="boards">
          <MoveList view={view} />
          <RulesCard settings={view.settings} />
        </div>
      </div>
      {view.club && <BackToClub id={view.club.id} />}
    </>
  );
}

function whyWatching(view: GameView): string {
  const viewer = playerOf(view, view.you);
  if (!viewer) return "You are watching.";
  return viewer.resigned ? describeLapse(view, viewer) : "You are out, and watching.";
}

/** Two short lines, whose height never changes. */
function Status({ view, game, line }: Pick<BattleProps, "view" | "game"> & { line: string }): VNode {
  const rulesName = useMemo(() => nameRules(view.settings), [view.settings]);
  // There is room for only one of the two, and the rules have a card of their own.
  const rules = view.club?.rating === "friendly" ? "Friendly" : rulesName;
  return (
    <header class={isYourTurn(view) ? "status turn yours" : "status turn"}>
      <div role="status">
        <Title>
          {isYourTurn(view) ? (
            "Your turn"
          ) : (
            <>
              Waiting for <ShortName name={nameOf(view, view.turn)} />
            </>
          )}
        </Title>
        <p>{line ? `${rules} · ${line}` : rules}</p>
      </div>
      {view.deadline && <Clock deadline={view.deadline} game={game} />}
    </header>
  );
}

/** The news and notices. On a phone, where the viewer's own board is out of sight, a small copy is the `inset`. */
function Dispatches({ view, latest, inset, children }: BattleProps & { inset?: VNode }): VNode {
  const news = useMemo(() => newsIn(view), [view]);
  return (
    <div class="dispatches" style={{ "--players": view.players.length }}>
      {children}
      {inset}
      <div class="news" role="status" aria-busy={view !== latest}>
        {news.length === 0 && <p class="note">No shot has been fired yet.</p>}
        {news.map(({ text, isBad }) => (
          <p key={text} class={isBad ? "bad" : undefined}>
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}

function promptFor(view: GameView, { draft, firing }: NextMove): string {
  if (!draft) return "Choose another target.";
  if (!isYourTurn(view)) return "";
  if (firing.isPending) return "Firing…";
  if (draft.isComplete) return "Tap it again to fire.";
  if (draft.weapon.name !== MISSILE.name) return "Choose where to aim.";
  if (draft.aims.length > 0) return `Choose ${counted(draft.due - draft.aims.length, "more cell")}.`;
  return draft.due > 1 ? `Choose ${draft.due} cells to fire at.` : "Choose a cell to fire at.";
}
