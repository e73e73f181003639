import { MISSILE } from "../engine/weapons.ts";
import { counted } from "../text/counts.ts";
import { describeLapse, describeShooter, describeShot, nameOf } from "./narrator.ts";
import { formatCell } from "./notation.ts";
import { exitOf, lapseOf } from "./places.ts";
import type { Shot } from "./state.ts";
import { type GameView, type PlayerView, playerOf } from "./view.ts";

/** Under its board a phone shows a short round whole, but only the first items of a long one. */
const SHORT_ROUND = 4;
const ITEMS_IN_SIGHT = 2;
/** Enough to name every miss of a classic salvo. */
const MAX_MISSES_NAMED = 5;

interface NewsItem {
  readonly text: string;
  /** Whether it has hurt the viewer. */
  readonly isBad: boolean;
}

interface Finding extends NewsItem {
  /** When it happened or began, in turns. */
  readonly at: number;
}

/**
 * All that has happened in a battle from the viewer's last move on, in order of time. Where harm to the viewer comes
 * late in a long round, a first line sums it up.
 */
export function newsIn(view: GameView): NewsItem[] {
  const since = firstTurnOfNews(view);
  const shots = view.shots.slice(view.shots.findLastIndex(({ turnNumber }) => turnNumber < since) + 1);
  const items = [
    ...volleysIn(shots).map((volley) => summaryOf(view, volley)),
    ...view.players.flatMap((player) => fateOf(view, player, since) ?? []),
    ...(hasExtraShot(view) ? [extraShotIn(view)] : []),
  ]
    .sort((one, other) => one.at - other.at)
    .map(({ text, isBad }) => ({ text, isBad }));
  const isLong = Math.max(items.length, view.players.length) > SHORT_ROUND;
  const hidesHarm = isLong && items.slice(ITEMS_IN_SIGHT).some(({ isBad }) => isBad);
  return hidesHarm ? [...harmIn(view, shots, since), ...items] : items;
}

/** Nothing for a viewer who is out, and so has nothing left to act on. */
function harmIn(view: GameView, shots: readonly Shot[], since: number): NewsItem[] {
  const viewer = playerOf(view, view.you);
  if (!viewer?.afloat) return [];
  const hits = shots.filter(({ target, result }) => target === viewer.id && result !== "miss");
  const lost = hits.filter(({ result }) => result === "sunk");
  const harms = [
    hits.length > 0 && `took ${counted(hits.length, "hit")}`,
    lost.length > 0 && `lost ${lost.length > 1 ? counted(lost.length, "ship") : `your ${lost[0]?.ship}`}`,
    fateOf(view, viewer, since) !== undefined && "ran out of time",
  ].filter((harm) => harm !== false);
  return [{ text: `In all, you ${new Intl.ListFormat("en-GB").format(harms)}.`, isBad: true }];
}

/** Whether the present turn was earned by a hit. */
function hasExtraShot({ settings, shots, turn, turnNumber }: GameView): boolean {
  const lastHit = shots.findLast(({ result }) => result !== "miss");
  return settings.extraShot && lastHit?.by === turn && lastHit.turnNumber === turnNumber - 1;
}

/** The viewer's last move. For a spectator, it is the present player's last move before this run of turns. */
function firstTurnOfNews({ players, shots, turn, you }: GameView): number {
  if (players.some(({ id, afloat }) => id === you && afloat))
    return shots.findLast(({ by }) => by === you)?.turnNumber ?? 0;
  const beforeRun = shots.findLastIndex(({ by }) => by !== turn);
  return shots.findLast(({ by }, index) => by === turn && index < beforeRun)?.turnNumber ?? 0;
}

/** A player's time-out, resignation or last ship, if that is news. */
function fateOf(view: GameView, player: PlayerView, since: number): Finding | undefined {
  const { id, name, afloat, resigned, missedTurns, lapseTurn = -1 } = player;
  const isYou = id === view.you;
  if (!afloat && !resigned) {
    const text = isYou
      ? "You have lost your last ship, and are out."
      : `${name} has no ship left, and is out.`;
    const at = exitOf(view, player);
    return at < since ? undefined : { text, isBad: isYou, at };
  }
  if (lapseTurn < since || (!resigned && missedTurns === 0)) return undefined;
  return { text: describeLapse(view, player), isBad: isYou, at: lapseOf(player) };
}

/** One player's shots at another with one weapon, over an unbroken run of turns. */
type Volley = [Shot, ...Shot[]];

function volleysIn(shots: readonly Shot[]): Volley[] {
  const volleys: Volley[] = [];
  for (const shot of shots) {
    const volley = volleys.at(-1);
    if (volley && continues(volley.at(-1) as Shot, shot)) volley.push(shot);
    else volleys.push([shot]);
  }
  return volleys;
}

function continues(last: Shot, { by, target, weapon, turnNumber }: Shot): boolean {
  return (
    by === last.by && target === last.target && weapon === last.weapon && turnNumber <= last.turnNumber + 1
  );
}

function summaryOf(view: GameView, volley: Volley): Finding {
  const [first] = volley;
  const hits = volley.filter(({ result }) => result !== "miss");
  const misses = volley.filter(({ result }) => result === "miss");
  const label = (shot: Shot): string => formatCell(view.settings, shot);

  const outcomes = hits.map((shot) => `${label(shot)} ${describeShot(shot)}`);
  // A round of many players must fit under a phone's board, and the list of moves names the rest.
  const maxNamed = view.players.length > 2 ? 1 : MAX_MISSES_NAMED;
  if (misses.length > (first.weapon === MISSILE.name ? maxNamed : 0))
    outcomes.push(counted(misses.length, "miss", "misses"));
  else if (misses.length > 1) outcomes.push(`misses at ${misses.map(label).join(", ")}`);
  else outcomes.push(...misses.map((shot) => `${label(shot)} miss`));

  const text = `${describeShooter(view, first)}: ${outcomes.join(", ")}.`;
  return { text, isBad: first.target === view.you && hits.length > 0, at: first.turnNumber };
}

function extraShotIn(view: GameView): Finding {
  const text =
    view.turn === view.you ? "You hit, and fire again." : `${nameOf(view, view.turn)} hit, and fires again.`;
  return { text, isBad: false, at: view.turnNumber };
}
