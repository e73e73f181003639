import { Cholesky } from "./cholesky.ts";

interface PairResults {
  readonly members: readonly [string, string];
  readonly wins: readonly [number, number];
}

/** In whole points of the Elo scale, on which the rated members average 1500. */
export interface Rating {
  rating: number;
  /** Where the true rating lies, with 95% confidence. */
  interval: [low: number, high: number];
}

/** How often each member beat each other one, by their places in the list of strengths. */
type Wins = readonly Float64Array[];

const CENTRE = 1500;
/** Strengths are natural logarithms of odds, and 400 points are odds of ten to one. */
const POINTS_PER_STRENGTH = 400 / Math.LN10;
/** The prior is normal, with a standard deviation of 400 points. */
const PRIOR_VARIANCE = (400 / POINTS_PER_STRENGTH) ** 2;
const Z_95 = 1.959964;
/** Newton's method squares its error, so a step this small leaves far less than a point. */
const SMALL_STEP = 0.01;

/**
 * A Bradley-Terry fit of the results, whatever their order. A member with no game has no entry, and results against
 * anyone who is not a member are left out.
 */
export function ratingsOf(memberIds: readonly string[], pairs: readonly PairResults[]): Map<string, Rating> {
  const members = new Set(memberIds);
  const played = pairs.filter(
    ({ members: ids, wins }) => wins[0] + wins[1] > 0 && members.has(ids[0]) && members.has(ids[1]),
  );
  // In one fixed order, so that not even a rounding error depends on the order of the results.
  const rated = [...membersIn(played)].sort();
  const { strengths, curvature } = fit(winsAmong(rated, played));
  // Games show only differences in strength, so they never reduce the prior's uncertainty about the average. Ratings
  // are measured from that average, so its share of the variance is subtracted.
  const varianceOfAverage = PRIOR_VARIANCE / rated.length;
  return new Map(
    rated.map((id, place) => {
      const points = CENTRE + POINTS_PER_STRENGTH * (strengths[place] as number);
      const reach = Z_95 * POINTS_PER_STRENGTH * Math.sqrt(curvature.inverseAt(place) - varianceOfAverage);
      return [
        id,
        { rating: Math.round(points), interval: [Math.floor(points - reach), Math.ceil(points + reach)] },
      ];
    }),
  );
}

function membersIn(pairs: readonly PairResults[]): Set<string> {
  const ids = new Set<string>();
  for (const { members } of pairs) ids.add(members[0]).add(members[1]);
  return ids;
}

function winsAmong(ids: readonly string[], pairs: readonly PairResults[]): Wins {
  const places = new Map(ids.map((id, place) => [id, place]));
  const rows = ids.map(() => new Float64Array(ids.length));
  for (const { members, wins } of pairs) {
    const one = places.get(members[0]) as number;
    const other = places.get(members[1]) as number;
    ((rows[one] as Float64Array)[other] as number) += wins[0];
    ((rows[other] as Float64Array)[one] as number) += wins[1];
  }
  return rows;
}

/** Newton's method. A step that would change a difference by `span` is cut to log(1 + span), and so cannot overshoot. */
function fit(wins: Wins): { strengths: number[]; curvature: Cholesky } {
  let strengths = wins.map((row, member) => {
    const won = row.reduce((total, count) => total + count, 1);
    const lost = wins.reduce((total, other) => total + (other[member] as number), 1);
    return Math.log(won / lost);
  });
  for (;;) {
    const shapes = wins.map((_, member) => shapeFor(member, strengths, wins));
    const curvature = new Cholesky(shapes.map(({ curvatures }) => curvatures));
    const step = curvature.solve(shapes.map(({ slope }) => slope));
    const span = Math.max(...step) - Math.min(...step);
    const share = span > SMALL_STEP ? Math.log1p(span) / span : 1;
    strengths = strengths.map((strength, member) => strength + share * (step[member] as number));
    if (share === 1) return { strengths, curvature };
  }
}

/** The log posterior's derivative in one strength, and a row of its negated second, whose inverse is the covariance. */
function shapeFor(
  member: number,
  strengths: readonly number[],
  wins: Wins,
): { slope: number; curvatures: Float64Array } {
  const strength = strengths[member] as number;
  const curvatures = new Float64Array(strengths.length);
  let slope = -strength / PRIOR_VARIANCE;
  let information = 1 / PRIOR_VARIANCE;
  for (let other = 0; other < strengths.length; other++) {
    const won = (wins[member] as Float64Array)[other] as number;
    const games = won + ((wins[other] as Float64Array)[member] as number);
    const chance = 1 / (1 + Math.exp((strengths[other] as number) - strength));
    const variance = games * chance * (1 - chance);
    slope += won - games * chance;
    information += variance;
    curvatures[other] = -variance;
  }
  curvatures[member] = information;
  return { slope, curvatures };
}
