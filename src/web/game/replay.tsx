import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type PoorShot, worstShots } from "../../bots/review/verdict.ts";
import type { RemoteGame } from "../../client/remote-game.ts";
import { movesIn } from "../../game/moves.ts";
import { describeMove } from "../../game/narrator.ts";
import type { GameView, PlayerView } from "../../game/view.ts";
import { PlayerBoard } from "../board/player-board.tsx";
import { ClubResult } from "../club/club-result.tsx";
import { download, fileNamePart } from "../download.ts";
import { Alert } from "../parts.tsx";
import { describeChances, framesOn } from "../review/annotations.ts";
import { FrameKey } from "../review/frame-key.tsx";
import { ReviewCards } from "../review/review-cards.tsx";
import { useReviews } from "../review/use-reviews.ts";
import { useTask } from "../use-task.ts";
import { Ending } from "./ending.tsx";
import { Rematch } from "./rematch.tsx";

export function Replay({ view, game }: { view: GameView; game: RemoteGame }): VNode {
  const moves = useMemo(() => movesIn(view.shots), [view]);
  const [step, setStep] = useState(moves.length);
  const task = useTask();
  const then = { ...view, shots: moves.slice(0, step).flat() };
  const move = moves[step - 1];
  const turnNumber = move?.[0].turnNumber ?? 0;

  const yoursFirst = view.players.toSorted((a, b) => Number(b.id === view.you) - Number(a.id === view.you));
  const reviews = useReviews(
    game,
    yoursFirst.map(({ id }) => id),
  );
  const worst = useMemo(() => [...reviews.byPlayer.values()].flatMap(worstShots), [reviews.byPlayer]);
  const moversReview = move && reviews.byPlayer.get(move[0].by);
  const controls = useRef<HTMLElement>(null);
  const boards = useRef<HTMLDivElement>(null);
  const findings = useRef<HTMLElement>(null);

  const [shown, setShown] = useState<PoorShot>();
  function show(shot: PoorShot): void {
    setStep(1 + moves.findIndex(([first]) => first.turnNumber === shot.turnNumber));
    // A copy, so that choosing the same shot again leads there again.
    setShown({ ...shot });
  }

  useLayoutEffect(() => {
    if (!shown) return;
    controls.current?.focus({ preventScroll: true });
    controls.current?.parentElement?.scrollIntoView();
    // The board may be stacked below the others, and larger than the screen.
    const board = boards.current?.children[view.players.findIndex(({ id }) => id === shown.target)];
    board?.scrollIntoView({ block: "nearest" });
    board?.querySelector(".frame.current")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [shown]);

  function showFindings(): void {
    findings.current?.focus({ preventScroll: true });
    findings.current?.scrollIntoView();
  }

  const save = ({ id, name }: PlayerView): void =>
    task.run(async () => {
      const parts = ["battleship", view.id.slice(0, 8), fileNamePart(name) || "player"];
      download(`${parts.join("-")}.txt`, await game.scenarioOf(id));
    });

  return (
    <>
      <Ending view={view} onReview={moves.length > 0 ? showFindings : undefined} />
      {view.club ? <ClubResult view={view} of={view.club} /> : <Rematch view={view} game={game} />}
      <Alert>{task.error}</Alert>
      <div class="playback">
        <section ref={controls} class="card replay" aria-label="Replay" tabIndex={-1}>
          <button type="button" aria-disabled={step === 0} onClick={() => setStep(Math.max(0, step - 1))}>
            Back
          </button>
          <input
            type="range"
            aria-label="Move"
            min={0}
            max={moves.length}
            value={step}
            onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
          />
          <button
            type="button"
            aria-disabled={step === moves.length}
            onClick={() => setStep(Math.min(moves.length, step + 1))}
          >
            Next
          </button>
          <p role="status">
            {move ? `Move ${step} of ${moves.length}. ${describeMove(view, move)}` : "Before the first shot."}
            <span class="chances">
              {moversReview && describeChances(view.settings, moversReview, worst, turnNumber)}
            </span>
          </p>
          {moves.length > 0 && <FrameKey />}
        </section>
        <div ref={boards} class="boards">
          {view.players.map((player) => (
            <div key={player.id}>
              <PlayerBoard view={then} player={player} frames={framesOn(player.id, worst, turnNumber)} />
              <button
                type="button"
                class="small"
                aria-label={`Download as a scenario: ${player.name}`}
                onClick={() => save(player)}
              >
                Download as a scenario
              </button>
            </div>
          ))}
        </div>
      </div>
      {moves.length > 0 && (
        <section ref={findings} class="review" aria-label="Review" tabIndex={-1}>
          <h2>Skill and luck</h2>
          <ReviewCards view={view} players={yoursFirst} reviews={reviews} onShow={show} />
        </section>
      )}
    </>
  );
}
