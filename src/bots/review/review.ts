import { includesCell } from "../../engine/cell.ts";
import { MISSILE } from "../../engine/weapons.ts";
import type { PlayerId } from "../../game/commands.ts";
import { movesIn, type PlayedMove } from "../../game/moves.ts";
import { shotsAfter } from "../../game/shot-history.ts";
import { finishedPlayer, type GameView, type PlayerView, playerOf } from "../../game/view.ts";
import { explanationOf } from "./explanation.ts";
import { blindChance, likeliestFirst, type Outlook, outlooksFor, type RatedCell } from "./outlook.ts";
import { Position } from "./position.ts";
import type { Review, ReviewedShot } from "./reviewed-shots.ts";
import { worstShots } from "./verdict.ts";

/** If the possible gain is below this share of what blind shots would score, it is treated as rounding error. */
const MIN_GAIN = 0.01;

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
      toBeGained > MIN_GAIN * blind ? Number(Math.max(0, (chosen - blind) / toBeGained).toFixed(3)) : null,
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

/**
 * A salvo cannot fire twice at the likeliest cell. So its worst shot is compared with the best cell that it left out,
 * its second worst with the second best, and so on.
 */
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
