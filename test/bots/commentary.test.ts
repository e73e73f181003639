import fc from "fast-check";
import { expect, test } from "vitest";
import { compareLuck, explainPoorShot, findingsOf } from "../../src/bots/review/commentary.ts";
import { describeLuck, worstShots } from "../../src/bots/review/verdict.ts";
import { cellsOf } from "../../src/engine/ship.ts";
import { BOT_LEVELS, reviewOf } from "../../src/index.ts";
import { botGame } from "../support/bot-games.ts";
import { fire, started } from "../support/games.ts";

const distance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const has = (cells, cell) => cells.some((other) => distance(other, cell) === 0);
const touches = (a, b) => Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const lossOf = ({ better, chance }) => (better?.chance ?? chance) - chance;
const isNearlyBest = (shot) => lossOf(shot) <= 0.08 && shot.chance >= 0.8 * (shot.better ?? shot).chance;

/** The board before a shot's move, worked out the slow way from the game alone. */
function truthBefore({ settings, players, shots }, { target, turnNumber }) {
  const earlier = shots.filter((shot) => shot.target === target && shot.turnNumber < turnNumber);
  const move = shots.filter((shot) => shot.turnNumber === turnNumber);
  const ships = players.find(({ id }) => id === target).ships.map(cellsOf);
  const afloat = ships.filter((ship) => !ship.every((cell) => has(earlier, cell)));
  const hits = earlier.filter(({ result }) => result !== "miss");
  const closed = earlier.filter((shot) => !has(afloat.flat(), shot));
  const isBeside = (ship, cell) => hits.some((hit) => has(ship, hit) && distance(hit, cell) === 1);
  const isBesideWound = (cell) => afloat.some((ship) => isBeside(ship, cell));
  const wouldTouch = (cell) =>
    settings.noTouching &&
    !has(hits, cell) &&
    hits.some((hit) => touches(hit, cell) && (distance(hit, cell) === 2 || has(closed, hit)));
  const isFree = ({ x, y }) =>
    x >= 0 &&
    y >= 0 &&
    x < settings.width &&
    y < settings.height &&
    !has(closed, { x, y }) &&
    !wouldTouch({ x, y });
  const linesThrough = ({ x, y }, length) =>
    Array.from({ length }, (_, back) => [
      cellsOf({ x: x - back, y, length, direction: "E" }),
      ...(length > 1 ? [cellsOf({ x, y: y - back, length, direction: "N" })] : []),
    ]).flat();
  return {
    isMissile: move[0].weapon === "missile",
    isWounded: hits.some((hit) => has(afloat.flat(), hit)),
    isBesideWound,
    wouldTouch,
    leftAlone: (better) =>
      afloat.some(
        (ship) => isBeside(ship, better) && !move.some((cell) => has(ship, cell) || isBeside(ship, cell)),
      ),
    continuesLine: (cell) =>
      hits.some(
        (hit) => distance(hit, cell) === 1 && has(hits, { x: 2 * hit.x - cell.x, y: 2 * hit.y - cell.y }),
      ),
    isInReach: (cell) =>
      afloat
        .flatMap(({ length }) => linesThrough(cell, length))
        .some(
          (line) =>
            line.every((part) => distance(part, cell) === 0 || isFree(part)) &&
            line.some((part) => has(hits, part)),
        ),
    room: (cell) =>
      afloat.flatMap(({ length }) => linesThrough(cell, length)).filter((line) => line.every(isFree)).length,
  };
}

/** What each phrase claims of a shot. */
const CLAIMS = {
  "went where a ship would have touched another": (truth, shot) =>
    truth.wouldTouch(shot) && shot.result === "miss",
  "went into a gap too small for any ship afloat": (truth, shot) =>
    truth.room(shot) === 0 && shot.result === "miss",
  "left a wounded ship alone": (truth, shot) => truth.leftAlone(shot.better) && !truth.isBesideWound(shot),
  "passed over a cell beside a wounded ship": (truth, shot) =>
    truth.isBesideWound(shot.better) && !truth.isBesideWound(shot),
  "did not continue a line of hits": (truth, shot) =>
    truth.continuesLine(shot.better) && !truth.continuesLine(shot),
  "went where the ships afloat had less room": (truth, shot) => truth.room(shot) < truth.room(shot.better),
  "passed over a cell that a wounded ship could reach": (truth, shot) =>
    truth.isInReach(shot.better) && !truth.isInReach(shot),
};

