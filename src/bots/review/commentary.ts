// What was played well, what cost most and who had the luck, for the terminal and the page alike.

import type { PlayerId } from "../../game/commands.ts";
import { nameOf } from "../../game/narrator.ts";
import type { GameView } from "../../game/view.ts";
import { counted, grouped } from "../../text/counts.ts";
import { REASONS } from "./reasons.ts";
import type { Review, ReviewedShot } from "./reviewed-shots.ts";
import {
  describeLuck,
  describeSkill,
  EXCELLENT_SKILL,
  gradeLuck,
  isPoor,
  LUCK_GRADES,
  lossOf,
  missilesIn,
  type PoorShot,
} from "./verdict.ts";

/** A shot with this share of the better cell's chance was nearly as good. */
const NEARLY = 0.8;
/** Fewer follow-ups than this share of the turns earn no praise. */
const MOSTLY = 0.75;
/** A habit that gave up less of a hit than this was not costly. */
const MIN_COST = 0.25;

export interface Finding {
  readonly label: string;
  readonly sentences: readonly string[];
}

/** A finding with nothing to say is left out. */
export function findingsOf(view: GameView, review: Review): Finding[] {
  return [
    { label: "Skill", sentences: [describeSkill(view, review)] },
    { label: "Luck", sentences: [describeLuck(review)] },
    { label: "Good", sentences: [...praiseAim(view, review), ...praiseFollowUps(review)] },
    { label: "Costly", sentences: describeCost(review) },
  ].filter(({ sentences }) => sentences.length > 0);
}

/** Why it is among the worst, even though it may have hit. */
export function explainPoorShot({ explanation, reason, result }: PoorShot): string {
  const why = explanation ?? (reason && `It ${REASONS[reason]}.`);
  const luck = result !== "miss" && "It hit, but needed more luck than the other cell.";
  return [why, luck].filter(Boolean).join(" ");
}

/**
 * Among the players who fired; empty if fewer than two did. It gives each the grade that their own review gives,
 * and no measure of its own, so that the two cannot disagree.
 */
export function compareLuck(view: GameView, reviews: ReadonlyMap<PlayerId, Review>): string {
  const shooters = [...reviews].filter(([, { shots }]) => shots.length > 0);
  if (shooters.length < 2) return "";
  const groups = LUCK_GRADES.map((grade) => ({
    grade,
    ids: shooters.filter(([, review]) => gradeLuck(review) === grade).map(([id]) => id),
  })).filter(({ ids }) => ids.length > 0);

  const called = (id: PlayerId): string => (id === view.you ? "you" : nameOf(view, id));
  const sentences = groups.map(({ grade, ids }) => {
    const names = new Intl.ListFormat("en-GB").format(ids.map(called));
    if (grade === "About even") return `Luck was about even for ${names}.`;
    const verb = ids.length > 1 || ids[0] === view.you ? "were" : "was";
    const subject = ids[0] === view.you ? names.replace("you", "You") : names;
    return `${subject} ${verb} ${grade.toLowerCase()}.`;
  });
  const upsetWinner = groups.length > 1 && groups.at(-1)?.ids.find((id) => id === view.winner);
  if (upsetWinner) sentences.push(`Even so, ${called(upsetWinner)} won.`);
  return sentences.join(" ");
}

function isWellAimed(shot: ReviewedShot): boolean {
  return !isPoor(shot) && shot.chance >= NEARLY * (shot.better ?? shot).chance;
}

/** A rough chance is no ground for praise. */
function praiseAim(view: GameView, review: Review): string[] {
  const { shots } = review;
  const missiles = missilesIn(view, review);
  const good = missiles.filter((shot) => !shot.rough && isWellAimed(shot)).length;
  if (good === 0) return [];
  const bound = missiles.some(({ rough }) => rough) ? "At least " : "";
  const all = counted(missiles.length, missiles.length < shots.length ? "missile" : "shot");
  return [`${bound}${grouped(good)} of ${all} had the best chance on offer, or nearly.`];
}

function praiseFollowUps({ shots }: Review): string[] {
  const turnsOf = (those: readonly ReviewedShot[]): number =>
    new Set(those.map(({ turnNumber }) => turnNumber)).size;
  const possible = turnsOf(shots.filter(({ followsUp }) => followsUp !== undefined));
  const taken = turnsOf(shots.filter(({ followsUp }) => followsUp));
  if (taken === 0 || taken < MOSTLY * possible) return [];
  return [`A wounded ship was followed up on ${grouped(taken)} of ${counted(possible, "turn")}.`];
}

/** The reason whose shots gave up the most chance between them, if it is a plain one and that mattered. */
function describeCost({ shots, skill }: Review): string[] {
  if (skill === null || skill >= EXCELLENT_SKILL) return [];
  const costs = new Map<ReviewedShot["reason"], { count: number; loss: number }>();
  for (const shot of shots.filter((shot) => !isWellAimed(shot))) {
    const { count = 0, loss = 0 } = costs.get(shot.reason) ?? {};
    costs.set(shot.reason, { count: count + 1, loss: loss + lossOf(shot) });
  }
  const [dearest] = [...costs].sort(([, a], [, b]) => b.loss - a.loss);
  if (!dearest) return [];
  const [reason, { count, loss }] = dearest;
  if (!reason || loss < MIN_COST) return [];
  return [`The biggest loss came from ${counted(count, "shot")} that ${REASONS[reason]}.`];
}
