// The symbols on a board, each drawn around the middle of a cell whose side is 1.

import type { VNode } from "preact";
import type { Shot } from "../../game/state.ts";

export const AIM_PATH = "M0-.3a.3.3 0 1 0 .001 0M0-.44v.24M0 .44v-.24M-.44 0h.24M.44 0h-.24";

/** It takes its colours from a parent whose class is the result. */
export function Peg({ result, isLatest }: { result: Shot["result"]; isLatest?: boolean }): VNode {
  return (
    <>
      {isLatest && <rect class="latest" x="-0.46" y="-0.46" width="0.92" height="0.92" rx="0.16" />}
      {result === "sunk" ? (
        <rect class="peg" x="-0.25" y="-0.25" width="0.5" height="0.5" rx="0.08" />
      ) : (
        <circle class="peg" r={result === "miss" ? 0.11 : 0.32} />
      )}
      {result !== "miss" && <path d="M-.13-.13l.26.26m0-.26l-.26.26" />}
    </>
  );
}

export function ClearWater(): VNode {
  return <path class="clear" d="M-.24 0q.12-.16.24 0t.24 0" />;
}

/** A splash or a blast, by its parent's class. It is seen only while it plays. */
export function Impact(): VNode {
  return (
    <g class="impact">
      <circle class="core" r="0.6" />
      <circle class="wave" r="1" />
      <circle class="spray" r="1" />
    </g>
  );
}
