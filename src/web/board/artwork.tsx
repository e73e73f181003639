import type { VNode } from "preact";
import { Ocean } from "../../engine/ocean.ts";
import type { Ship } from "../../engine/ship.ts";
import type { Shot } from "../../game/state.ts";
import { Sea } from "./sea.tsx";

const GRID = { width: 10, height: 5, notation: "a1" } as const;
const SHIPS: readonly Ship[] = [
  { name: "Carrier", x: 1, y: 3, length: 5, direction: "E" },
  { name: "Cruiser", x: 8, y: 1, length: 3, direction: "N" },
  { name: "Destroyer", x: 3, y: 0, length: 2, direction: "E" },
];
const AIMS = [
  [0, 1],
  [6, 1],
  [7, 4],
  [3, 0],
  [2, 0],
  [4, 0],
  [4, 2],
  [2, 3],
  [3, 3],
] as const;

/** A moment of a game, for decoration. */
export function Artwork(): VNode {
  const ocean = new Ocean(GRID);
  for (const ship of SHIPS) ocean.launch(ship);
  const shots = AIMS.map(
    ([x, y], turnNumber): Shot => ({
      x,
      y,
      turnNumber,
      result: ocean.fire({ x, y }).result,
      by: "",
      target: "",
      ship: null,
      weapon: "",
    }),
  );
  return (
    <div class="artwork">
      <Sea grid={GRID} ships={SHIPS} sunk={["Destroyer"]} shots={shots} aims={[{ x: 4, y: 3 }]} />
    </div>
  );
}