const phraseOf = (shot) =>
  /^It (?!hit)(.*?)\./.exec(explainPoorShot({ ...shot, explanation: undefined }))?.[1];

/** Each sentence of praise or blame, with the check of its figures against the player's shots. */
const SENTENCES = [
  [
    /^(At least )?(\d+) of (\d+) (shot|missile)s? had the best chance on offer, or nearly\.$/,
    (shots, [bound, good, all, noun]) => {
      const missiles = shots.filter(({ truth }) => truth.isMissile);
      expect(Number(all)).toBe((noun === "shot" ? shots : missiles).length);
      expect(Number(good))[bound ? "toBeLessThanOrEqual" : "toBe"](missiles.filter(isNearlyBest).length);
    },
  ],
  [
    /^A wounded ship was followed up on (\d+) of (\d+) turns?\.$/,
    (shots, figures) => {
      const turns = (holds) => new Set(shots.filter(holds).map(({ turnNumber }) => turnNumber)).size;
      const expected = [
        turns((shot) => shot.truth.isBesideWound(shot)),
        turns(({ truth }) => truth.isWounded),
      ];
      expect(figures.map(Number)).toEqual(expected);
    },
  ],
  [
    /^The biggest loss came from (\d+) shots? that (.*)\.$/,
    (shots, [count, phrase]) => {
      const those = (words) => shots.filter((shot) => !isNearlyBest(shot) && phraseOf(shot) === words);
      const lossBy = (words) => sum(those(words).map(lossOf));
      expect(those(phrase)).toHaveLength(Number(count));
      expect(lossBy(phrase)).toBe(Math.max(...[...Object.keys(CLAIMS), undefined].map(lossBy)));
    },
  ],
];

const games = fc
  .tuple(
    fc.record({
      width: fc.integer({ min: 5, max: 7 }),
      height: fc.integer({ min: 5, max: 6 }),
      fleet: fc.constantFrom([3, 2], [4, 3], [3, 2, 1], [3]),
      salvo: fc.boolean(),
      extraShot: fc.boolean(),
      noTouching: fc.boolean(),
      nameHits: fc.boolean(),
      weapons: fc.constantFrom([], ["cross"]),
    }),
    fc.array(fc.constantFrom(...BOT_LEVELS), { minLength: 2, maxLength: 3 }),
    fc.nat(),
  )
  .map(([choice, levels, seed]) => botGame(choice, levels, seed));

/** The line on luck must give each player who fired the grade of their own card. */
function checkLuck(view, reviews) {
  const shooters = view.players.filter(({ id }) => view.shots.some(({ by }) => by === id));
  const line = compareLuck(view, reviews);
  if (shooters.length < 2) return expect(line).toBe("");
  const order = ["very unlucky", "unlucky", "about even", "lucky", "very lucky"];
  const gradeOf = (id) =>
    describeLuck(reviews.get(id)).split(":")[0].replace("Even", "About even").toLowerCase();
  const told = line.split(/\. ?/).flatMap((sentence) => {
    const { names, grade } =
      (
        /^Luck was (?<grade>about even) for (?<names>.*)$/.exec(sentence) ??
        /^(?<names>.*) (?:was|were) (?<grade>.*lucky)$/.exec(sentence)
      )?.groups ?? {};
    return names?.split(/, | and /).map((name) => `${name}: ${grade}`) ?? [];
  });
  expect(told.sort()).toEqual(shooters.map(({ id, name }) => `${name}: ${gradeOf(id)}`).sort());
  const ranks = shooters.map(({ id }) => order.indexOf(gradeOf(id)));
  const winner = shooters.findIndex(({ id }) => id === view.winner);
  const isUpset = ranks[winner] === Math.min(...ranks) && ranks[winner] < Math.max(...ranks);
  expect(/Even so, (.*) won\.$/.exec(line)?.[1]).toBe(isUpset ? shooters[winner].name : undefined);
}

