import type { Cell } from "../../engine/cell.ts";
import type { Ocean } from "../../engine/ocean.ts";
import type { Random } from "../../engine/random.ts";
import { cellsOf, type Ship } from "../../engine/ship.ts";
import { MAX_SHIP_LENGTH } from "./fleet.ts";

/** Enough to sink one ship and hit another. */
const MIN_AIMED_SHOTS = MAX_SHIP_LENGTH + 1;

/**
 * Shots that sink a third of the ships, hit a third and spare the rest, as far as their number allows. Blind shots alone
 * would sink everything on a small ocean, and hit nothing on a vast one.
 */
export function* shotsAt(ocean: Ocean, count: number, random: Random): Generator<Cell> {
  const mostAimed = Math.max(Math.min(count, MIN_AIMED_SHOTS), Math.floor(count / 2));
  const aimed = random.shuffled(cellsToHit(ocean.ships, mostAimed, random));
  let fired = 0;
  for (let left = count; left > 0; left--) {
    // This spreads the aimed shots evenly, and fires the last of them in time.
    if (random.below(left) < aimed.length - fired) {
      yield aimed[fired++] as Cell;
      continue;
    }
    const blind = { x: random.below(ocean.width), y: random.below(ocean.height) };
    // A random shot that hits would change a ship's result, so an aimed shot is repeated in its place.
    yield ocean.shipAt(blind) ? random.pick(aimed) : blind;
  }
}

function cellsToHit(ships: readonly Ship[], most: number, random: Random): Cell[] {
  const cells: Cell[] = [];
  for (const [index, ship] of inOrderOfFate(ships, random).entries()) {
    if (cells.length === most) break;
    const [sunk, hit, spared] = [
      ship.length,
      Math.min(ship.length - 1, 1 + random.below(ship.length - 1)),
      0,
    ];
    const hits = Math.min([sunk, hit, spared][index % 3] as number, most - cells.length);
    cells.push(...random.shuffled(cellsOf(ship)).slice(0, hits));
  }
  return cells;
}

/** The first is to be sunk and the second hit, so a shortest and a longest one give the mix with the fewest shots. */
function inOrderOfFate(ships: readonly Ship[], random: Random): Ship[] {
  const order = random.shuffled(ships);
  if (order.length < 2) return order;
  const shortest = order.reduce((best, ship) => (ship.length < best.length ? ship : best));
  const others = order.filter((ship) => ship !== shortest);
  const longest = others.reduce((best, ship) => (ship.length > best.length ? ship : best));
  return [shortest, longest, ...others.filter((ship) => ship !== longest)];
}
