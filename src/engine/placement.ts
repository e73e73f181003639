import {
  clash,
  countFootprints,
  type FleetRules,
  type Footprint,
  footprintNumber,
  footprintOf,
  isWithin,
  shipIn,
} from "./footprint.ts";
import type { Random } from "./random.ts";
import type { Ship } from "./ship.ts";

type PlacementConflict =
  { readonly kind: "outside" } | { readonly kind: "overlap" | "touch"; readonly other: Ship };

const FRESH_DRAWS = 100;
const MOVES_PER_SHIP = 300;
const PACKING_STEPS = 400_000;
const DRAWS_PER_COMPLETION = 2000;

/** Why a ship cannot join the others. */
export function findConflict(
  rules: FleetRules,
  ship: Ship,
  others: readonly Ship[],
): PlacementConflict | undefined {
  const footprint = footprintOf(ship);
  if (!isWithin(rules, footprint)) return { kind: "outside" };
  const overlapped = others.find((other) => clash(footprint, footprintOf(other), false));
  if (overlapped) return { kind: "overlap", other: overlapped };
  const touched = others.find((other) => clash(footprint, footprintOf(other), rules.noTouching));
  return touched && { kind: "touch", other: touched };
}

/** False also for a fleet so tight that a bounded search finds no way. If true, `randomFleet` succeeds. */
export function canPlace(rules: FleetRules): boolean {
  return pack(rules) !== undefined;
}

/** Places a fleet. Every legal layout is equally likely; nearly so on a crowded board. The work is bounded. */
export function randomFleet(rules: FleetRules, random: Random): Ship[] {
  const footprints = drawFresh(rules, random) ?? stir(rules, random);
  return rules.fleet.map((shipClass, index) => shipIn(footprints[index] as Footprint, shipClass));
}

/** Keeps the first ships of a fleet, and places the rest at random. Undefined if a bounded search finds no room. */
export function completedFleet(
  rules: FleetRules,
  placed: readonly Ship[],
  random: Random,
): Ship[] | undefined {
  for (let start = 0; start < FRESH_DRAWS; start++) {
    const ships = [...placed];
    for (let draw = 0; draw < DRAWS_PER_COMPLETION; draw++) {
      const shipClass = rules.fleet[ships.length];
      if (!shipClass) return ships;
      const ship = shipIn(randomFootprint(rules, shipClass.length, random), shipClass);
      if (!findConflict(rules, ship, ships)) ships.push(ship);
    }
  }
  return undefined;
}

export function randomFootprint(rules: FleetRules, length: number, random: Random): Footprint {
  return footprintNumber(rules, length, random.below(countFootprints(rules, length)));
}

/** A clash redraws the whole fleet. Redrawing only the last ship would favour some layouts. */
function drawFresh(rules: FleetRules, random: Random): Footprint[] | undefined {
  for (let draw = 0; draw < FRESH_DRAWS; draw++) {
    const footprints: Footprint[] = [];
    for (const { length } of rules.fleet) {
      const footprint = randomFootprint(rules, length, random);
      if (!isWithin(rules, footprint) || !isFree(rules, footprint, footprints)) break;
      footprints.push(footprint);
    }
    if (footprints.length === rules.fleet.length) return footprints;
  }
  return undefined;
}

/** Packs the fleet, then moves one ship at a time to random free places, which tends to a uniform layout. */
function stir(rules: FleetRules, random: Random): Footprint[] {
  const footprints = pack(rules);
  if (!footprints) throw new RangeError("The fleet cannot be placed");
  for (let move = 0; move < MOVES_PER_SHIP * footprints.length; move++) {
    const index = move % footprints.length;
    const footprint = randomFootprint(rules, rules.fleet[index]?.length as number, random);
    if (isFree(rules, footprint, footprints, index)) footprints[index] = footprint;
  }
  // Ships too tightly packed to move can still be mirrored.
  const [flipX, flipY] = [random.below(2) === 1, random.below(2) === 1];
  return footprints.map(({ left, bottom, right, top }) => ({
    left: flipX ? rules.width - 1 - right : left,
    right: flipX ? rules.width - 1 - left : right,
    bottom: flipY ? rules.height - 1 - top : bottom,
    top: flipY ? rules.height - 1 - bottom : top,
  }));
}

/** Some legal layout, in the fleet's order, by backtracking from the longest ship down. */
function pack(rules: FleetRules): Footprint[] | undefined {
  if (!hasRoom(rules)) return undefined;
  const ships = rules.fleet
    .map(({ length }, index) => ({ length, index }))
    .sort((a, b) => b.length - a.length);
  const footprints: Footprint[] = [];
  let steps = PACKING_STEPS;

  function placeRest(firstNumber: number): boolean {
    const ship = ships[footprints.length];
    if (!ship) return true;
    const nextIsAlike = ships[footprints.length + 1]?.length === ship.length;
    for (let number = firstNumber; number < countFootprints(rules, ship.length) && steps-- > 0; number++) {
      const footprint = footprintNumber(rules, ship.length, number);
      if (!isFree(rules, footprint, footprints)) continue;
      footprints.push(footprint);
      // Swapping two ships of one length makes no new layout.
      if (placeRest(nextIsAlike ? number + 1 : 0)) return true;
      footprints.pop();
    }
    return false;
  }

  if (!placeRest(0)) return undefined;
  return rules.fleet.map(
    (_, index) => footprints[ships.findIndex((ship) => ship.index === index)] as Footprint,
  );
}

/** A ship that may not touch needs a strip of water along one side and one end. */
function hasRoom({ width, height, fleet, noTouching }: FleetRules): boolean {
  const margin = noTouching ? 1 : 0;
  const needed = fleet.reduce((sum, { length }) => sum + (length + margin) * (1 + margin), 0);
  return needed <= (width + margin) * (height + margin);
}

function isFree(
  { noTouching }: FleetRules,
  footprint: Footprint,
  others: readonly Footprint[],
  except = -1,
): boolean {
  return others.every((other, index) => index === except || !clash(footprint, other, noTouching));
}
