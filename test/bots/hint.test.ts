import fc from "fast-check";
import { expect, test } from "vitest";
import { Evidence } from "../../src/bots/inference/evidence.ts";
import { EVEN, posteriorOf } from "../../src/bots/inference/posterior.ts";
import { sampledChances } from "../../src/bots/inference/sampler.ts";
import { coverCells } from "../../src/bots/inference/search-pattern.ts";
import { productOf, UNIFORM } from "../../src/bots/inference/styles.ts";
import { Ocean } from "../../src/engine/ocean.ts";
import { findConflict } from "../../src/engine/placement.ts";
import { knownBoardOf } from "../../src/game/known-board.ts";
import { BOTS, cellsOf, hintFor, Random, randomFleet } from "../../src/index.ts";
import { testApp } from "../support/api.ts";
import { codeOf, duel, fire, lobby, started } from "../support/games.ts";

function* everyLayout(settings, placed = []) {
  const ship = settings.fleet[placed.length];
  if (!ship) return yield placed;
  for (let cell = 0; cell < settings.width * settings.height; cell++) {
    for (const direction of ship.length > 1 ? "EN" : "E") {
      const next = { ...ship, x: cell % settings.width, y: Math.floor(cell / settings.width), direction };
      if (!findConflict(settings, next, placed)) yield* everyLayout(settings, [...placed, next]);
    }
  }
}

/** A layout counts by the product of its cells' weights. */
function chancesAmong(layouts, { width, height }, shots = [], weights = Array(width * height).fill(1)) {
  const counts = new Array(width * height).fill(0);
  let total = 0;
  for (const ships of layouts) {
    const cells = ships.flatMap(cellsOf).map(({ x, y }) => y * width + x);
    const weight = cells.reduce((product, cell) => product * weights[cell], 1);
    for (const cell of cells) counts[cell] += weight;
    total += weight;
  }
  for (const { x, y } of shots) counts[y * width + x] = 0;
  return counts.map((count) => count / total);
}

const layoutsByRules = new Map();

/** Tries the shots on every layout there is, and keeps those that answer alike. */
function enumerate({ settings, shots: allShots }, weights) {
  const shots = allShots.filter(({ target }) => target === "p2");
  const rules = JSON.stringify([settings.height, settings.fleet, settings.noTouching]);
  if (!layoutsByRules.has(rules)) layoutsByRules.set(rules, [...everyLayout(settings)]);
  const agreeing = layoutsByRules.get(rules).filter((ships) => {
    const ocean = new Ocean(settings);
    for (const ship of ships) ocean.launch(ship);
    return shots.every((shot) => {
      const { result, ship } = ocean.fire(shot);
      return result === shot.result && (shot.ship === null || ship.name === shot.ship);
    });
  });
  return chancesAmong(agreeing, settings, shots, weights);
}

const largestGap = (these, those) => Math.max(...those.map((chance, cell) => Math.abs(chance - these[cell])));

test("on small boards, the chances are those of full enumeration", () => {
  const choices = fc.record({
    width: fc.constant(4),
    height: fc.constantFrom(3, 4),
    fleet: fc.constantFrom([3, 2], [2, 2], [2, 2, 1], [3, 2, 2]),
    noTouching: fc.boolean(),
    nameHits: fc.boolean(),
  });
  fc.assert(
    fc.property(choices, fc.nat(20), fc.nat(), (choice, moves, seed) => {
      fc.pre(codeOf(() => lobby(choice)) === "accepted");
      const random = Random.seeded(seed);
      const game = lobby(choice, 2, { random });
      game.execute({ type: "start", player: "p1" });
      for (let move = 0; move < moves && game.view().turn; move++)
        fire(game, BOTS.random(game.view(game.view().turn), random).cells);
      const view = game.view("p1");
      fc.pre(view.status === "playing");

      const { chances, exact, cell } = hintFor(view);
      const truth = enumerate(view);
      expect(exact).toBe(true);
      expect(largestGap(chances.flat(), truth)).toBeLessThan(1e-6);
      expect(truth[cell.y * 4 + cell.x]).toBeCloseTo(Math.max(...truth));

      const evidence = new Evidence(view.settings, knownBoardOf(view, "p2"));
      const posterior = posteriorOf(evidence, UNIFORM, EVEN, 1e6);
      expect(largestGap(sampledChances(evidence, posterior.layouts, 1e6), truth)).toBeLessThan(0.05);

      // With one untouched ship at most, taking them as independent loses nothing.
      if (choice.fleet.length - Math.max(evidence.named.length, Math.sign(evidence.hits.length)) > 1) return;
      expect(largestGap(posterior.chances, truth)).toBeLessThan(1e-6);

      const weights = truth.map(() => 0.2 + 2 * random.fraction());
      const weighted = posteriorOf(evidence, { weightOf: productOf(weights) }, EVEN, 1e6);
      expect(largestGap(weighted.chances, enumerate(view, weights))).toBeLessThan(1e-6);
    }),
    { numRuns: 35 },
  );
});

