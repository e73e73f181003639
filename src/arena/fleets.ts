import { PEOPLE_BOARD } from "../bots/inference/people.ts";
import { ALONG_RIM, type LineWeight, PEOPLE } from "../bots/inference/styles.ts";
import {
  clash,
  countFootprints,
  type FleetRules,
  type Footprint,
  footprintNumber,
  shipIn,
} from "../engine/footprint.ts";
import { randomFleet } from "../engine/placement.ts";
import type { Random } from "../engine/random.ts";
import type { Ship } from "../engine/ship.ts";
import { grouped } from "../text/counts.ts";
import type { FleetKind } from "./fleet-kinds.ts";

type FleetSource = (random: Random) => Ship[];

/** A position that a ship may take. `upTo` is the sum of its weight and those of all earlier positions. */
interface Choice {
  readonly footprint: Footprint;
  readonly upTo: number;
}

/** The hardest case, `sea-battle` along the rim, takes about 100,000 draws. */
const MAX_DRAWS = 10_000_000;
/** The board is limited because every position of every ship is weighed and kept in memory. */
const MAX_WEIGHED_CELLS = 100 * 100;

export function fleetsOfKind(kind: FleetKind, rules: FleetRules): FleetSource {
  if (kind === "uniform") return (random) => randomFleet(rules, random);
  const { width, height } = rules;
  if (kind === "people" && (width !== PEOPLE_BOARD.width || height !== PEOPLE_BOARD.height))
    throw new RangeError(`how people place is known only for ${PEOPLE_BOARD.width} x ${PEOPLE_BOARD.height}`);
  if (width * height > MAX_WEIGHED_CELLS)
    throw new RangeError(`fleets along the rim are drawn on up to ${grouped(MAX_WEIGHED_CELLS)} cells`);
  return weightedFleets({ people: PEOPLE, rim: ALONG_RIM }[kind].weightOf, rules);
}

/** An overlap redraws all ships, so a legal layout's chance is proportional to the product of its ships' weights. */
export function weightedFleets(weightOf: LineWeight, rules: FleetRules): FleetSource {
  const choicesByShip = rules.fleet.map(({ length }) => choicesFor(weightOf, rules, length));
  return (random) => {
    for (let draw = 0; draw < MAX_DRAWS; draw++) {
      const placed: Footprint[] = [];
      for (const choices of choicesByShip) {
        const footprint = choose(choices, random);
        if (placed.some((other) => clash(footprint, other, rules.noTouching))) break;
        placed.push(footprint);
      }
      if (placed.length === rules.fleet.length)
        return rules.fleet.map((ship, index) => shipIn(placed[index] as Footprint, ship));
    }
    throw new RangeError("The fleet is too crowded to be placed in this way");
  };
}

function choicesFor(weightOf: LineWeight, rules: FleetRules, length: number): Choice[] {
  let upTo = 0;
  return Array.from({ length: countFootprints(rules, length) }, (_, number) => {
    const footprint = footprintNumber(rules, length, number);
    const { left, bottom, right, top } = footprint;
    upTo += weightOf(rules, bottom * rules.width + left, top * rules.width + right);
    return { footprint, upTo };
  });
}

function choose(choices: readonly Choice[], random: Random): Footprint {
  let [low, high] = [0, choices.length - 1];
  const point = random.fraction() * (choices[high] as Choice).upTo;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((choices[middle] as Choice).upTo > point) high = middle;
    else low = middle + 1;
  }
  return (choices[low] as Choice).footprint;
}
