import type { VNode } from "preact";
import type { Ship } from "../../engine/ship.ts";
import type { DrawnShot } from "./picture.tsx";
import { Sea } from "./sea.tsx";

const GRID = { width: 10, height: 5, notation: "a1" } as const;
const SHIPS: readonly Ship[] = [
  { name: "Carrier", x: 1, y: 3, length: 5, direction: "E" },
  { name: "Cruiser", x: 8, y: 1, length: 3, direction: "N" },
  { name: "Destroyer", x: 3, y: 0, length: 2, direction: "E" },
];
const SHOTS: readonly DrawnShot[] = [
  { turnNumber: 1, x: 0, y: 1, result: "miss" },
  { turnNumber: 2, x: 6, y: 1, result: "miss" },
  { turnNumber: 3, x: 7, y: 4, result: "miss" },
  { turnNumber: 4, x: 3, y: 0, result: "sunk" },
  { turnNumber: 5, x: 2, y: 0, result: "miss" },
  { turnNumber: 6, x: 4, y: 0, result: "sunk" },
  { turnNumber: 7, x: 4, y: 2, result: "miss" },
  { turnNumber: 8, x: 2, y: 3, result: "hit" },
  { turnNumber: 9, x: 3, y: 3, result: "hit" },
];

/** A moment of a game, for decoration. */
export function Artwork(): VNode {
  return (
    <div class="artwork">
      <Sea grid={GRID} ships={SHIPS} sunk={["Destroyer"]} shots={SHOTS} aims={[{ x: 4, y: 3 }]} />
    </div>
  );
}
