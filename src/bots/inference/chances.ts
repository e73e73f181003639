import { type Evidence, OPEN } from "./evidence.ts";
import { forEachLayout } from "./layouts.ts";
import { EVEN, posteriorOf } from "./posterior.ts";
import { roughChances } from "./rough-chances.ts";
import { sampledChances } from "./sampler.ts";
import { UNIFORM } from "./styles.ts";

/** How much work one position gets. */
interface Effort {
  /** For the search through the explanations of the hits. */
  readonly steps: number;
  /** The share of the full work of counting or sampling whole layouts, from 0 to 1. */
  readonly care: number;
}

export interface Estimate {
  /** By cell; 0 where it is explored. */
  readonly chances: Float64Array;
  readonly quality: "exact" | "close" | "rough";
  /** How many steps the search took. */
  readonly steps: number;
}

export const FULL_EFFORT: Effort = { steps: 30_000, care: 1 };

const MAX_LAYOUTS_TO_COUNT = 1_000_000;

/** Each cell's chance of a hit if all layouts are equally likely, by the best method that the effort allows. */
export function chancesOf(evidence: Evidence, effort: Effort): Estimate {
  const posterior = posteriorOf(evidence, UNIFORM, EVEN, effort.steps);
  if (!posterior) return { chances: roughChances(evidence), quality: "rough", steps: effort.steps };
  const { layouts, chances, steps } = posterior;
  if (effort.care === 0) return { chances, quality: "rough", steps };

  const most = effort.care * MAX_LAYOUTS_TO_COUNT;
  const counted = layouts <= most ? countLayouts(evidence, 2 * most) : undefined;
  if (counted) return { chances: counted, quality: "exact", steps };
  const sampled = sampledChances(evidence, layouts, effort.steps, effort.care);
  return { chances: sampled ?? chances, quality: sampled ? "close" : "rough", steps };
}

function countLayouts(evidence: Evidence, steps: number): Float64Array | undefined {
  const counts = new Float64Array(evidence.states.length);
  let layouts = 0;
  const isWhole = forEachLayout(evidence, steps, (lines) => {
    layouts++;
    for (const { cells } of lines) for (const cell of cells) (counts[cell] as number)++;
  });
  return isWhole
    ? counts.map((count, cell) => (evidence.states[cell] === OPEN ? count / layouts : 0))
    : undefined;
}

/** A chance as it is told. Sums of shares may stray just past 1. */
export function roundedChance(chance: number): number {
  return Number(Math.min(1, chance).toFixed(6));
}
