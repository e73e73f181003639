import { includesCell } from "../../engine/cell.ts";
import { MISSILE } from "../../engine/weapons.ts";
import type { PlayerId } from "../../game/commands.ts";
import { movesIn, type PlayedMove } from "../../game/moves.ts";
import { shotsAfter } from "../../game/shot-history.ts";
import type { Shot } from "../../game/state.ts";
import { finishedPlayer, type GameView, type PlayerView, playerOf } from "../../game/view.ts";
import { explanationOf } from "./explanation.ts";
import { blindChance, likeliestFirst, type Outlook, outlooksFor, type RatedCell } from "./outlook.ts";
import { Position } from "./position.ts";
import type { Reason } from "./reasons.ts";
import { worstShots } from "./verdict.ts";

/** One shot, with its chance as far as anyone knew before its move. */
export interface ReviewedShot extends RatedCell, Pick<Shot, "result" | "target" | "turnNumber"> {
  /** The cell of that board that was likeliest to hit. */
  readonly likeliest: RatedCell;
  /** A likelier cell that the move left out, a different one for each missile. Null for other weapons, or if none. */
  readonly better: RatedCell | null;
  /** Why `better` was likelier; only where a plain reason holds. */
  readonly reason?: Reason;
  /** For each of the worst shots: why it was a poor choice, in sentences. */
  readonly explanation?: string;
  /** Whether it lay beside a hit on a ship afloat; only where that board had such a hit. */
  readonly followsUp?: boolean;
  /** Whether these chances are only a rough estimate. */
  readonly rough: boolean;
}

/** How much of one player's shooting was skill, and how much luck. */
export interface Review {
  /** Oldest first. */
  readonly shots: readonly ReviewedShot[];
  readonly hits: number;
  /** The sum of the shots' chances. Hits beyond it were luck. */
  readonly expectedHits: number;
  /** From 0 for missiles no better than blind ones, to 1 for always the likeliest cells. Null if no choice mattered. */
  readonly skill: number | null;
}

/** Below this share of the blind shots' worth, the gain to be had is only rounding. */
const LEAST_GAIN = 0.01;

/** Once the game is over. Its chances come from the shots alone, and it always gives the same for the same game. */
export function reviewOf(view: GameView, player: PlayerId): Review {
  finishedPlayer(view, player, "A game is reviewed once it is over. Ask again then.");
  const { settings } = view;
  const positions = new Map(view.players.map(({ id, ships }) => [id, new Position(settings, ships)]));
  const outlookBefore = outlooksFor(settings);
  const shots: ReviewedShot[] = [];
  const missiles = { blind: 0, chosen: 0, best: 0 };
  for (const move of movesIn(shotsAfter(view, 0))) {
    const [{ by, target, weapon }] = move;
    const position = positions.get(target) as Position;
    const { board } = position;
    if (by === player) {
      const judged = judge(move, outlookBefore(board, move));
      shots.push(...judged.map((shot) => explained(shot, move, position)));
      for (const shot of weapon === MISSILE.name ? judged : []) {
        missiles.blind += blindChance(settings, board);
        missiles.chosen += shot.chance;
        missiles.best += (shot.better ?? shot).chance;
      }
    }
    for (const shot of move) position.add(shot);
  }

  const { blind, chosen, best } = missiles;
  const toBeGained = best - blind;
  return {
    shots: withExplanations(view, shots),
    hits: shots.filter(({ result }) => result !== "miss").length,
    expectedHits: Number(shots.reduce((sum, { chance }) => sum + chance, 0).toFixed(6)),
    skill:
      toBeGained > LEAST_GAIN * blind ? Number(Math.max(0, (chosen - blind) / toBeGained).toFixed(3)) : null,
  };
}

/** Which shots are the worst is known only at the end, so the board before each is made again. */
function withExplanations(view: GameView, shots: readonly ReviewedShot[]): ReviewedShot[] {
  const explanations = new Map<ReviewedShot, string>();
  for (const shot of worstShots({ shots })) {
    const position = new Position(view.settings, (playerOf(view, shot.target) as PlayerView).ships);
    for (const earlier of shotsAfter(view, 0))
      if (earlier.target === shot.target && earlier.turnNumber < shot.turnNumber) position.add(earlier);
    explanations.set(shot, explanationOf(view.settings, position, shot));
  }
  return shots.map((shot) =>
    explanations.has(shot) ? { ...shot, explanation: explanations.get(shot) } : shot,
  );
}

/** A salvo cannot fire twice at the likeliest cell, so its worst shot is set against the best left out, and so on. */
function judge(move: PlayedMove, outlook: Outlook): ReviewedShot[] {
  const top = outlook.likeliest;
  const leftOut = move[0].weapon === MISSILE.name ? top.filter((cell) => !includesCell(move, cell)) : [];
  const rated = move.map((shot) => ({ ...shot, chance: outlook.chanceAt(shot) }));
  const worstFirst = rated.toSorted(likeliestFirst).reverse();
  return rated.map((shot) => {
    const { x, y, result, chance, target, turnNumber } = shot;
    const other = leftOut[worstFirst.indexOf(shot)];
    const better = other && other.chance > chance ? other : null;
    const likeliest = top[0] as RatedCell;
    return { x, y, result, chance, likeliest, better, target, turnNumber, rough: outlook.isRough };
  });
}

function explained(shot: ReviewedShot, move: PlayedMove, position: Position): ReviewedShot {
  const reason = shot.better && position.reasonAgainst(shot, shot.better, move);
  return {
    ...shot,
    ...(reason && { reason }),
    ...(position.isWounded && { followsUp: position.woundedBeside(shot).length > 0 }),
  };
}
