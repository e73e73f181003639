import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fleetsOfKind } from "../../src/arena/fleets.ts";
import { median, sum } from "../../src/arena/statistics.ts";
import { asMove } from "../../src/bots/bot.ts";
import { hiddenFleet } from "../../src/bots/hiding.ts";
import { Trial } from "../../src/bots/trial.ts";
import { canPlace } from "../../src/engine/placement.ts";

function movesToSink(bot, settings, fleet, random) {
  const trial = new Trial(settings, fleet);
  trial.start("random");
  let moves = 0;
  for (; !trial.isOver; moves++) trial.fire(asMove(bot(trial.view, random)));
  return moves;
}

import {
  BOT_LEVELS,
  BOTS,
  cellsOf,
  Game,
  PRESET_NAMES,
  playBotTurn,
  Random,
  randomFleet,
  seatBot,
  settingsFrom,
} from "../../src/index.ts";

function movesIn(bot, games, choice = {}, draw = randomFleet) {
  const settings = settingsFrom(choice);
  return Array.from({ length: games }, (_, game) =>
    movesToSink(bot, settings, draw(settings, Random.seeded(game)), Random.seeded(`shots ${game}`)),
  );
}

/** The rules throw at any illegal or repeated shot. */
function playOut(choice, levels, seed, mostMoves = Number.POSITIVE_INFINITY) {
  const random = Random.seeded(seed);
  const game = new Game(settingsFrom(choice), { random });
  for (const level of levels) seatBot(game, level, random);
  game.execute({ type: "start", player: "p1" });
  for (let moves = 0; moves < mostMoves && playBotTurn(game, random); ) moves++;
  return game.view();
}

// Benchmarks measure strength. Here any change of play shows, since a seed repeats a game.
test.each([
  ["random", {}, [92, 93, 91, 100, 100, 99]],
  ["hunter", {}, [49, 56, 39, 61, 64, 40]],
  ["expert", {}, [51, 33, 41, 37, 57, 60]],
  ["expert", { noTouching: true }, [43, 33, 40, 41]],
  ["expert", { preset: "arsenal" }, [23, 8, 20, 22]],
  ["expert", { salvo: true }, [10, 9, 10, 12]],
])("%s with %j needs as many moves as ever", (level, choice, moves) => {
  expect(movesIn(BOTS[level], moves.length, choice)).toEqual(moves);
});

test("every level plays legally, to the end, under any settings", () => {
  const offset = fc.integer({ min: -3, max: 3 });
  const choices = fc.record({
    width: fc.integer({ min: 1, max: 7 }),
    height: fc.integer({ min: 1, max: 7 }),
    fleet: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 5 }),
    salvo: fc.boolean(),
    extraShot: fc.boolean(),
    noTouching: fc.boolean(),
    nameHits: fc.boolean(),
    weapons: fc.oneof(
      fc.subarray(["bomb", "cross", "line"]),
      fc.tuple(
        fc.record({
          name: fc.constantFrom("odd", "constructor", "__proto__"),
          cells: fc.array(fc.record({ x: offset, y: offset }), { minLength: 1, maxLength: 4 }),
          ammo: fc.constantFrom(1, null),
        }),
      ),
    ),
  });
  const tables = fc.array(fc.constantFrom(...BOT_LEVELS, "expert"), { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(choices, tables, fc.nat(), (choice, levels, seed) => {
      fc.pre(canPlace({ ...choice, fleet: choice.fleet.map((length) => ({ length })) }));
      expect(playOut(choice, levels, seed).status).toBe("over");
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 4 },
  );
});

test.each(PRESET_NAMES)("a seed repeats a game of %s", (preset) => {
  expect(playOut({ preset }, BOT_LEVELS, 1)).toEqual(playOut({ preset }, BOT_LEVELS, 1));
});

test.each([
  ["a vast board", { width: 10_000, height: 10_000, preset: "arsenal" }],
  [
    "a crowded salvo, with too many hits to enumerate",
    { width: 16, height: 16, salvo: true, fleet: Array(30).fill(4) },
  ],
])("play stays legal on %s", (_name, choice) => {
  expect(playOut(choice, ["random", "expert", "hunter"], 1, 15).shots.length).toBeGreaterThan(15);
});

describe("the expert", () => {
  test("notices a fleet that hugs the rim", () => {
    const rimFleet = (settings, random) => fleetsOfKind("rim", settings)(random);
    expect(sum(movesIn(BOTS.expert, 20, {}, rimFleet)) / 20).toBeLessThan(41);
  });

  test("does not let wounded ships pile up in a large fleet", () => {
    const mostWoundsIn = (seed) => {
      const { shots, settings } = playOut({ preset: "sea-battle" }, ["expert", "random"], seed);
      const lengthOf = (name) => settings.fleet.find((ship) => ship.name === name).length;
      let wounds = 0;
      const hits = shots.filter(({ by, result }) => by === "p1" && result !== "miss");
      return Math.max(...hits.map(({ ship }) => (wounds += ship ? 1 - lengthOf(ship) : 1)));
    };
    expect(median([1, 2, 3, 4, 5].map(mostWoundsIn))).toBe(3);
  });

  test("hides its fleet away from the middle, where shooters look first", () => {
    const random = Random.seeded("hiding");
    const isCentral = ({ x, y }) => [x, y].every((at) => at >= 2 && at <= 7);
    const [hidden, uniform] = [hiddenFleet, randomFleet].map(
      (draw) =>
        Array.from({ length: 60 }, () => draw(settingsFrom(), random))
          .flat()
          .flatMap(cellsOf)
          .filter(isCentral).length,
    );
    expect(hidden).toBeLessThan(0.75 * uniform);
  });

  test("varies its fleet", () => {
    const random = Random.seeded("variety");
    const destroyers = Array.from({ length: 150 }, () =>
      JSON.stringify(hiddenFleet(settingsFrom(), random).at(-1)),
    );
    expect(new Set(destroyers).size).toBeGreaterThan(40);
  });
});

test("where ships may not touch, the hunter fires only where one that is afloat could lie", () => {
  const isNear = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) <= 1;
  const hunter = (view, random) => {
    const move = BOTS.hunter(view, random);
    const [aim] = move.cells;
    const shotAt = ({ x, y }) => view.shots.find((shot) => shot.x === x && shot.y === y);
    const hits = view.shots.filter(({ result }) => result !== "miss");
    const afloat = view.settings.fleet.filter(({ name }) => !view.players[1].sunk.includes(name));
    const lines = afloat.flatMap(({ length }) =>
      Array.from({ length }, (_, back) => [
        Array.from({ length }, (_, along) => ({ x: aim.x + along - back, y: aim.y })),
        Array.from({ length }, (_, along) => ({ x: aim.x, y: aim.y + along - back })),
      ]).flat(),
    );
    const fits = (line) =>
      line.every(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < 10) &&
      line.every((cell) => (shotAt(cell)?.result ?? "hit") === "hit") &&
      hits.every(
        (hit) => line.some((cell) => shotAt(cell) === hit) || !line.some((cell) => isNear(cell, hit)),
      );
    expect(lines.some(fits)).toBe(true);
    return move;
  };
  expect(Math.max(...movesIn(hunter, 10, { preset: "sea-battle" }))).toBeLessThan(80);
});
