import { counted, grouped } from "../../text/counts.ts";
import { excerpt } from "../../text/printable.ts";
import type { Mistake, Position } from "../refusal.ts";

/** The number of ships as the file announces it. */
export interface Announcement {
  readonly ships: number;
  readonly line: number;
}

/**
 * Compares the ships that were given with the number that was announced. A bad line may or may not have been meant
 * as a ship, so the count is blamed only if it is wrong either way.
 */
export class ShipCount {
  /** Undefined where the count itself was missing or invalid. */
  readonly #announced: Announcement | undefined;
  #given = 0;
  #perhapsGiven = 0;
  #isBlamed = false;

  constructor(announced: Announcement | undefined) {
    this.#announced = announced;
  }

  get given(): number {
    return this.#given;
  }

  get isKnown(): boolean {
    return this.#announced !== undefined;
  }

  /** How many more ships may come. */
  get remaining(): number {
    return (this.#announced?.ships ?? Number.POSITIVE_INFINITY) - this.#given;
  }

  add(): void {
    this.#given++;
  }

  addDoubtful(ships: number): void {
    this.#perhapsGiven += ships;
  }

  /** The mistake of a ship that comes after the last, or after a shot. Only the first such ship is blamed. */
  checkLateShip(name: string, at: Position, firstShot: Position | undefined): Mistake | undefined {
    if (this.#isBlamed) return undefined;
    this.#isBlamed = true;
    if (this.remaining > 0 && firstShot) {
      const message = `found a shot before the ship on line ${at.line}; put all the ships first`;
      return { ...firstShot, code: "wrong_ship_count", message };
    }
    const message = `${this.#announcement()}, but ${excerpt(name)} looks like one more; expected a shot`;
    return { ...at, code: "wrong_ship_count", message };
  }

  /** The mistake of a fleet that has ended with too few ships. */
  checkTotal(firstShot: Position | undefined): Mistake | undefined {
    if (!this.#announced || this.remaining <= this.#perhapsGiven) return undefined;
    const atMost = this.#given + this.#perhapsGiven;
    const given = this.#perhapsGiven > 0 ? `at most ${grouped(atMost)}` : grouped(atMost);
    const message = `${this.#announcement()} and ${given} given; mend that number, or add the rest`;
    if (firstShot) return { ...firstShot, code: "wrong_ship_count", message };
    const missing = `ship ${grouped(atMost + 1)}`;
    return { line: this.#announced.line, column: 1, code: "wrong_ship_count", message, missing };
  }

  #announcement(): string {
    const { ships = 0, line = 0 } = this.#announced ?? {};
    return `${counted(ships, "ship was", "ships were")} announced on line ${line}`;
  }
}
