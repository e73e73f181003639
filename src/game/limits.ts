export const GAME_LIMITS = {
  players: 8,
  /** Of a board. The HTTP API allows less. */
  side: 10_000,
  ships: 50,
  shipLength: 50,
  /** Of a player, ship or weapon, in characters. */
  nameLength: 32,
  weapons: 8,
  weaponCells: 49,
  ammo: 100,
  secondsPerTurn: 7 * 24 * 60 * 60,
  /** A player who lets the clock run out this often in a row has resigned. */
  missedTurns: 3,
} as const;
