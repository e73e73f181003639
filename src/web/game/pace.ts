// A reply may bring a whole round of shots. The page steps towards it, through views that have one shot more each.

import { MISSILE } from "../../engine/weapons.ts";
import { type GameView, playerOf } from "../../game/view.ts";

const PAUSE_MS = { inBlast: 70, inSalvo: 260, afterMove: 800, afterSinking: 1400 };

/** Whoever has just resigned is told so at once, and need not first watch the bots play the game out. */
export function hasJustResigned(latest: GameView, shown: GameView): boolean {
  return playerOf(latest, latest.you)?.resigned === true && playerOf(shown, latest.you)?.resigned === false;
}

/** The view to show after `shown`. Until it is `latest` itself, all else stays as it was, and gives nothing away. */
export function stepTowards(latest: GameView, shown: GameView): GameView {
  const count = shown.shots.length + 1;
  const isAnyoneOut = latest.players.some(({ afloat }, seat) => afloat !== shown.players[seat]?.afloat);
  // A last ship goes down before the screen tells what follows from it.
  const next = latest.shots[count] ?? (isAnyoneOut && latest.shots[count - 1]);
  if (!next) return latest;
  return {
    ...shown,
    shots: latest.shots.slice(0, count),
    turn: next.by,
    turnNumber: next.turnNumber,
    deadline: latest.deadline ?? shown.deadline,
  };
}

/** How long `shown` stays on the screen, if there is no hurry. The viewer's own move never waits. */
export function pauseOn(shown: GameView, latest: GameView): number {
  const last = shown.shots.at(-1);
  const next = latest.shots[shown.shots.length];
  if (next && next.turnNumber === last?.turnNumber)
    return next.weapon === MISSILE.name ? PAUSE_MS.inSalvo : PAUSE_MS.inBlast;
  if (!last || next?.by === shown.you) return 0;
  return last.result === "sunk" ? PAUSE_MS.afterSinking : PAUSE_MS.afterMove;
}
