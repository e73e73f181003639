import { DIRECTIONS, type Direction, STEPS } from "../../engine/cell.ts";
import { cellsOf, lastCell, type Ship } from "../../engine/ship.ts";
import type { Scenario } from "../scenario.ts";
import { along, type Dice, PLAIN_CORNER, plain, TELLING_NAMES } from "./dice.ts";

export interface Recipe {
  readonly name: string;
  /** The rule that the case puts to the test. */
  readonly rule: string;
  make(dice: Dice): Scenario;
  /** Changes how the file is written, and not what it says. */
  layOut?(text: string): string;
}

/** What the exercise settles. Each case must catch its mistake under every seed. */
export const SETTLED_CASES: readonly Recipe[] = [
  {
    name: "no-shots",
    rule: "There may be no shots at all",
    make: (dice) => ({ corner: PLAIN_CORNER, ships: [dice.centralShip()], shots: [] }),
  },
  {
    name: "hit",
    rule: "A ship that is hit, but not sunk, shows its hits and its length",
    make(dice) {
      const ship = dice.centralShip();
      return plain([ship], along(ship, 0));
    },
  },
  {
    name: "sunk",
    rule: "A ship that is hit on every cell is sunk",
    make(dice) {
      const ship = dice.centralShip();
      return plain([ship], dice.random.shuffled(cellsOf(ship)));
    },
  },
  {
    name: "near-misses",
    rule: "Shots beside a ship, or just past its ends, are misses",
    make(dice) {
      const ship = dice.ship(dice.between(3, 4), dice.between(5, 7), dice.between(2, 4), "E");
      const beside = [-1, 1].map((step) => ({ x: ship.x + 1, y: ship.y + step }));
      return plain([ship], [...along(ship, -1, ship.length), ...beside]);
    },
  },
  facing("north", "N"),
  facing("east", "E"),
  facing("south", "S"),
  facing("west", "W"),
  {
    name: "length-one",
    rule: "A ship may have a single cell, and then one hit sinks it",
    make(dice) {
      const ships = [3, 6].map((x) => dice.ship(x, dice.between(7, 8), 1, "E"));
      return plain(ships, cellsOf(dice.random.pick(ships)));
    },
  },
  {
    name: "repeated-shot",
    rule: "A cell counts once, however often it is hit",
    make(dice) {
      const ships = [3, 6].map((x) => dice.ship(x, 4, dice.between(3, 5), "N"));
      return plain(
        ships,
        ships.flatMap((ship, index) => along(ship, ...Array(index === 0 ? 2 : ship.length).fill(0))),
      );
    },
  },
  {
    name: "after-a-sinking",
    rule: "A sunk ship stays sunk, and the shots go on",
    make(dice) {
      const [sunk, hit] = [
        dice.ship(3, 5, dice.between(2, 3), "N"),
        dice.ship(6, 3, dice.between(3, 5), "N"),
      ];
      return plain([sunk, hit], [...cellsOf(sunk), ...along(sunk, 0), ...along(hit, 0)]);
    },
  },
  {
    name: "first-and-last-shot",
    rule: "The first shot and the last count like any other",
    make(dice) {
      const ships = [3, 6].map((x) => dice.ship(x, 4, dice.between(3, 5), "N"));
      return { corner: PLAIN_CORNER, ships, shots: ships.flatMap((ship) => along(ship, 0)) };
    },
  },
  {
    name: "upper-edges",
    rule: "The corner is inclusive: its row and its column belong to the ocean",
    make(dice) {
      const [side, length] = [dice.between(7, 9), dice.between(2, 3)];
      const top = dice.ship(side - length + 1, side, length, "E");
      const right = dice.ship(side, 2, dice.between(3, 4), "N");
      return plain([top, right], [...cellsOf(top), lastCell(right)], { x: side, y: side });
    },
  },
  {
    name: "lower-edges",
    rule: "Coordinates start at 0 0",
    make(dice) {
      const [bottom, left] = [
        dice.ship(0, 0, dice.between(2, 4), "E"),
        dice.ship(0, 3, dice.between(3, 5), "N"),
      ];
      return plain([bottom, left], [lastCell(left), ...cellsOf(bottom).reverse()]);
    },
  },
  {
    name: "row-ends",
    rule: "The last cell of a row or a column is not the first of the next",
    make(dice) {
      const [left, bottom] = [
        dice.ship(0, dice.between(4, 6), 3, "E"),
        dice.ship(dice.between(4, 6), 0, 3, "N"),
      ];
      return plain(
        [left, bottom],
        [
          { x: PLAIN_CORNER.x, y: left.y - 1 },
          { x: bottom.x - 1, y: PLAIN_CORNER.y },
        ],
      );
    },
  },
  {
    name: "wide-ocean",
    rule: "An ocean need not be square, and its corner gives x first",
    make(dice) {
      const ship = dice.ship(5, 2, dice.between(3, 4), "E");
      return plain([ship], dice.farCells(ship), { x: 9, y: dice.between(3, 4) });
    },
  },
  {
    name: "tall-ocean",
    rule: "An ocean need not be square, and its corner gives y second",
    make(dice) {
      const ship = dice.ship(2, 5, dice.between(3, 4), "N");
      return plain([ship], dice.farCells(ship), { x: dice.between(3, 4), y: 9 });
    },
  },
  {
    name: "order",
    rule: "The result lists the ships in the order of the input",
    make(dice) {
      const at = (x: number): Ship => dice.ship(x, 5, dice.between(3, 4), "N");
      const [first, second, third, fourth] = [at(2), at(4), at(6), at(8)];
      // This order is not that of the names, the places, the fates or the shots, forwards or backwards.
      return plain(
        [second, fourth, first, third],
        [...along(third, 0), ...cellsOf(fourth), ...along(second, 0)],
      );
    },
  },
  {
    name: "touching",
    rule: "Ships may touch, and a shot hits only the one on its cell",
    make(dice) {
      const front = dice.ship(2, 6, dice.between(2, 3), "E");
      const behind = dice.ship(2 + front.length, 6, dice.between(2, 4), "E");
      const beside = dice.ship(2, 7, dice.between(3, 5), "E");
      return plain([front, behind, beside], [...cellsOf(front), ...along(beside, 0)]);
    },
  },
  {
    name: "long-ship",
    rule: "A ship may have any length, and a number more than one digit",
    make(dice) {
      const side = dice.between(21, 29);
      const ship = dice.ship(dice.between(3, 5), dice.between(10, 19), dice.between(12, 15), "E");
      return plain([ship], cellsOf(ship).slice(-dice.between(10, 11)), { x: side, y: side });
    },
  },
  {
    name: "alike-cells",
    rule: "Cells differ though their digits agree, as 1 12 and 11 2 do",
    make(dice) {
      const digit = dice.between(4, 6);
      const upright = dice.ship(1, 10 + digit, 3, "N");
      // Each would hit if a cell's key were its digits in a row, or ten times one number plus the other.
      const alike = [
        { x: 11, y: digit },
        { x: 2, y: digit },
      ];
      const ships = [upright, dice.ship(upright.y, 1, 3, "E")];
      return plain(ships, [...alike, ...alike.map(({ x, y }) => ({ x: y, y: x }))], { x: 19, y: 19 });
    },
  },
  {
    name: "telling-names",
    rule: "Any letter may be a name, even one that is a direction, or your mark for a hit",
    make(dice) {
      const ships = TELLING_NAMES.map(
        (name, index): Ship => ({
          name,
          x: 1 + index,
          y: 5,
          length: dice.between(3, 4),
          direction: name === "N" ? "S" : "N",
        }),
      );
      return plain(ships, ships.map(lastCell));
    },
  },
  {
    name: "many-ships",
    rule: "There may be more than ten ships",
    make: (dice) => dice.generated(10, dice.between(11, 13), 12),
  },
  {
    name: "mixed",
    rule: "A whole game, with ships in all four directions",
    make: (dice) => dice.generated(10, dice.between(8, 9), 40),
  },
];

function facing(name: string, direction: Direction): Recipe {
  const { x, y } = STEPS[direction];
  const axis = x === 0 ? "y" : "x";
  const way = x + y > 0 ? "greater" : "smaller";
  return {
    name,
    rule: `A ship that faces ${direction} extends towards ${way} ${axis}`,
    make(dice) {
      const ship = { ...dice.centralShip(direction), length: DIRECTIONS.length };
      // Each way from its start gets another number of shots, so the answer tells which way it was laid.
      const ways = dice.random.shuffled(DIRECTIONS.filter((other) => other !== direction));
      ways.splice(dice.between(1, ways.length), 0, direction);
      const spokes = ways.flatMap((way, count) => cellsOf({ ...ship, direction: way }).slice(1, 1 + count));
      return plain([ship], [...along(ship, 0), ...spokes]);
    },
  };
}
