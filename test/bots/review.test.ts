import { expect, test } from "vitest";
import { describeLuck, describeSkill, worstShots } from "../../src/bots/review/verdict.ts";
import { hintFor, PRESET_NAMES, reviewOf } from "../../src/index.ts";
import { botGame } from "../support/bot-games.ts";
import { codeOf, fire, started } from "../support/games.ts";

const TINY = { width: 5, height: 5, fleet: [3, 2] };

function resigned(game) {
  while (game.view().status !== "over") game.execute({ type: "resign", player: game.view().turn });
  return game.view();
}

/** The hint that a player had before that turn. */
function hintBefore(view, { turnNumber, target }, you) {
  const shots = view.shots.filter((shot) => shot.turnNumber < turnNumber);
  const players = view.players.map((player) => ({ ...player, afloat: true }));
  return hintFor({ ...view, status: "playing", you, turn: you, players, shots }, target);
}

test.each([
  ["single shots", {}, 2],
  ["salvoes", { salvo: true }, 2],
  ["three players, who learn from each other's shots", {}, 3],
])("chances are those of the hint before each move: %s", (_, rules, players) => {
  const view = botGame({ ...TINY, ...rules }, Array(players).fill("hunter"), "hints");
  const { shots, hits, expectedHits } = reviewOf(view, view.winner);
  const fired = view.shots.filter(({ by }) => by === view.winner);
  expect(shots).toMatchObject(fired.map(({ x, y, result }) => ({ x, y, result, rough: false })));
  for (const shot of shots) {
    const { chances, cell } = hintBefore(view, shot, view.winner);
    expect(shot.chance).toBe(chances[shot.y][shot.x]);
    expect(shot.likeliest).toEqual({ ...cell, chance: chances[cell.y][cell.x] });
  }
  expect(hits).toBe(fired.filter(({ result }) => result !== "miss").length);
  expect(expectedHits).toBeCloseTo(shots.reduce((sum, { chance }) => sum + chance, 0));
});

test("on the classic board they stay near the hint's, and do not depend on how the game went on", () => {
  const view = botGame({}, ["hunter", "hunter"], "classic");
  const { shots } = reviewOf(view, "p1");
  expect(shots[0].likeliest).toMatchObject(hintBefore(view, shots[0], "p1").cell);
  for (const shot of [shots[0], shots[8], shots[20]]) {
    const { chances } = hintBefore(view, shot, "p1");
    expect(Math.abs(shot.chance - chances[shot.y][shot.x])).toBeLessThan(0.04);
  }
  // Only the worst shots are explained, and which those are does depend on the rest.
  const figuresOf = (those) => those.map((shot) => ({ ...shot, explanation: undefined }));
  const early = reviewOf({ ...view, shots: view.shots.slice(0, 10) }, "p1").shots;
  expect(figuresOf(early)).toEqual(figuresOf(shots.slice(0, 5)));
});

test.each(PRESET_NAMES)("%s is reviewed, with hints off", (preset) => {
  const view = botGame({ preset, hints: false, ...TINY, width: 6 }, ["expert", "random"], preset);
  const { shots, hits } = reviewOf(view, view.winner);
  expect(hits).toBe(5);
  for (const { chance, likeliest, result } of shots) {
    expect(chance).toBeLessThanOrEqual(likeliest.chance);
    expect(chance).not.toBe(result === "miss" ? 1 : 0);
  }
});

test("a salvo is set against the best cells that it left out, and an area weapon against none", () => {
  const salvo = started({ ...TINY, salvo: true });
  fire(salvo, ["C3", "E1"]);
  const [centre, corner] = reviewOf(resigned(salvo), "p1").shots;
  expect([centre.better, corner.likeliest]).toMatchObject([null, { x: 2, y: 2 }]);
  expect(corner.better.chance).toBeGreaterThan(corner.chance);
  expect(corner.better.chance).toBeLessThan(centre.chance);

  const arsenal = started({ ...TINY, preset: "arsenal" });
  fire(arsenal, "B2", { weapon: "bomb" });
  const review = reviewOf(resigned(arsenal), "p1");
  expect([review.skill, ...review.shots.map(({ better }) => better)]).toEqual(Array(10).fill(null));
});

test("there is no review before the end or of a stranger, and an empty one of a player who never fired", () => {
  const game = started();
  expect(codeOf(() => reviewOf(game.view("p1"), "p1"))).toBe("not_over");
  expect(codeOf(() => reviewOf(resigned(game), "p9"))).toBe("unknown_player");
  expect(reviewOf(game.view(), "p2")).toEqual({ shots: [], hits: 0, expectedHits: 0, skill: null });
});

test("over many games luck evens out, and skill tells the bots apart", () => {
  const [random, expert] = ["random", "expert"].map((level) => {
    const reviews = Array.from({ length: 20 }, (_, seed) =>
      reviewOf(botGame(TINY, [level, level], seed), "p1"),
    );
    const mean = (measure) => reviews.reduce((sum, review) => sum + measure(review), 0) / reviews.length;
    expect(Math.abs(mean(({ hits, expectedHits }) => hits - expectedHits))).toBeLessThan(0.85);
    return mean(({ skill }) => skill);
  });
  expect(random).toBeLessThan(0.2);
  expect(expert).toBeGreaterThan(0.85);
});

test("a vast board gets rough chances, which still know that a wounded ship lies next door", () => {
  const game = started({ width: 3000, height: 3000, fleet: [3, 2] });
  for (const x of [0, 1, 500]) for (const _ of ["p1", "p2"]) fire(game, { x, y: 0 });
  const review = reviewOf(resigned(game), "p1");
  expect(review.shots.map(({ rough }) => rough)).toEqual([true, true, true]);
  expect(review.shots[0].chance).toBeLessThan(1e-5);
  expect(worstShots(review)).toMatchObject([{ x: 500, better: { x: 2, y: 0, chance: 1 } }]);
});

test("on a vast board, following up hits is not taken for luck", () => {
  const view = botGame({ width: 70, height: 70 }, ["hunter", "hunter"], "vast");
  const { hits, expectedHits } = reviewOf(view, view.winner);
  expect(Math.abs(hits - expectedHits)).toBeLessThan(6);
});

test("rough chances of blind shots add up to about their hits", () => {
  const fleet = Array.from({ length: 20 }, (_, index) => 11 + index);
  const view = botGame({ width: 40, height: 40, fleet }, ["random", "random"], "rough");
  const { hits, expectedHits } = reviewOf(view, "p1");
  expect(Math.abs(expectedHits / hits - 1)).toBeLessThan(0.1);
});

test.each([
  [8, "Even: as many hits as expected."],
  [9, "About even: 1.0 more hits than expected."],
  [10, "Lucky: 2.0 more hits than expected."],
  [4, "Very unlucky: 4.0 fewer hits than expected."],
])("%i hits in 16 even chances are told as: %s", (hits, words) => {
  expect(describeLuck({ shots: Array(16).fill({ chance: 0.5 }), hits, expectedHits: 8 })).toBe(words);
});

test.each([
  [0, 8, "About as good as firing blind: 0 out of 100."],
  [0.7, 8, "Good aim: 70 out of 100."],
  [0, 2, "Too early to say: a grade takes 8 missiles."],
])("a skill of %d in %i shots is told as: %s", (skill, count, words) => {
  const shots = Array(count).fill({ weapon: "missile", turnNumber: 1 });
  expect(describeSkill({ shots }, { skill, shots })).toBe(words);
});
