import type { Evidence, Line } from "./evidence.ts";
import { Explanations } from "./explanations.ts";
import { OpenWater } from "./open-water.ts";
import { UNIFORM } from "./styles.ts";

/**
 * Visits every layout that agrees with the shots; all are equally likely. Swapping interchangeable ships
 * makes no new one. False where the steps ran out first.
 */
export function forEachLayout(
  evidence: Evidence,
  steps: number,
  visit: (lines: readonly Line[]) => void,
): boolean {
  const openLines = evidence.groups.map(({ length }) => {
    const lines: Line[] = [];
    new OpenWater(evidence, length, UNIFORM).visitLines((start, step) =>
      lines.push(evidence.line(start, step, length)),
    );
    return lines;
  });

  function placeUntouched(group: number, placed: number, from: number): void {
    const lines = openLines[group];
    if (!lines) {
      visit(explanations.lines);
    } else if (placed === explanations.unplaced[group]) {
      placeUntouched(group + 1, 0, 0);
    } else {
      let next = from;
      const goOn = (): void => placeUntouched(group, placed + 1, next);
      while (next < lines.length) explanations.place(lines[next++] as Line, goOn);
    }
  }

  const explanations = new Explanations(
    evidence,
    UNIFORM,
    { explained: () => placeUntouched(0, 0, 0) },
    steps,
  );
  return explanations.search();
}
