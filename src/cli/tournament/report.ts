import type { Terms } from "../../arena/tournament/referee.ts";
import type { Entry } from "../../arena/tournament/schedule.ts";
import type { Score, Scoreboard } from "../../arena/tournament/scoreboard.ts";
import type { Rating } from "../../club/ratings.ts";
import { counted, grouped } from "../../text/counts.ts";
import { printable } from "../../text/printable.ts";
import { drawTable } from "../../text/table.ts";

const NOISE_SYMBOL = "~";
/** A cell of the cross table at its widest, with its gap. */
const CELL_WIDTH = 17;
const MAX_LABEL_LENGTH = 24;

export interface Results {
  readonly terms: Terms;
  readonly scoreboard: Scoreboard;
  /** More than the scoreboard has, after Ctrl-C. */
  readonly scheduled: number;
  /** The bots that could not start, as they were typed. */
  readonly leftOut: readonly string[];
}

export function asJson({ terms: { bots, seed, settings }, scoreboard, scheduled, leftOut }: Results): object {
  const ranking = scoreboard.ranking();
  const ratings = scoreboard.ratings();
  return {
    standings: ranking.map((entry, place) => {
      const next = ranking[place + 1];
      const leadIsNoise = next === undefined ? null : scoreboard.isGapNoise(entry, next);
      const { rating = null, interval: ratingInterval = null } = ratings.get(entry) ?? {};
      return { bot: bots[entry], ...scoreboard.scoreOf(entry), leadIsNoise, rating, ratingInterval };
    }),
    pairs: scoreboard.pairs().map(([one, other]) => {
      const [score, reverse] = [scoreboard.scoreOf(one, [other]), scoreboard.scoreOf(other, [one])];
      return {
        bots: [bots[one], bots[other]],
        ...score,
        wins: [score.wins, reverse.wins],
        forfeits: [score.forfeits, reverse.forfeits],
        isNoise: scoreboard.isDuelNoise(one, other),
      };
    }),
    ...(leftOut.length > 0 && { leftOut }),
    seed,
    complete: scoreboard.games === scheduled,
    settings,
  };
}

/** The cross table's columns are headed by rank, since a command may be long, or entered twice. */
export function asText(
  { terms: { bots, names: playerNames, seed, settings }, scoreboard, scheduled, leftOut }: Results,
  columns: number,
): string[] {
  const cut = scoreboard.games < scheduled ? `Stopped after ${grouped(scoreboard.games)} of ` : "";
  const ranking = scoreboard.ranking();
  const names = ranking.map((entry) => printable(bots[entry] as string));
  const isShort = names.every((name) => [...name].length <= MAX_LABEL_LENGTH);
  const labels = isShort ? names : ranking.map((entry) => playerNames[entry] as string);
  return [
    `${cut}${counted(scheduled, "game")} on ${settings.width} x ${settings.height}, seed ${printable(seed)}`,
    ...leftOut.map((bot) => `Left out, since it cannot start: ${printable(bot)}`),
    "",
    ...drawStandings(scoreboard, ranking, names),
    "",
    "Each row's win rate against each column:",
    ...drawCrossTable(scoreboard, ranking, labels, columns),
    "",
    ...describeNoise(scoreboard, ranking, labels),
  ];
}

function drawStandings(
  scoreboard: Scoreboard,
  ranking: readonly Entry[],
  names: readonly string[],
): string[] {
  const ratings = scoreboard.ratings();
  const rows = ranking.map((entry, place) => {
    const score = scoreboard.scoreOf(entry);
    const counts = [score.games, score.wins, score.forfeits].map(grouped);
    return [
      `${place + 1}`,
      names[place] as string,
      ...counts,
      describeRate(score),
      describeRating(ratings.get(entry)),
    ];
  });
  return drawTable(
    [["", "Bot", "Games", "Wins", "Forfeits", "Win rate (95% interval)", "Rating"], ...rows],
    [0, 2, 3, 4],
  );
}

/** In several blocks where it is wider than the screen. */
function drawCrossTable(
  scoreboard: Scoreboard,
  ranking: readonly Entry[],
  labels: readonly string[],
  columns: number,
): string[] {
  const cellFor = (row: Entry, column: Entry): string => {
    const score = scoreboard.scoreOf(row, [column]);
    if (score.games === 0) return "-";
    return `${describeRate(score)}${scoreboard.isDuelNoise(row, column) ? ` ${NOISE_SYMBOL}` : ""}`;
  };
  const margin = `${ranking.length}  `.length + Math.max(...labels.map(({ length }) => length));
  const perBlock = Math.max(1, Math.min(ranking.length, Math.floor((columns - margin) / CELL_WIDTH)));
  return Array.from({ length: Math.ceil(ranking.length / perBlock) }, (_, block) => {
    const first = block * perBlock;
    const opponents = ranking.slice(first, first + perBlock);
    const head = ["", "", ...opponents.map((_, index) => `${first + index + 1}`)];
    const rows = ranking.map((entry, place) => [
      `${place + 1}`,
      labels[place] as string,
      ...opponents.map((opponent) => cellFor(entry, opponent)),
    ]);
    return [...(block > 0 ? [""] : []), ...drawTable([head, ...rows], [0])];
  }).flat();
}

function describeNoise(
  scoreboard: Scoreboard,
  ranking: readonly Entry[],
  labels: readonly string[],
): string[] {
  const closeCalls = ranking.slice(1).flatMap((entry, above) => {
    if (!scoreboard.isGapNoise(ranking[above] as Entry, entry)) return [];
    return `The gap between ${above + 1} (${labels[above]}) and ${above + 2} (${labels[above + 1]}) may be only noise.`;
  });
  const hasNoisyPair = scoreboard.pairs().some(([one, other]) => scoreboard.isDuelNoise(one, other));
  return [
    ...(hasNoisyPair ? [`${NOISE_SYMBOL} The interval includes 50%.`] : []),
    ...closeCalls,
    closeCalls.length > 0
      ? "More --games would narrow the intervals."
      : "Every gap in the standings is more than chance explains.",
  ];
}

/** The interval is rounded outwards, so that it never claims more than is known. */
function describeRate({ winRate, interval: [low, high] }: Score): string {
  return `${Math.round(100 * winRate)}% (${Math.floor(100 * low)}-${Math.ceil(100 * high)})`;
}

function describeRating(rated: Rating | undefined): string {
  return rated ? `${rated.rating} (${rated.interval.join("-")})` : "-";
}
