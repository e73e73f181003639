import { type Cell, contains, type Size } from "./cell.ts";

/** Something to fire: a shape of cells, and how often it may be used. */
export interface Weapon {
  readonly name: string;
  /** The cells that it covers, as offsets from the aim. */
  readonly cells: readonly Cell[];
  /** Uses per player and game; null for no limit. */
  readonly ammo: number | null;
}

export const MISSILE: Weapon = { name: "missile", cells: shape("#"), ammo: null };

/** The built-in weapons. One added here can be chosen by name everywhere, and joins no preset by itself. */
export const WEAPONS: readonly Weapon[] = [
  MISSILE,
  { name: "bomb", cells: shape("###", "###", "###"), ammo: 1 },
  { name: "cross", cells: shape(".#.", "###", ".#."), ammo: 2 },
  { name: "line", cells: shape("#####"), ammo: 1 },
];

/** Clipped at the edge of the board. */
export function coverage(weapon: Weapon, aim: Cell, size: Size): Cell[] {
  return weapon.cells
    .map(({ x, y }) => ({ x: aim.x + x, y: aim.y + y }))
    .filter((cell) => contains(size, cell));
}

/** Reads a drawing whose middle is the aim. */
function shape(...rows: string[]): Cell[] {
  return rows.flatMap((row, down) =>
    [...row].flatMap((symbol, across) =>
      symbol === "#" ? { x: across - (row.length >> 1), y: (rows.length >> 1) - down } : [],
    ),
  );
}
