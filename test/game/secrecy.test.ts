import fc from "fast-check";
import { expect, test } from "vitest";
import { findConflict } from "../../src/engine/placement.ts";
import {
  BOTS,
  cellsOf,
  drawGame,
  Game,
  hintFor,
  PRESET_NAMES,
  Random,
  randomFleet,
  settingsFrom,
  toScenario,
} from "../../src/index.ts";
import { fire, lobby, SMALL_FLEET_CELLS, started } from "../support/games.ts";

const SECRET_KEEPER = "p2";

function expectOnlyOwnFleets(game) {
  const ids = game.view().players.map(({ id }) => id);
  const seenBy = (viewer) =>
    game.view(viewer).players.flatMap(({ id, ships }) => (ships.length > 0 ? id : []));
  expect([null, ...ids].map(seenBy)).toEqual([[], ...ids.map((id) => [id])]);
}

test("in the lobby, each sees only their own fleet", () => {
  const game = lobby();
  for (const player of ["p1", "p2"]) game.execute({ type: "place", player, ships: "random" });
  expectOnlyOwnFleets(game);
});

test("while others play on, a player who is sunk or has resigned neither sees nor shows a fleet", () => {
  const game = started({ extraShot: true }, 4);
  for (const cell of SMALL_FLEET_CELLS) fire(game, cell);
  game.execute({ type: "resign", player: "p3" });
  expect(game.view().players.map(({ afloat }) => afloat)).toEqual([true, false, false, true]);
  expectOnlyOwnFleets(game);
});

test.each(["bomb", "cross", "line"])("a %s that hits does not name the ship", (weapon) => {
  const { shots } = fire(started({ preset: "arsenal" }), "D10", { weapon });
  expect(shots.map(({ result }) => result)).toContain("hit");
  expect(shots.filter(({ ship }) => ship !== null)).toEqual([]);
});

function gameWith(settings, fleets) {
  const game = new Game(settings, { random: Random.seeded("same") });
  for (const ships of fleets) game.execute({ type: "place", player: game.join("Player"), ships });
  game.execute({ type: "start", player: "p1" });
  return game;
}

function attempt(action) {
  try {
    return structuredClone(action());
  } catch (error) {
    if (error.name !== "GameError") throw error;
    return { code: error.code, message: error.message };
  }
}

/** All that anyone but the keeper can learn while the commands are carried out. */
function observe(game, commands) {
  const errors = commands.map((command) => attempt(() => void game.execute(command)));
  const views = [null, "p1", "p3"].map((player) => game.view(player));
  const mover = game.view(game.view().turn);
  return {
    errors,
    views,
    texts: views.map(drawGame),
    exports: views.map((view) => attempt(() => toScenario(view, SECRET_KEEPER))),
    botMoves:
      mover.you === SECRET_KEEPER ? [] : Object.values(BOTS).map((bot) => bot(mover, Random.seeded("bot"))),
  };
}

function askForHint(game, commands) {
  for (const command of commands) attempt(() => game.execute(command));
  return attempt(() => hintFor(game.view("p1"), SECRET_KEEPER));
}

/** The same fleet, with each ship that no shot has touched moved to other unexplored water. */
function disguise(settings, fleet, shots, random) {
  const isUntouched = (ship) =>
    cellsOf(ship).every(({ x, y }) => !shots.some((shot) => shot.x === x && shot.y === y));
  const moved = [...fleet];
  for (let tries = 0; tries < 10; tries++) {
    for (const [index, ship] of randomFleet({ ...settings, noTouching: false }, random).entries()) {
      const isFree = !findConflict(settings, ship, moved.toSpliced(index, 1));
      if (isUntouched(fleet[index]) && isUntouched(ship) && isFree) moved[index] = ship;
    }
  }
  return moved;
}

const cell = fc.record({ x: fc.integer({ min: -1, max: 9 }), y: fc.nat(9) });
const wishes = fc.array(
  fc.record({
    cells: fc.array(cell, { minLength: 5, maxLength: 5 }),
    target: fc.constantFrom(undefined, SECRET_KEEPER),
    weapon: fc.constantFrom(undefined, undefined, undefined, "bomb", "line"),
    outOfTurn: fc.constantFrom(false, false, false, true),
  }),
  { minLength: 10, maxLength: 40 },
);

// A sampled hint costs as much as many whole games, so hints get fewer runs.
test.each([
  ["look the same to opponents, spectators and bots", observe, 40],
  ["give the same hint", askForHint, 5],
])("games that differ only in unrevealed ships %s", (_, learn, numRuns) => {
  fc.assert(
    fc.property(
      fc.constantFrom(...PRESET_NAMES),
      fc.boolean(),
      fc.nat(),
      wishes,
      (preset, nameHits, seed, moves) => {
        const random = Random.seeded(seed);
        const settings = settingsFrom({ preset, nameHits });
        const fleets = [1, 2, 3].map(() => randomFleet(settings, random));

        const rehearsal = gameWith(settings, fleets);
        const commands = moves.map(({ cells, outOfTurn, ...move }) => {
          const { turn, shotsThisTurn } = rehearsal.view();
          const command = {
            ...move,
            type: "fire",
            player: outOfTurn ? "p3" : turn,
            cells: cells.slice(0, shotsThisTurn),
          };
          attempt(() => rehearsal.execute(command));
          return command;
        });
        const shots = rehearsal.view().shots.filter(({ target }) => target === SECRET_KEEPER);
        const otherFleets = fleets.with(1, disguise(settings, fleets[1], shots, random));
        fc.pre(JSON.stringify(otherFleets) !== JSON.stringify(fleets));

        expect(learn(gameWith(settings, otherFleets), commands)).toEqual(
          learn(gameWith(settings, fleets), commands),
        );
      },
    ),
    { numRuns },
  );
});
