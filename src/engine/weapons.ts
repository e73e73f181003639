import { type Cell, contains, type Size } from "./cell.ts";

export interface Weapon {
  readonly name: string;
  /** The cells that it covers, as offsets from the aim. */
  readonly cells: readonly Cell[];
  /** Uses per player and game; null for no limit. */
  readonly ammo: number | null;
}

export const MISSILE: Weapon = { name: "missile", cells: shape("#"), ammo: null };

/** A weapon added here is known to the API, the terminal, the page and the bots. */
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
    [...row].flatMap((mark, across) =>
      mark === "#" ? { x: across - (row.length >> 1), y: (rows.length >> 1) - down } : [],
    ),
  );
}
