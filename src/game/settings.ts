import type { FleetRules } from "../engine/footprint.ts";
import { canPlace } from "../engine/placement.ts";
import type { ShipClass } from "../engine/ship.ts";
import { MISSILE, WEAPONS, type Weapon } from "../engine/weapons.ts";
import { counted, grouped } from "../text/counts.ts";
import { excerpt } from "../text/printable.ts";
import { GameError } from "./game-error.ts";
import { SETTING_RANGES } from "./limits.ts";
import { checkedName, listNames, named } from "./names.ts";
import { type Grid, NOTATIONS } from "./notation.ts";
import { CLASSIC_FLEET, PRESET_NAMES, PRESETS, type Preset } from "./presets.ts";

/** The complete rules of one game, as `settingsFrom` makes them. */
export interface Settings extends FleetRules, Grid {
  readonly preset: Preset;
  /** One shot a turn for each of your ships afloat. */
  readonly salvo: boolean;
  /** A move that hits earns one more shot. */
  readonly extraShot: boolean;
  /** Every hit names its ship, and not only the one that sinks it. */
  readonly nameHits: boolean;
  /** The missile is always the first. */
  readonly weapons: readonly Weapon[];
  /** The time for a turn, or null for no clock. */
  readonly secondsPerTurn: number | null;
  /** Whether players may ask for a hint. */
  readonly hints: boolean;
}

/** A built-in weapon's name, the same with other ammunition, or a weapon of your own. */
type WeaponChoice = string | (Pick<Weapon, "name"> & Partial<Weapon>);

/** The settings that a host chooses. What is left out comes from the preset. */
export interface SettingsChoice extends Partial<Omit<Settings, "fleet" | "weapons">> {
  /** A bare length gets a name. */
  readonly fleet?: readonly (ShipClass | number)[];
  readonly weapons?: readonly WeaponChoice[];
}

const NAMES_BY_LENGTH = ["Boat", "Destroyer", "Cruiser", "Battleship", "Carrier"];

/** Complete settings under which a game can be played, or a `GameError`. */
export function settingsFrom(choice: SettingsChoice = {}): Settings {
  const preset = oneOf("The preset", choice.preset ?? "classic", PRESET_NAMES);
  const given = Object.entries(choice).filter(([, value]) => value !== undefined);
  const chosen: SettingsChoice = { ...PRESETS[preset], ...Object.fromEntries(given) };
  const { secondsPerTurn = null } = chosen;
  const settings: Settings = {
    preset,
    width: inRange("width", chosen.width ?? 10),
    height: inRange("height", chosen.height ?? 10),
    fleet: fleetFrom(chosen.fleet ?? CLASSIC_FLEET),
    salvo: chosen.salvo ?? false,
    extraShot: chosen.extraShot ?? false,
    noTouching: chosen.noTouching ?? false,
    nameHits: chosen.nameHits ?? false,
    weapons: weaponsFrom(chosen.weapons ?? []),
    secondsPerTurn: secondsPerTurn === null ? null : inRange("secondsPerTurn", secondsPerTurn),
    hints: chosen.hints ?? true,
    notation: oneOf("The notation", chosen.notation ?? "a1", NOTATIONS),
  };
  if (canPlace(settings)) return settings;
  const what = `${counted(settings.fleet.length, "ship")} on ${settings.width} x ${settings.height}`;
  throw new GameError(
    "fleet_does_not_fit",
    `No way was found to place ${what}. Use a larger board or a smaller fleet.`,
  );
}

function fleetFrom(choices: readonly (ShipClass | number)[]): ShipClass[] {
  inRange("ships", choices.length);
  const fleet = choices.map((choice, index) => {
    const length = inRange("shipLength", typeof choice === "number" ? choice : choice.length);
    if (typeof choice !== "number") return { name: checkedName(choice.name), length };
    const name = NAMES_BY_LENGTH[length - 1] ?? `Ship${length}`;
    const isAlone = choices.indexOf(choice) === choices.lastIndexOf(choice);
    const ordinal = choices.slice(0, index + 1).filter((other) => other === choice).length;
    return { name: isAlone ? name : `${name}-${ordinal}`, length };
  });
  return distinct("ships", fleet);
}

function weaponsFrom(choices: readonly WeaponChoice[]): Weapon[] {
  const chosen = choices.map((choice) => weaponFrom(typeof choice === "string" ? { name: choice } : choice));
  const weapons = [MISSILE, ...chosen.filter((weapon) => JSON.stringify(weapon) !== JSON.stringify(MISSILE))];
  inRange("weapons", weapons.length);
  return distinct("weapons", weapons);
}

function weaponFrom(choice: Exclude<WeaponChoice, string>): Weapon {
  const known = named(WEAPONS, choice.name);
  const offsets = choice.cells ?? known?.cells;
  if (!offsets) {
    const advice = `Choose from ${listNames(WEAPONS)}, or give its cells.`;
    throw new GameError("bad_settings", `There is no weapon ${excerpt(choice.name)}. ${advice}`);
  }
  const cells = [...new Map(offsets.map(({ x, y }) => [`${x} ${y}`, { x, y }])).values()];
  inRange("weaponCells", cells.length);
  if (!cells.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))) {
    throw new GameError("bad_settings", "A weapon's cells must be whole numbers.");
  }
  const { ammo = known ? known.ammo : 1 } = choice;
  const name = known?.name ?? checkedName(choice.name);
  return { name, cells, ammo: ammo === null ? null : inRange("ammo", ammo) };
}

function inRange(setting: keyof typeof SETTING_RANGES, value: number): number {
  const { what, least, most } = SETTING_RANGES[setting];
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new GameError("bad_settings", `${what} must be a whole number from ${least} to ${grouped(most)}.`);
}

function oneOf<T extends string>(what: string, value: T, options: readonly T[]): T {
  if (options.includes(value)) return value;
  throw new GameError("bad_settings", `${what} must be one of ${options.join(", ")}.`);
}

function distinct<T extends { readonly name: string }>(what: string, items: T[]): T[] {
  const twin = items.find((item) => named(items, item.name) !== item);
  if (twin)
    throw new GameError("bad_settings", `Two ${what} are called ${twin.name}. Give each its own name.`);
  return items;
}
