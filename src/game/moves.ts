import type { Shot } from "./state.ts";

/** The shots of one missile, salvo or area weapon. */
export type PlayedMove = [Shot, ...Shot[]];

/** Oldest first. */
export function movesIn(shots: readonly Shot[]): PlayedMove[] {
  const moves: PlayedMove[] = [];
  for (const shot of shots) {
    const last = moves.at(-1);
    if (last?.[0].turnNumber === shot.turnNumber) last.push(shot);
    else moves.push([shot]);
  }
  return moves;
}