test.each([
  ["classic", 0.012, 20_000],
  ["sea-battle", 0.04, 2500],
])("on the empty %s board, the chances are within %f of random fleets", (preset, gap, fleets) => {
  const game = lobby({ preset, fleet: undefined });
  game.execute({ type: "start", player: "p1" });
  const hint = hintFor(game.view("p1"));
  const random = Random.seeded("sample");
  const sample = Array.from({ length: fleets }, () => randomFleet(game.settings, random));
  expect(hint.exact).toBe(false);
  expect(largestGap(hint.chances.flat(), chancesAmong(sample, game.settings))).toBeLessThan(gap);
  expect(hintFor(game.view("p1"))).toEqual(hint);
});

test("a board too full for any sample to fit still gets chances", () => {
  const game = lobby({ width: 10, height: 10, fleet: Array(50).fill(2) });
  game.execute({ type: "start", player: "p1" });
  expect(Math.min(...hintFor(game.view("p1")).chances.flat())).toBeGreaterThan(0.5);
});

test("the cells of a smallest cover are those whose shot leaves a smaller one", () => {
  const smallestCover = (states) => {
    const cell = states.findIndex(
      (state, at) => state === 0 && ((at % 4 < 3 && states[at + 1] === 0) || states[at + 4] === 0),
    );
    if (cell === -1) return 0;
    const other = states[cell + 4] === 0 ? cell + 4 : cell + 1;
    return 1 + Math.min(smallestCover(states.with(cell, 1)), smallestCover(states.with(other, 1)));
  };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 0, 1), { minLength: 12, maxLength: 12 }), (states) => {
      const expected = states.map((_, cell) =>
        Number(smallestCover(states.with(cell, 1)) < smallestCover(states)),
      );
      expect([...coverCells(Uint8Array.from(states), 4)]).toEqual(expected);
    }),
  );
});

test("a vast board gets a cell beside the hit, and no chances", () => {
  const game = started({ width: 3000, height: 3000 });
  fire(game, { x: 0, y: 0 });
  const { cell, chances } = hintFor(game.view("p1"));
  expect([cell.x + cell.y, chances]).toEqual([1, []]);
});

test("over HTTP, a hint needs a seat, an opponent, a running game and the setting", async () => {
  const { client } = testApp();
  const { host } = await duel(client);
  await host.fire({ cells: ["A10"] });
  expect(await host.hint()).toMatchObject({
    target: "p2",
    label: expect.stringMatching(/^(A9|B10)$/),
    exact: true,
  });
  await expect(client.game(host.id).hint()).rejects.toMatchObject({ status: 401 });
  await expect(host.hint("p1")).rejects.toMatchObject({ code: "bad_target" });
  await host.resign();
  await expect(host.hint()).rejects.toMatchObject({ code: "game_over" });
  await expect((await duel(client, { hints: false })).host.hint()).rejects.toMatchObject({
    status: 403,
    code: "hints_off",
  });
});