test("every sentence is true of the game, under any rules", () => {
  const seen = new Set();
  fc.assert(
    fc.property(games, (view) => {
      const reviews = new Map(view.players.map(({ id }) => [id, reviewOf(view, id)]));
      checkLuck(view, reviews);
      for (const review of reviews.values()) {
        const shots = review.shots.map((shot) => ({ ...shot, truth: truthBefore(view, shot) }));
        for (const shot of shots.filter(({ better }) => better)) {
          const phrase = phraseOf(shot);
          expect(explainPoorShot(shot).includes("It hit")).toBe(shot.result !== "miss");
          if (!phrase) continue;
          expect(CLAIMS[phrase](shot.truth, shot), phrase).toBe(true);
          seen.add(phrase);
        }
        const findings = findingsOf(view, review).filter(
          ({ label }) => label !== "Skill" && label !== "Luck",
        );
        for (const sentence of findings.flatMap(({ sentences }) => sentences)) {
          const [pattern, check] = SENTENCES.find(([form]) => form.test(sentence));
          check(shots, pattern.exec(sentence).slice(1));
          seen.add(pattern);
        }
      }
    }),
    // Each run plays and reviews a whole game.
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) },
  );
  expect(seen.size).toBe(Object.keys(CLAIMS).length + SENTENCES.length);
});

/** Ada's review, after both have played these moves at the small fleet. */
function after(moves, choice) {
  const game = started(choice);
  for (const cells of moves) for (const _ of ["p1", "p2"]) fire(game, cells);
  game.execute({ type: "resign", player: "p2" });
  return { view: game.view(), review: reviewOf(game.view(), "p1") };
}

test.each([
  ["touching", ["A8", "B8", "C7"], { noTouching: true }],
  ["no_room", ["I1", "J2", "J1"], {}],
  ["wound_left", ["B10", "F5"], {}],
  [
    "strayed",
    [
      ["B10", "E5"],
      ["J1", "B9"],
    ],
    { salvo: true },
  ],
  ["line_left", ["A10", "B10", "B9"], {}],
  ["less_room", ["J1"], {}],
])("%s is the reason after %j", (reason, moves, choice) => {
  expect(after(moves, choice).review.shots.findLast(({ better }) => better).reason).toBe(reason);
});

test("a lucky hit among the worst shots says why it is there", () => {
  const [worst] = worstShots(after(["B10", "A8"]).review);
  expect(explainPoorShot(worst)).toBe(
    "It left a wounded ship alone. It hit, but needed more luck than the other cell.",
  );
});

test("on a board too vast for chances, blind shots earn no praise", () => {
  const { view, review } = after([{ x: 50, y: 50 }], { width: 3000, height: 3000 });
  expect(findingsOf(view, review).map(({ label }) => label)).toEqual(["Skill", "Luck"]);
});

test("a salvo's shot is faulted for a cell further along a wounded ship", () => {
  const { review } = after(
    [
      ["A10", "A9"],
      ["B10", "F5"],
    ],
    { salvo: true },
  );
  expect(review.shots.at(-1)).toMatchObject({ better: { x: 2, y: 0 }, reason: "out_of_reach" });
});

test("nothing is called costly for an excellent aim or a slight loss, and no reason is made up", () => {
  const { view, review } = after(["B10", "F5"]);
  const labelsOf = (...args) => findingsOf(...args).map(({ label }) => label);
  const unexplained = review.shots.map((shot) => ({ ...shot, reason: undefined, explanation: undefined }));
  const slight = after(["J1"]);
  expect(labelsOf(view, review)).toContain("Costly");
  expect([
    ...labelsOf(view, { ...review, skill: 0.97 }),
    ...labelsOf(view, { ...review, shots: unexplained }),
    ...labelsOf(slight.view, slight.review),
  ]).not.toContain("Costly");
  expect(explainPoorShot(unexplained[1])).toBe("");
});
