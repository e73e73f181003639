import type { Shot } from "../../game/state.ts";
import type { RatedCell } from "./outlook.ts";
import type { Reason } from "./reasons.ts";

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
