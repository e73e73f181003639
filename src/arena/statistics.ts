export interface Estimate {
  readonly mean: number;
  /** 0 for a single value. */
  readonly standardError: number;
}

const BAR_WIDTH = 40;
const MAX_BARS = 16;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function estimate(values: readonly number[]): Estimate {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / Math.max(1, values.length - 1);
  return { mean, standardError: Math.sqrt(variance / values.length) };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] as number) + (sorted[sorted.length >> 1] as number)) / 2;
}

/** How often each value occurs. */
export function tally(values: readonly number[]): Record<number, number> {
  const counts: Record<number, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

export function drawHistogram(counts: Readonly<Record<number, number>>): string[] {
  const values = Object.keys(counts).map(Number);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = Math.ceil((most - least + 1) / MAX_BARS);
  const bars = Array.from({ length: Math.floor((most - least) / span) + 1 }, (_, index) => {
    const from = least + index * span;
    const count = sum(Array.from({ length: span }, (_, offset) => counts[from + offset] ?? 0));
    return { label: span > 1 ? `${from}-${from + span - 1}` : `${from}`, count };
  });
  const tallest = Math.max(...bars.map(({ count }) => count));
  return bars.map(
    ({ label, count }) =>
      `${label.padStart(9)} ${"█".repeat(Math.round((BAR_WIDTH * count) / tallest))} ${count}`,
  );
}

export type Interval = readonly [low: number, high: number];

/** So many standard deviations to either side hold 95% of a normal distribution. */
export const Z_95 = 1.959964;

/** The 95% interval of a rate by Wilson's method, which also holds for few trials, and near 0 and 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const weight = trials + Z_95 ** 2;
  const centre = (successes + Z_95 ** 2 / 2) / weight;
  const reach = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4)) / weight;
  return [successes === 0 ? 0 : centre - reach, successes === trials ? 1 : centre + reach];
}
