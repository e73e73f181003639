// What the reviews add to one move of the replay.

import { explainPoorShot } from "../../bots/review/commentary.ts";
import type { Review } from "../../bots/review/reviewed-shots.ts";
import { describeCell, describePoorShot, type PoorShot, percent } from "../../bots/review/verdict.ts";
import type { PlayerId } from "../../game/commands.ts";
import type { Grid } from "../../game/notation.ts";
import type { Scene } from "../board/picture.tsx";

/** The worst shots at one board up to that turn; and for those of that very turn, the cell that was passed over. */
export function framesOn(target: PlayerId, worst: readonly PoorShot[], turnNumber: number): Scene["frames"] {
  const fired = worst.filter((shot) => shot.target === target && shot.turnNumber <= turnNumber);
  return [
    ...fired.map((shot) => ({
      x: shot.x,
      y: shot.y,
      kind: shot.turnNumber === turnNumber ? "poor current" : "poor",
      text: "one of the worst shots",
    })),
    ...fired
      .filter((shot) => shot.turnNumber === turnNumber)
      .map(({ better: { x, y } }) => ({ x, y, kind: "better", text: "the likelier cell" })),
  ];
}

export function describeChances(
  grid: Grid,
  review: Review,
  worst: readonly PoorShot[],
  turnNumber: number,
): string {
  const poor = worst.filter((shot) => shot.turnNumber === turnNumber);
  const [worstOfMove] = poor;
  if (worstOfMove) {
    // The reasons for several shots would push the board off a phone, and the review gives them.
    const why = poor.length === 1 ? ` ${explainPoorShot(worstOfMove)}` : "";
    return `Among the worst: ${poor.map((shot) => describePoorShot(grid, shot)).join("; ")}.${why}`.trimEnd();
  }
  const shots = review.shots.filter((shot) => shot.turnNumber === turnNumber);
  const [first] = shots;
  if (!first) return "";
  const expected = shots.reduce((sum, { chance }) => sum + chance, 0);
  const worth = shots.length === 1 ? `Chance: ${percent(expected)}` : `Expected hits: ${expected.toFixed(1)}`;
  return `${worth}. Likeliest: ${describeCell(grid, first.likeliest)}.`;
}
