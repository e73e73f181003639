import { faultIn } from "../../src/engine/placement.ts";

/** Uniform among the 10 x 10 layouts in which every ship lies along the rim. */
export function rimFleet(settings, random) {
  for (;;) {
    const ships = settings.fleet.map((ship) => {
      const [edge, along] = [9 * random.below(2), random.below(11 - ship.length)];
      return random.below(2)
        ? { ...ship, x: along, y: edge, direction: "E" }
        : { ...ship, x: edge, y: along, direction: "N" };
    });
    if (!ships.some((ship, index) => faultIn(settings, ship, ships.slice(0, index)))) return ships;
  }
}
