import { type Cell, includesCell } from "../../engine/cell.ts";
import type { Ship } from "../../engine/ship.ts";
import type { Position } from "./position.ts";

/** Where each ship afloat could lie, taken alone. */
export class Room {
  readonly position: Position;
  /** The wounds that can be no other ship's: the shot named this one, or no other fits there. */
  readonly #ownWounds = new Map<Ship, Cell[]>();

  constructor(position: Position) {
    this.position = position;
    const { afloat, wounds } = position;
    for (const ship of afloat) this.#ownWounds.set(ship, []);
    const lengths = [...new Set(afloat.map(({ length }) => length))];
    for (const wound of wounds) {
      const fitting = lengths.filter((length) => position.linesThrough(wound, length).length > 0);
      const [owner, rival] = afloat.filter(({ name, length }) =>
        wound.ship ? name === wound.ship : fitting.includes(length),
      );
      if (owner && !rival) this.#ownWounds.get(owner)?.push(wound);
    }
  }

  /** A wound that the ship must cover, and cannot cover together with the cell. */
  woundOutOfReach(ship: Ship, cell: Cell): Cell | undefined {
    const covered = this.#reachOf([ship], cell);
    return this.#ownWounds.get(ship)?.find((wound) => !includesCell(covered, wound));
  }

  /** Wounds that each need a ship of their own, and that none of these ships could reach from the cell. */
  scatteredWounds(ships: readonly Ship[], cell: Cell): Cell[] {
    const { afloat, wounds } = this.position;
    const scattered: Cell[] = [];
    const reached = this.#reachOf(ships, cell);
    for (const wound of wounds) {
      if (includesCell(reached, wound)) continue;
      scattered.push(wound);
      reached.push(...this.#reachOf(afloat, wound));
    }
    return scattered;
  }

  /** The cells that one of these ships could cover together with this one. */
  #reachOf(ships: readonly Ship[], cell: Cell): Cell[] {
    const lengths = [...new Set(ships.map(({ length }) => length))];
    return [...new Set(lengths.flatMap((length) => this.position.linesThrough(cell, length).flat()))];
  }

  /** Every way for a ship afloat to cover the cell and its own wounds. */
  waysThrough(cell: Cell): Cell[][] {
    return [...this.#ownWounds].flatMap(([{ length }, wounds]) =>
      this.position
        .linesThrough(cell, length)
        .filter((line) => wounds.every((wound) => includesCell(line, wound))),
    );
  }
}
