import { type Cell, STEPS } from "../../engine/cell.ts";

export const ARROWS: Readonly<Record<string, Cell | undefined>> = {
  ArrowUp: STEPS.N,
  ArrowRight: STEPS.E,
  ArrowDown: STEPS.S,
  ArrowLeft: STEPS.W,
};
