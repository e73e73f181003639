import { type Cell, cellAt } from "../engine/cell.ts";
import type { Random } from "../engine/random.ts";
import { coverage, type Weapon } from "../engine/weapons.ts";
import type { Move } from "../game/commands.ts";
import { type GameView, type PlayerView, playerOf } from "../game/view.ts";
import { Aiming } from "./aiming.ts";
import { bestCell, type Scores, scoreCells, topCell } from "./best-cell.ts";
import type { Bot } from "./bot.ts";
import { hunt } from "./hunter.ts";
import { Evidence, isSmallEnough } from "./inference/evidence.ts";

/**
 * The budget for one whole move. It counts steps rather than time, so that the same seed always gives the same game.
 */
const SEARCH_STEPS = 12_000;
const SALVO_RETHINKS = 5;
/** A limited weapon is kept until it promises this many times what the missiles do. */
const WORTH_SPENDING = 1.6;

/** Fires where a ship is likeliest, given everything that the rules have told it. */
export const expertBot: Bot = (view, random) => {
  const aiming = new Aiming(view);
  if (!isSmallEnough(view.settings)) return moveOnVastBoard(view, aiming, random);

  const { target, due } = aiming;
  const steps = SEARCH_STEPS / Math.min(due, SALVO_RETHINKS);
  const evidence = new Evidence(view.settings, aiming.board);
  const scores = scoreCells(evidence, random, steps);
  const cells = due === 1 ? [bestCell(evidence, scores)] : spreadSalvo(aiming, scores, random, steps);

  const promise = cells.reduce((sum, cell) => sum + (scores.chances[cell] as number), 0);
  const missiles: Move = { cells: cells.map((cell) => cellAt(evidence, cell)), target };
  const strikes = weaponsLeft(view).map((weapon) => bestStrike(evidence, weapon, scores));
  const [strike] = strikes.filter(({ worth }) => worth > promise).sort((a, b) => b.worth - a.worth);
  return strike ? { cells: [strike.aim], target, weapon: strike.weapon } : missiles;
};

/** Each shot is chosen as if the earlier ones had missed, so that no two go after the same possibility. */
function spreadSalvo(aiming: Aiming, first: Scores, random: Random, steps: number): number[] {
  const { due } = aiming;
  const cells: number[] = [];
  const supposedMisses: number[] = [];
  const shotsPerRethink = Math.ceil(due / SALVO_RETHINKS);
  let current = first;
  while (cells.length < due) {
    if (cells.length > 0 && cells.length % shotsPerRethink === 0) {
      const next = scoreCells(new Evidence(aiming.settings, aiming.board, supposedMisses), random, steps);
      if (next.layouts > 0) current = next;
    }
    const cell = topCell(current.scores, cells);
    cells.push(cell);
    // A likely hit is not assumed to miss, because the rest of its ship is worth firing at too.
    if ((current.chances[cell] as number) < 0.5) supposedMisses.push(cell);
  }
  return cells;
}

function weaponsLeft(view: GameView): Weapon[] {
  const { ammo } = playerOf(view, view.you) as PlayerView;
  return view.settings.weapons.slice(1).filter(({ name }) => ammo[name] !== 0);
}

function bestStrike(
  evidence: Evidence,
  weapon: Weapon,
  { chances }: Scores,
): { weapon: string; aim: Cell; worth: number } {
  let best = { weapon: weapon.name, aim: cellAt(evidence, 0), worth: 0 };
  for (let cell = 0; cell < chances.length; cell++) {
    const aim = cellAt(evidence, cell);
    const hits = coverage(weapon, aim, evidence).reduce(
      (sum, { x, y }) => sum + (chances[y * evidence.width + x] as number),
      0,
    );
    const worth = weapon.ammo === null ? hits : hits / WORTH_SPENDING;
    if (worth > best.worth) best = { weapon: weapon.name, aim, worth };
  }
  return best;
}

/** Plays as the hunter does, and spends an area weapon where it would cover more new water than the missiles. */
function moveOnVastBoard(view: GameView, aiming: Aiming, random: Random): Move {
  const [weapon] = weaponsLeft(view);
  if (weapon && weapon.cells.length > aiming.due) {
    const aim = aiming.sample(random, (cell) =>
      weapon.cells.every(({ x, y }) => aiming.isOpen({ x: cell.x + x, y: cell.y + y })),
    );
    if (aim) return { cells: [aim], target: aiming.target, weapon: weapon.name };
  }
  return aiming.complete(hunt(aiming, random));
}
