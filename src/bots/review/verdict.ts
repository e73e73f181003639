// A review in plain words, for the terminal and the page alike.

import { MISSILE } from "../../engine/weapons.ts";
import { formatCell, type Grid } from "../../game/notation.ts";
import type { GameView } from "../../game/view.ts";
import { counted, grouped } from "../../text/counts.ts";
import type { RatedCell } from "./outlook.ts";
import type { Review, ReviewedShot } from "./reviewed-shots.ts";

/** A shot that gave up more than this much chance is worth a second look. */
const MIN_LOSS = 0.08;
const WORST_SHOTS = 3;
/** Fewer missiles than this say little about a player. */
const MIN_MISSILES_TO_GRADE = 8;
export const EXCELLENT_SKILL = 0.85;

/** Each with the least skill that earns it. */
const GRADES = [
  [EXCELLENT_SKILL, "Excellent aim"],
  [0.65, "Good aim"],
  [0.4, "Fair aim"],
  [0.15, "Loose aim"],
  [0, "About as good as firing blind"],
] as const;

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "under 1%";
  return chance < 1 && chance >= 0.995 ? "over 99%" : `${Math.round(100 * chance)}%`;
}

/** `B7 (12%)`. */
export function describeCell(grid: Grid, cell: RatedCell): string {
  return `${formatCell(grid, cell)} (${percent(cell.chance)})`;
}

export function describeHits({ hits, shots, expectedHits }: Review): string {
  if (shots.length === 0) return "No shots to review.";
  return `${counted(hits, "hit")} in ${counted(shots.length, "shot")}, against ${expectedHits.toFixed(1)} expected.`;
}

/** Only missiles are judged. */
export function missilesIn(view: GameView, { shots }: Review): ReviewedShot[] {
  const otherTurns = new Set(
    view.shots.filter(({ weapon }) => weapon !== MISSILE.name).map(({ turnNumber }) => turnNumber),
  );
  return shots.filter(({ turnNumber }) => !otherTurns.has(turnNumber));
}

export function describeSkill(view: GameView, review: Review): string {
  const { skill } = review;
  if (skill === null) return "Nothing to judge: no missile had a better or a worse cell to go to.";
  if (missilesIn(view, review).length < MIN_MISSILES_TO_GRADE)
    return `Too early to say: a grade takes ${MIN_MISSILES_TO_GRADE} missiles.`;
  const [, grade] = GRADES.find(([least]) => skill >= least) ?? GRADES[4];
  return `${grade}: ${Math.round(100 * skill)} out of 100.`;
}

/** The luckiest first. */
export const LUCK_GRADES = ["Very lucky", "Lucky", "About even", "Unlucky", "Very unlucky"] as const;

/** Luck is measured against how far such shots usually stray from what is expected. */
export function gradeLuck({ hits, shots, expectedHits }: Review): (typeof LUCK_GRADES)[number] {
  const luck = hits - expectedHits;
  const usual = Math.sqrt(shots.reduce((sum, { chance }) => sum + chance * (1 - chance), 0));
  const strays = Math.abs(luck) / usual;
  if (strays < 0.6 || Math.abs(luck) < 0.5) return "About even";
  if (strays < 1.6) return luck > 0 ? "Lucky" : "Unlucky";
  return luck > 0 ? "Very lucky" : "Very unlucky";
}

export function describeLuck(review: Review): string {
  const luck = review.hits - review.expectedHits;
  const amount = Math.abs(luck).toFixed(1);
  if (amount === "0.0") return "Even: as many hits as expected.";
  return `${gradeLuck(review)}: ${amount} ${luck > 0 ? "more" : "fewer"} hits than expected.`;
}

/** Undefined where no figure is rough. */
export function describeRoughness({ shots }: Review): string | undefined {
  const rough = shots.filter((shot) => shot.rough).length;
  if (rough === 0) return undefined;
  if (rough === shots.length) return "These chances are rough estimates.";
  return `The chances of ${grouped(rough)} of these shots are rough estimates.`;
}

/** A shot that passed over a clearly likelier cell. */
export type PoorShot = ReviewedShot & { readonly better: RatedCell };

/** The chance that a shot gave up. */
export function lossOf({ better, chance }: ReviewedShot): number {
  return better ? better.chance - chance : 0;
}

export function isPoor(shot: ReviewedShot): shot is PoorShot {
  return lossOf(shot) > MIN_LOSS;
}

/** The worst first. A good cell that was passed over turn after turn counts once. */
export function worstShots({ shots }: Pick<Review, "shots">): PoorShot[] {
  const poor = shots.filter(isPoor);
  const worst = new Map<string, PoorShot>();
  for (const shot of poor.sort((a, b) => lossOf(b) - lossOf(a))) {
    const passedOver = `${shot.target} ${shot.better.x} ${shot.better.y}`;
    if (worst.size < WORST_SHOTS && !worst.has(passedOver)) worst.set(passedOver, shot);
  }
  return [...worst.values()];
}

export function describePoorShot(grid: Grid, shot: PoorShot): string {
  return `${describeCell(grid, shot)} instead of ${describeCell(grid, shot.better)}`;
}
