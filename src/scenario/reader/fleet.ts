import type { Cell, Direction } from "../../engine/cell.ts";
import { NO_ENTRY } from "../../engine/hash-index.ts";
import { NameSet } from "../../engine/name-set.ts";
import { type Obstacle, Ocean } from "../../engine/ocean.ts";
import { grouped } from "../../text/counts.ts";
import { excerpt, visible } from "../../text/printable.ts";
import { SCENARIO_LIMITS } from "../limits.ts";
import type { Mistake } from "../refusal.ts";
import type { DraftShipReport } from "../report.ts";
import { asNumber, type Dialect } from "./grammar/dialect.ts";
import type { Field } from "./grammar/fields.ts";
import { lacksCell, type ShipRecord } from "./grammar/ships.ts";
import type { Line } from "./line.ts";
import { checkName, checkShipNumbers, mistakeAt } from "./mistakes/records.ts";

const TYPICAL_SHIP_LENGTH = 3;
const FOUR_CELLS = "this ship has only four cells; expected name, x, y, length and direction";

/** Checks the ships of a scenario against each other and the ocean, and launches them. */
export class Fleet {
  readonly ocean: Ocean;
  readonly #names: NameSet;
  /** Cells of ships that overlap another count towards the limit too, since finding the overlap has cost their time. */
  #overlappingCells = 0;
  #isPastLimit = false;

  constructor(corner: Cell, expectedShips: number, salt: number) {
    const size = { width: (corner.x + 1) | 0, height: (corner.y + 1) | 0 };
    this.ocean = new Ocean(size, { expectedCells: expectedShips * TYPICAL_SHIP_LENGTH, salt });
    this.#names = new NameSet(expectedShips, salt);
  }

  has(name: string): boolean {
    return this.#names.has(name);
  }

  /** Adds the ship that stands at `at`, and returns what is wrong with it. */
  add(line: Line, at: number, record: ShipRecord, dialect: Dialect): Mistake[] {
    const name = nameOf(record.name);
    const badName = checkName(line, record.name) ?? this.#reserve(name, line, record.name);
    const numbers = [record.x, record.y, record.length].map((field) => asNumber(line.text, field, dialect));
    const badNumber = lacksCell(line.text, at, record, dialect)
      ? mistakeAt(line, record.name.start, "bad_number", FOUR_CELLS)
      : checkShipNumbers(line, numbers);
    const [x, y, length] = numbers.map(({ value }) => value) as [number, number, number];
    const badPlace =
      badNumber ?? this.#launch(line, record, shipToReport(name, x, y, length, record.direction));
    return [badName, badPlace].filter((mistake) => mistake !== undefined);
  }

  /** Takes a name, or says that it is taken. */
  reserveName(line: Line, field: Field): Mistake | undefined {
    return this.#reserve(nameOf(field), line, field);
  }

  #reserve(name: string, line: Line, field: Field): Mistake | undefined {
    if (this.#names.addIfNew(name) === NO_ENTRY) return undefined;
    return mistakeAt(line, field.start, "duplicate_name", `the name ${excerpt(name)} is taken`);
  }

  /** Adds a ship if nothing is wrong with its place or in the way of its name, and otherwise changes nothing. */
  addIfSound(ship: DraftShipReport): boolean {
    if (!this.#hasRoomFor(ship) || this.#names.has(ship.name) || this.ocean.launch(ship)) return false;
    this.#names.addIfNew(ship.name);
    return true;
  }

  #launch(line: Line, record: ShipRecord, ship: DraftShipReport): Mistake | undefined {
    const found = `found ${grouped(ship.length)} as the ship's length`;
    if (ship.length < 1)
      return mistakeAt(line, record.length.start, "bad_length", `${found}; expected 1 or more`);
    if (!this.#hasRoomFor(ship)) {
      if (this.#isPastLimit) return undefined;
      this.#isPastLimit = true;
      const limit = `past the limit of ${grouped(SCENARIO_LIMITS.shipCells)} ship cells in all`;
      return mistakeAt(line, record.length.start, "limit_exceeded", `${found}, ${limit}`);
    }
    const obstacle = this.ocean.launch(ship);
    if (obstacle?.kind === "overlap") this.#overlappingCells += ship.length;
    return obstacle && this.#explain(line, record.name.start, ship.name, obstacle);
  }

  #hasRoomFor({ length }: DraftShipReport): boolean {
    return this.ocean.shipCells + this.#overlappingCells + length <= SCENARIO_LIMITS.shipCells;
  }

  #explain(line: Line, at: number, name: string, obstacle: Obstacle): Mistake {
    const cell = `${obstacle.cell.x} ${obstacle.cell.y}`;
    if (obstacle.kind === "overlap")
      return mistakeAt(
        line,
        at,
        "ships_overlap",
        visible(`ship ${name} overlaps ship ${obstacle.other.name} at ${cell}`),
      );
    const bounds = `the ocean runs from 0 0 to ${this.ocean.width - 1} ${this.ocean.height - 1}`;
    return mistakeAt(
      line,
      at,
      "ship_outside",
      `ship ${visible(name)} leaves the ocean: it reaches ${cell}, and ${bounds}`,
    );
  }
}

/** A ship that no shot has hit yet. `| 0` keeps its numbers small integers, which need no memory of their own. */
export function shipToReport(
  name: string,
  x: number,
  y: number,
  length: number,
  direction: Direction,
): DraftShipReport {
  return { name, x: x | 0, y: y | 0, length: length | 0, direction, hits: 0, status: "survived" };
}

/** Taking the text apart also copies it, so that the name does not keep its chunk of the file in memory. */
function nameOf({ text }: Field): string {
  return [...text.replace(/\s+/g, " ")].join("");
}
