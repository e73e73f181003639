import fc from "fast-check";
import { expect, test } from "vitest";
import { worstShots } from "../../src/bots/review/verdict.ts";
import { cellsOf } from "../../src/engine/ship.ts";
import { formatCell } from "../../src/game/notation.ts";
import { reviewOf } from "../../src/index.ts";
import { botGame } from "../support/bot-games.ts";
import { fire, started } from "../support/games.ts";

const itemsOf = (list) => list.split(/, | and | or /).map((item) => item.replace(/^the /, ""));
const touch = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

/** The board before a shot, by brute force. Cells go by their names, and wrecks lie where they really lay. */
function truthBefore({ settings, players, shots }, shot) {
  const { width, height, noTouching } = settings;
  const nameOf = (cell) => formatCell(settings, cell);
  const earlier = shots.filter(
    ({ target, turnNumber }) => target === shot.target && turnNumber < shot.turnNumber,
  );
  const shotAt = new Map(earlier.map((each) => [nameOf(each), each]));
  const hits = earlier.filter(({ result }) => result !== "miss");
  const afloat = players
    .find(({ id }) => id === shot.target)
    .ships.filter((ship) => !cellsOf(ship).every((cell) => shotAt.has(nameOf(cell))));
  const wounds = afloat
    .flatMap(cellsOf)
    .map(nameOf)
    .filter((cell) => shotAt.has(cell));
  const wouldTouch = (cell, hit) =>
    noTouching &&
    touch(cell, hit) &&
    (!wounds.includes(nameOf(hit)) || (cell.x !== hit.x && cell.y !== hit.y));
  const isFree = (cell) =>
    shotAt.has(nameOf(cell)) ? wounds.includes(nameOf(cell)) : !hits.some((hit) => wouldTouch(cell, hit));
  const linesOf = ({ length }) =>
    Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width), length }))
      .flatMap((start) =>
        (length === 1 ? ["E"] : ["E", "N"]).map((direction) => cellsOf({ ...start, direction })),
      )
      .filter((cells) => cells.every(({ x, y }) => x < width && y < height) && cells.every(isFree))
      .map((cells) => Object.assign(cells.map(nameOf), { cells }));
  const lines = new Map(afloat.map((ship) => [ship.name, linesOf(ship)]));
  const through = (name, cell) => lines.get(name).filter((line) => line.includes(cell));
  const mayCover = (name, wound) =>
    (shotAt.get(wound).ship ?? name) === name && through(name, wound).length > 0;
  const ownWounds = (name) =>
    wounds.filter((wound) => afloat.every((ship) => mayCover(ship.name, wound) === (ship.name === name)));
  const clash = (a, b) =>
    a.some((cell) => b.includes(cell)) ||
    (noTouching && a.cells.some((one) => b.cells.some((two) => touch(one, two))));
  const suits = (name, line) =>
    line.some((cell) => !shotAt.has(cell)) && line.every((cell) => !shotAt.has(cell) || mayCover(name, cell));
  const isCompletable = (placed, [next, ...rest]) =>
    next
      ? lines
          .get(next.name)
          .some(
            (line) =>
              suits(next.name, line) &&
              !placed.some((other) => clash(line, other)) &&
              isCompletable([...placed, line], rest),
          )
      : wounds.every((wound) => placed.some((line) => line.includes(wound)));
  return {
    cell: nameOf(shot),
    better: nameOf(shot.better),
    afloat,
    wounds,
    through,
    ownWounds,
    wouldTouch: (hit) => hits.includes(shotAt.get(hit)) && wouldTouch(shot, shotAt.get(hit)),
    ways: (cell) =>
      afloat.flatMap(({ name }) =>
        through(name, cell).filter((line) => ownWounds(name).every((wound) => line.includes(wound))),
      ),
    couldLieThere: (name) =>
      through(name, nameOf(shot)).some(
        (line) =>
          suits(name, line) &&
          isCompletable(
            [line],
            afloat.filter((ship) => ship.name !== name),
          ),
      ),
  };
}

