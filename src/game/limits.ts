/** The most that a game may have of each thing. */
export const GAME_LIMITS = {
  players: 8,
  /** The width or height of a board. The HTTP API allows less. */
  side: 10_000,
  ships: 50,
  shipLength: 50,
  /** The characters in the name of a player, ship or weapon. */
  nameLength: 32,
  weapons: 8,
  weaponCells: 49,
  ammo: 100,
  secondsPerTurn: 7 * 24 * 60 * 60,
  /** A player who lets the clock run out this often in a row has resigned. */
  missedTurns: 3,
  /** How long a host has to show up, once a guest has asked to take over. */
  secondsForHost: 30,
  /** How many players may ever join one game, counting those who have left. */
  joins: 100,
} as const;

/** The whole numbers that a setting may take, and the name by which a refusal calls that setting. */
export interface Range {
  readonly what: string;
  readonly least: number;
  readonly most: number;
}

/** Each range is stated here alone. `settingsFrom` checks it, and the API's schemas are built from it. */
export const SETTING_RANGES = {
  width: { what: "The width", least: 1, most: GAME_LIMITS.side },
  height: { what: "The height", least: 1, most: GAME_LIMITS.side },
  ships: { what: "The number of ships", least: 1, most: GAME_LIMITS.ships },
  shipLength: { what: "A ship's length", least: 1, most: GAME_LIMITS.shipLength },
  weapons: { what: "The number of weapons", least: 1, most: GAME_LIMITS.weapons },
  weaponCells: { what: "The number of a weapon's cells", least: 1, most: GAME_LIMITS.weaponCells },
  ammo: { what: "A weapon's ammo", least: 1, most: GAME_LIMITS.ammo },
  secondsPerTurn: { what: "The seconds per turn", least: 1, most: GAME_LIMITS.secondsPerTurn },
} as const satisfies Record<string, Range>;
