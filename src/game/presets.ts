import type { ShipClass } from "../engine/ship.ts";
import { WEAPONS } from "../engine/weapons.ts";

export const CLASSIC_FLEET: readonly ShipClass[] = [
  { name: "Carrier", length: 5 },
  { name: "Battleship", length: 4 },
  { name: "Cruiser", length: 3 },
  { name: "Submarine", length: 3 },
  { name: "Destroyer", length: 2 },
];

/** Presets only bundle settings: each is what it changes about the classic game. */
export const PRESETS = {
  classic: {},
  salvo: { salvo: true },
  arsenal: { weapons: WEAPONS },
  "sea-battle": { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], noTouching: true, extraShot: true },
} as const;

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];
