import type { Cell } from "../engine/cell.ts";
import type { FleetRules } from "../engine/footprint.ts";
import { shipIn } from "../engine/footprint.ts";
import { findConflict, randomFleet, randomFootprint } from "../engine/placement.ts";
import type { Random } from "../engine/random.ts";
import { cellsOf, type Ship } from "../engine/ship.ts";

const MOVES_PER_SHIP = 40;
/** How strongly a fleet shuns the cells that a shooter tries first. It is drawn anew for each game. */
const SHYNESS = { least: 2, most: 7 };

/**
 * A fleet that takes longer to find than a uniform one. Every layout stays possible, so it cannot be learnt.
 * Ships try random moves, and prefer those to less obvious water: the Metropolis algorithm.
 */
export function hiddenFleet(rules: FleetRules, random: Random): Ship[] {
  const shyness = SHYNESS.least + (SHYNESS.most - SHYNESS.least) * random.fraction();
  const ships = randomFleet(rules, random);
  const exposureOf = (ship: Ship): number =>
    cellsOf(ship).reduce((sum, cell) => sum + densityAt(rules, cell), 0) / ship.length;

  for (let move = 0; move < MOVES_PER_SHIP * ships.length; move++) {
    const index = move % ships.length;
    const ship = ships[index] as Ship;
    const moved = shipIn(randomFootprint(rules, ship.length, random), ship);
    const isWanted = random.fraction() < (exposureOf(ship) / exposureOf(moved)) ** shyness;
    if (isWanted && !findConflict(rules, moved, ships.toSpliced(index, 1))) ships[index] = moved;
  }
  return ships;
}

/** In how many ways the fleet's ships could lie on this cell of an empty board. */
function densityAt({ width, height, fleet }: FleetRules, { x, y }: Cell): number {
  const ways = (at: number, side: number, length: number): number =>
    Math.max(0, Math.min(at + 1, side - at, length, side - length + 1));
  return fleet.reduce((sum, { length }) => sum + ways(x, width, length) + ways(y, height, length), 0);
}
