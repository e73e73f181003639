import { parseDirection } from "../engine/cell.ts";
import { findConflict } from "../engine/placement.ts";
import type { Ship } from "../engine/ship.ts";
import { excerpt } from "../text/printable.ts";
import type { Placement } from "./commands.ts";
import { GameError } from "./game-error.ts";
import { listNames, named } from "./names.ts";
import type { Settings } from "./settings.ts";

/** The whole fleet, in the settings' order, or a `GameError`. */
export function legalFleet(settings: Settings, placements: readonly Placement[]): Ship[] {
  const ships: Ship[] = [];
  for (const placement of placements) ships.push(legalShip(settings, placement, ships));
  const missing = settings.fleet.filter(({ name }) => !named(ships, name));
  if (missing.length > 0)
    throw new GameError("bad_fleet", `Place every ship. Missing: ${listNames(missing)}.`);
  return settings.fleet.map(({ name }) => named(ships, name) as Ship);
}

/** One more ship beside those already placed, or a `GameError`. */
export function legalShip(settings: Settings, placement: Placement, placed: readonly Ship[]): Ship {
  const refuse = (message: string): GameError => new GameError("bad_fleet", message);
  const shipClass = named(settings.fleet, placement.name);
  if (!shipClass)
    throw refuse(`The fleet has no ${excerpt(placement.name)}. Use ${listNames(settings.fleet)}.`);
  const { name, length } = shipClass;
  if (named(placed, name)) throw refuse(`${name} is placed twice. Place each ship once.`);
  const direction = parseDirection(placement.direction);
  if (!direction) throw refuse(`${excerpt(placement.direction)} is not a direction. Use N, E, S or W.`);
  const { x, y } = placement;
  if (!Number.isInteger(x) || !Number.isInteger(y)) throw refuse(`Give whole numbers for ${name}'s x and y.`);

  const ship = { name, x, y, length, direction };
  const conflict = findConflict(settings, ship, placed);
  if (!conflict) return ship;
  if (conflict.kind === "outside") throw refuse(`${name} would leave the board. Move it, or turn it.`);
  const rule =
    conflict.kind === "touch" ? "Leave water between ships, even at corners." : "Move one of them.";
  throw refuse(`${name} would ${conflict.kind} ${conflict.other.name}. ${rule}`);
}
