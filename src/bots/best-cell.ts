import type { Random } from "../engine/random.ts";
import { type Belief, beliefOf } from "./inference/belief.ts";
import { Endgame } from "./inference/endgame.ts";
import { type Evidence, OPEN } from "./inference/evidence.ts";
import { overlapsOf } from "./inference/overlap.ts";
import { type Emphasis, EVEN } from "./inference/posterior.ts";
import { coverCells, latticeCells } from "./inference/search-pattern.ts";

export interface Scores extends Belief {
  /** By cell; below 0 where it is explored. */
  readonly scores: Float64Array;
}

/** What makes a shot worth more or less than its chance of a hit. The numbers are tuned on the classic game. */
interface Tactics {
  /** Short ships are found last and cost the most, so the search is mainly for them. */
  readonly emphasis: Emphasis;
  /** The share of its chance that a cell loses where its overlap is full. */
  readonly overlapCost: number;
  readonly coverBonus: number;
  readonly latticeBonus: number;
}

const HUNTING: Tactics = {
  emphasis: (length) => (length <= 2 ? 2.5 : length >= 5 ? 0.7 : 1),
  overlapCost: 0.42,
  coverBonus: 0.1,
  latticeBonus: 0.04,
};

/** A wounded ship will sink anyway, so the better shot at it is the one whose miss would help the search. */
const FINISHING: Tactics = {
  emphasis: (length) => (length <= 2 ? 3.8 : 1.5),
  overlapCost: 0,
  coverBonus: 0.035,
  latticeBonus: 0,
};

/** With a larger fleet, the bot would be drawn from ship to ship by the search, and leave many of them wounded. */
const MAX_SHIPS_TO_FINISH_LATE = 5;
const FINISHING_AT_ONCE: Tactics = { emphasis: EVEN, overlapCost: 0, coverBonus: 0, latticeBonus: 0 };

const TIE_BREAK = 1e-7;

const LOOKAHEAD = {
  layouts: 1000,
  listingSteps: 20_000,
  work: 400_000,
  candidates: 16,
  /** Of the best score. */
  leastShare: 0.4,
};

/** How good a shot at each cell is: its chance of a hit, adjusted to favour shots that shorten the later search. */
export function scoreCells(evidence: Evidence, random: Random, steps: number): Scores {
  const { states, width, afloat, isWounded, settings } = evidence;
  const finishing = settings.fleet.length > MAX_SHIPS_TO_FINISH_LATE ? FINISHING_AT_ONCE : FINISHING;
  const { emphasis, overlapCost, coverBonus, latticeBonus } = isWounded ? finishing : HUNTING;
  const belief = beliefOf(evidence, emphasis, steps);
  const overlaps = overlapCost > 0 ? overlapsOf(evidence, emphasis, belief.chances) : undefined;
  const shortest = Math.min(...afloat.map(({ length }) => length));
  const bonus = shortest === 2 ? coverBonus : latticeBonus;
  let pattern: Uint8Array | undefined;
  if (bonus > 0 && shortest > 1)
    pattern = shortest === 2 ? coverCells(states, width) : latticeCells(evidence, shortest);

  const scores = new Float64Array(states.length);
  for (let cell = 0; cell < scores.length; cell++) {
    const worth = (belief.chances[cell] as number) * (1 - overlapCost * (overlaps?.[cell] ?? 0));
    const score = worth > 0 && pattern?.[cell] ? worth + bonus : worth;
    scores[cell] = states[cell] === OPEN ? score * (1 + TIE_BREAK * random.fraction()) : -1;
  }
  return { ...belief, scores };
}

export function topCell(scores: Float64Array, except: readonly number[] = []): number {
  let top = 0;
  let topScore = -1;
  for (let cell = 0; cell < scores.length; cell++) {
    if ((scores[cell] as number) <= topScore || except.includes(cell)) continue;
    top = cell;
    topScore = scores[cell] as number;
  }
  return top;
}

/** The cell with the best score. When few layouts remain, a look-ahead may find a better one instead. */
export function bestCell(evidence: Evidence, { scores, layouts }: Scores): number {
  let best = topCell(scores);
  if (layouts > LOOKAHEAD.layouts) return best;
  const top = scores[best] as number;
  const candidates = [...scores.keys()]
    .filter((cell) => (scores[cell] as number) > LOOKAHEAD.leastShare * top)
    .sort((a, b) => (scores[b] as number) - (scores[a] as number))
    .slice(0, LOOKAHEAD.candidates);
  if (candidates.length < 2) return best;

  const endgame = Endgame.of(
    evidence,
    LOOKAHEAD.listingSteps,
    scores.map((score) => Math.max(0, score) / (2 * top)),
  );
  let fewest = Number.POSITIVE_INFINITY;
  for (const cell of candidates) {
    if (!endgame || endgame.work > LOOKAHEAD.work) break;
    const misses = endgame.missesAfter(cell, fewest);
    if (misses < fewest) [best, fewest] = [cell, misses];
  }
  return best;
}