/** Each sentence with the check of what it claims. A check returns the names of the ships that it rules out. */
const SENTENCES = [
  [
    /^No ship could lie there$/,
    ({ afloat, couldLieThere }) => expect(afloat.filter(({ name }) => couldLieThere(name))).toEqual([]),
  ],
  [
    /^It would have touched the ship that was hit at (\w+)$/,
    ({ wouldTouch, afloat }, [hit]) => {
      expect(wouldTouch(hit)).toBe(true);
      return afloat.map(({ name }) => name);
    },
  ],
  [
    /^The gap was too small for the (.*) \((\d+) cells\)(?:, or any ship as long)?$/,
    ({ afloat, through, cell }, [name, length]) => {
      expect(afloat).toContainEqual(expect.objectContaining({ name, length: Number(length) }));
      expect(through(name, cell)).toEqual([]);
      return afloat.filter((ship) => ship.length >= length).map((ship) => ship.name);
    },
  ],
  [
    /^From there, (.*) could not reach the hits? at (.*), which no other ship afloat could explain$/,
    ({ ownWounds, through, cell }, [ships, hits]) => {
      for (const [index, name] of itemsOf(ships).entries()) {
        expect(ownWounds(name)).toContain(itemsOf(hits)[index]);
        expect(through(name, cell).flat()).not.toContain(itemsOf(hits)[index]);
      }
      return itemsOf(ships);
    },
  ],
  [
    /^With (.*) there, too few ships were left for the hits? at (.*)$/,
    ({ afloat, through, cell, wounds }, [ships, list]) => {
      const hits = itemsOf(list);
      expect([hits.length, wounds]).toEqual([afloat.length, expect.arrayContaining(hits)]);
      const hitsOn = (line) => hits.filter((hit) => line.includes(hit)).length;
      for (const { name } of afloat)
        expect(hits.flatMap((hit) => through(name, hit)).filter((line) => hitsOn(line) > 1)).toEqual([]);
      expect(itemsOf(ships).flatMap((name) => through(name, cell).filter(hitsOn))).toEqual([]);
      return itemsOf(ships);
    },
  ],
  // The first check has shown this of every ship.
  [
    /^With (.*) there, the fleet could not have (?:covered every hit and still )?fitted$/,
    (_, [ships]) => itemsOf(ships),
  ],
  [
    /^(A wounded ship|The ships afloat) could lie there in (\d+) ways?, and on (\w+) in (\d+)$/,
    ({ ways, wounds, cell, better }, [who, here, other, there]) => {
      const counts = (line) => who === "The ships afloat" || line.some((each) => wounds.includes(each));
      const expected = [cell, better].map((each) => ways(each).filter(counts).length);
      expect([other, Number(here), Number(there)]).toEqual([better, ...expected]);
      expect(expected[0]).toBeLessThan(expected[1]);
    },
  ],
  [
    /^A ship on (\w+) would have left the rest of the fleet more ways to fit the shots so far$/,
    ({ ways, cell, better }, [other]) => {
      // The better cell is in more layouts, and in no more ways of single ships.
      expect(other).toBe(better);
      expect(ways(cell).length).toBeGreaterThanOrEqual(ways(better).length);
    },
  ],
];

const games = fc
  .tuple(
    fc.record({
      fleet: fc.constantFrom([3, 2], [4, 3], [3, 2, 1], [4, 3, 2], [3, 3]),
      salvo: fc.boolean(),
      nameHits: fc.boolean(),
      noTouching: fc.boolean(),
    }),
    fc.constantFrom("random", "hunter"),
    fc.nat(),
  )
  .map(([rules, level, seed]) => botGame({ width: 6, height: 5, ...rules }, ["random", level], seed));

test("every worst shot is explained truly, and a hopeless one rules out every ship afloat", () => {
  const seen = new Set();
  fc.assert(
    fc.property(games, (view) => {
      for (const shot of view.players.flatMap(({ id }) => worstShots(reviewOf(view, id)))) {
        // The tests of the commentary hold the plain reasons to the truth.
        if (shot.chance > 0 && shot.reason && shot.explanation.startsWith("It ")) continue;
        const truth = truthBefore(view, shot);
        const ruledOut = shot.explanation
          .slice(0, -1)
          .split(". ")
          .flatMap((sentence) => {
            const [pattern, check] =
              SENTENCES.find(([form]) => form.test(sentence)) ?? expect.unreachable(sentence);
            seen.add(pattern);
            const ships = check(truth, pattern.exec(sentence).slice(1));
            return Array.isArray(ships) ? ships : [];
          });
        expect(ruledOut.sort()).toEqual(shot.chance === 0 ? truth.afloat.map(({ name }) => name).sort() : []);
      }
    }),
    // Each run plays and reviews a whole game.
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) },
  );
  expect(SENTENCES.map(([pattern]) => pattern).filter((pattern) => !seen.has(pattern))).toEqual([]);
});

function lastExplanationAfter(moves, choice) {
  const game = started(choice);
  for (const cells of moves) for (const _ of ["p1", "p2"]) fire(game, cells);
  game.execute({ type: "resign", player: "p2" });
  return reviewOf(game.view(), "p1").shots.at(-1).explanation;
}

test.each([
  [["I1", "J2", "A10", "J1"], "The gap was too small for the Destroyer (2 cells), or any ship as long."],
  [
    ["A8", "B8", "A10", "F5"],
    "From there, the Cruiser could not reach the hit at A10, which no other ship afloat could explain.",
  ],
  [
    ["A10", "B8", "F5"],
    "With the Destroyer or the Cruiser there, too few ships were left for the hits at A10 and B8.",
  ],
])("after %j: %s", (moves, why) =>
  expect(lastExplanationAfter(moves)).toBe(`No ship could lie there. ${why}`),
);

test("on a vast board, a chance that rounds to 0 is not called impossible", () => {
  const moves = [0, 1, 500].map((x) => ({ x, y: 0 }));
  expect(lastExplanationAfter(moves, { width: 10_000, height: 10_000 })).toBe(
    "It left a wounded ship alone.",
  );
});
