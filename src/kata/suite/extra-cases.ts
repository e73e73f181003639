import type { Direction } from "../../engine/cell.ts";
import { cellsOf } from "../../engine/ship.ts";
import { along, PLAIN_CORNER, plain } from "./dice.ts";
import type { Recipe } from "./settled-cases.ts";

const LONG_NAMES = ["Aurora", "Argo", "Beagle", "Bounty", "Endurance", "Erebus", "Victory", "Vasa"];

/** What the exercise leaves open, settled as this project's resolver settles it. */
export const EXTRA_CASES: readonly Recipe[] = [
  {
    name: "shots-past-the-corner",
    rule: "A shot beyond the corner is a miss",
    make(dice) {
      const ship = dice.centralShip();
      // One would wrap round into the next row of a flat grid, and the other into the next column.
      const wrapping = [
        { x: ship.x + 10, y: ship.y - 1 },
        { x: ship.x - 1, y: ship.y + 10 },
      ];
      return plain([ship], [...wrapping, ...along(ship, 1)]);
    },
  },
  {
    name: "negative-shots",
    rule: "A shot at a negative coordinate is a miss",
    make(dice) {
      const ship = dice.centralShip();
      // One would hit as an index from the end, and the other without its sign.
      const negative = [
        { x: ship.x - 10, y: ship.y },
        { x: -ship.x, y: ship.y },
      ];
      return plain([ship], [...negative, ...along(ship, 1)]);
    },
  },
  {
    name: "long-names",
    rule: "A name may be longer than one letter",
    make(dice) {
      const start = 2 * dice.random.below(LONG_NAMES.length / 2);
      const ships = LONG_NAMES.slice(start, start + 2).map((name, index) => ({
        ...dice.ship(3 + 3 * index, 4, dice.between(2, 5), "N"),
        name,
      }));
      return plain(ships, cellsOf(dice.random.pick(ships)));
    },
  },
  {
    name: "large",
    // A vast ocean would have solutions that allocate a grid use up the marker's memory.
    rule: "An ocean may be 1,000 x 1,000, and take 5,000 shots",
    make: (dice) => dice.generated(1000, dice.between(20, 26), 5000),
  },
  {
    name: "crlf",
    rule: "Lines may end in CRLF, as they do on Windows",
    make: (dice) => dice.generated(10, 3, 10),
    layOut: (text) => text.replaceAll("\n", "\r\n"),
  },
  {
    name: "blank-lines",
    rule: "Blank lines mean nothing, between records or at the end",
    make: (dice) => dice.generated(10, 3, 8),
    layOut: (text) => text.replaceAll("\n", "\n\n"),
  },
];

/** These files are invalid, so the right answer is to give no result. */
export const INVALID_CASES: readonly Recipe[] = [
  {
    name: "ships-overlap",
    rule: "A file whose ships cross gets no result",
    make(dice) {
      const ship = dice.centralShip("E");
      return plain([ship, dice.ship(ship.x + 1, ship.y - 1, dice.between(2, 4), "N")], along(ship, 0));
    },
  },
  {
    name: "ship-outside",
    rule: "A file with a ship that leaves the ocean gets no result",
    make(dice) {
      const ship = dice.ship(1, dice.between(3, PLAIN_CORNER.y), dice.between(3, 5), "W");
      return plain([ship], along(ship, 0));
    },
  },
  {
    name: "bad-direction",
    rule: "A file with an unknown direction gets no result",
    make(dice) {
      const ship = dice.centralShip();
      return plain([{ ...ship, direction: dice.random.pick([..."QXZ"]) as Direction }], along(ship, 0));
    },
  },
];
