import { useLayoutEffect, useState } from "preact/hooks";
import type { GameView } from "../../game/view.ts";
import { hasJustResigned, pauseOn, stepTowards } from "./pace.ts";

/** The screen is never further behind the game than this, or than a fifth of a timed turn. */
const MAX_LAG_SECONDS = 5;

interface Paced {
  /** The view to show, which may be some shots behind the game. */
  readonly shown?: GameView;
  /** Skips what is still to be played out. */
  catchUp(): void;
}

interface Step {
  readonly view?: GameView;
  readonly shownAt: number;
  /** While the screen is behind: when it must have caught up. */
  readonly dueAt?: number;
}

/** Plays a battle out one shot at a time. The longer the backlog, the quicker the shots follow each other. */
export function usePacedView(latest?: GameView): Paced {
  const [step, setStep] = useState<Step>({ shownAt: 0 });
  // Nobody watches a hidden tab, and its timers are slow.
  const shown = latest && step.view?.status === "playing" && !document.hidden ? step.view : latest;
  const catchUp = (): void => setStep({ view: latest, shownAt: Date.now() });

  useLayoutEffect(() => {
    if (step.view === latest) return;
    if (!shown || !latest || shown === latest || hasJustResigned(latest, shown)) return catchUp();
    const now = Date.now();
    const maxLag = Math.min(MAX_LAG_SECONDS, (latest.settings.secondsPerTurn ?? Infinity) / 5);
    const dueAt = step.dueAt ?? now + 1000 * maxLag;
    const backlog = latest.shots.length - shown.shots.length;
    const isPlayingOut = backlog > 0 || step.dueAt !== undefined;
    if (!isPlayingOut || now >= dueAt) return catchUp();

    const fairShare = (dueAt - now) / (backlog + 1);
    const view = stepTowards(latest, shown);
    const timer = setTimeout(
      view === latest ? catchUp : () => setStep({ view, shownAt: Date.now(), dueAt }),
      Math.min(fairShare, step.shownAt + pauseOn(shown, latest) - now),
    );
    return () => clearTimeout(timer);
  }, [step, latest]);

  return { shown, catchUp };
}
