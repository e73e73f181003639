import {
  type Berth,
  berthNumber,
  berthOf,
  clash,
  countBerths,
  type FleetRules,
  isWithin,
  shipIn,
} from "./berth.ts";
import type { Random } from "./random.ts";
import type { Ship } from "./ship.ts";

export type PlacementFault =
  { readonly kind: "outside" } | { readonly kind: "overlap" | "touch"; readonly other: Ship };

const FRESH_DRAWS = 100;
const MOVES_PER_SHIP = 300;
const PACKING_STEPS = 400_000;

/** Why a ship cannot join the others. */
export function faultIn(rules: FleetRules, ship: Ship, others: readonly Ship[]): PlacementFault | undefined {
  const berth = berthOf(ship);
  if (!isWithin(rules, berth)) return { kind: "outside" };
  const overlapped = others.find((other) => clash(berth, berthOf(other), false));
  if (overlapped) return { kind: "overlap", other: overlapped };
  const touched = others.find((other) => clash(berth, berthOf(other), rules.noTouching));
  return touched && { kind: "touch", other: touched };
}

/** False also for a fleet so tight that a bounded search finds no way. If true, `randomFleet` succeeds. */
export function canPlace(rules: FleetRules): boolean {
  return pack(rules) !== undefined;
}

/** Every legal layout is equally likely; nearly so on a crowded board. The work is bounded. */
export function randomFleet(rules: FleetRules, random: Random): Ship[] {
  const berths = drawFresh(rules, random) ?? stir(rules, random);
  return rules.fleet.map((shipClass, index) => shipIn(berths[index] as Berth, shipClass));
}

export function randomBerth(rules: FleetRules, length: number, random: Random): Berth {
  return berthNumber(rules, length, random.below(countBerths(rules, length)));
}

/** A clash redraws the whole fleet. Redrawing only the last ship would favour some layouts. */
function drawFresh(rules: FleetRules, random: Random): Berth[] | undefined {
  for (let draw = 0; draw < FRESH_DRAWS; draw++) {
    const berths: Berth[] = [];
    for (const { length } of rules.fleet) {
      const berth = randomBerth(rules, length, random);
      if (!isWithin(rules, berth) || !isFree(rules, berth, berths)) break;
      berths.push(berth);
    }
    if (berths.length === rules.fleet.length) return berths;
  }
  return undefined;
}

/** Packs the fleet, then moves one ship at a time to random free places, which tends to a uniform layout. */
function stir(rules: FleetRules, random: Random): Berth[] {
  const berths = pack(rules);
  if (!berths) throw new RangeError("The fleet cannot be placed");
  for (let move = 0; move < MOVES_PER_SHIP * berths.length; move++) {
    const index = move % berths.length;
    const berth = randomBerth(rules, rules.fleet[index]?.length as number, random);
    if (isFree(rules, berth, berths, index)) berths[index] = berth;
  }
  // Ships too tightly packed to move can still be mirrored.
  const [flipX, flipY] = [random.below(2) === 1, random.below(2) === 1];
  return berths.map(({ left, bottom, right, top }) => ({
    left: flipX ? rules.width - 1 - right : left,
    right: flipX ? rules.width - 1 - left : right,
    bottom: flipY ? rules.height - 1 - top : bottom,
    top: flipY ? rules.height - 1 - bottom : top,
  }));
}

/** Some legal layout, in the fleet's order, by backtracking from the longest ship down. */
function pack(rules: FleetRules): Berth[] | undefined {
  if (!hasRoom(rules)) return undefined;
  const ships = rules.fleet
    .map(({ length }, index) => ({ length, index }))
    .sort((a, b) => b.length - a.length);
  const berths: Berth[] = [];
  let steps = PACKING_STEPS;

  function placeRest(firstNumber: number): boolean {
    const ship = ships[berths.length];
    if (!ship) return true;
    const nextIsAlike = ships[berths.length + 1]?.length === ship.length;
    for (let number = firstNumber; number < countBerths(rules, ship.length) && steps-- > 0; number++) {
      const berth = berthNumber(rules, ship.length, number);
      if (!isFree(rules, berth, berths)) continue;
      berths.push(berth);
      // Swapping two ships of one length makes no new layout.
      if (placeRest(nextIsAlike ? number + 1 : 0)) return true;
      berths.pop();
    }
    return false;
  }

  if (!placeRest(0)) return undefined;
  return rules.fleet.map((_, index) => berths[ships.findIndex((ship) => ship.index === index)] as Berth);
}

/** A ship that may not touch needs a strip of water along one side and one end. */
function hasRoom({ width, height, fleet, noTouching }: FleetRules): boolean {
  const margin = noTouching ? 1 : 0;
  const needed = fleet.reduce((sum, { length }) => sum + (length + margin) * (1 + margin), 0);
  return needed <= (width + margin) * (height + margin);
}

function isFree({ noTouching }: FleetRules, berth: Berth, others: readonly Berth[], except = -1): boolean {
  return others.every((other, index) => index === except || !clash(berth, other, noTouching));
}
