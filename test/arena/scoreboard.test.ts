import { expect, test } from "vitest";
import { wilsonInterval } from "../../src/arena/statistics.ts";
import { roundRobin } from "../../src/arena/tournament/schedule.ts";
import { Scoreboard } from "../../src/arena/tournament/scoreboard.ts";
import { ratingsOf } from "../../src/club/ratings.ts";
import { Random } from "../../src/engine/random.ts";

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [1, 3, 0.0615, 0.7923],
])("%i of %i lies between %d and %d", (wins, games, low, high) => {
  expect(wilsonInterval(wins, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("a pair's result is noise exactly where its interval includes a half", () => {
  for (let wins = 0; wins <= 40; wins++) {
    const scoreboard = new Scoreboard([0, 1]);
    for (let game = 0; game < 40; game++) scoreboard.record(...(game < wins ? [0, 1] : [1, 0]), false);
    const [low, high] = scoreboard.scoreOf(0).interval;
    expect(scoreboard.isDuelNoise(0, 1)).toBe(low <= 0.5 && high >= 0.5);
  }
});

test("bots are rated as a club's members are, once they have played", () => {
  const scoreboard = new Scoreboard([0, 1, 2]);
  for (const winner of [2, 2, 0, 2]) scoreboard.record(winner, 2 - winner, false);
  const inClub = ratingsOf(["a", "c"], [{ members: ["a", "c"], wins: [1, 3] }]);
  expect([...scoreboard.ratings().values()]).toEqual([inClub.get("a"), undefined, inClub.get("c")]);
});

test("two equal bots among unequal ones are told apart about once in twenty tournaments", () => {
  const strengths = [1, 1, 0.3, 4];
  const random = Random.seeded(1);
  const fixtures = roundRobin([0, 1, 2, 3], 40);
  const alarms = Array.from({ length: 1000 }).filter(() => {
    const scoreboard = new Scoreboard([0, 1, 2, 3]);
    for (const { entries } of fixtures) {
      const [first, second] = entries.map((entry) => strengths[entry]);
      const firstWins = random.below(1000) < (1000 * first) / (first + second);
      scoreboard.record(...(firstWins ? entries : entries.toReversed()), false);
    }
    return !scoreboard.isGapNoise(0, 1);
  });
  expect(alarms.length).toBeGreaterThan(30);
  expect(alarms.length).toBeLessThan(70);
});

test("an entry that is left out takes its games with it", () => {
  const scoreboard = new Scoreboard([0, 1, 2]);
  scoreboard.record(0, 1, false);
  scoreboard.record(1, 2, false);
  scoreboard.record(2, 0, true);
  scoreboard.leaveOut(2);
  expect([scoreboard.games, scoreboard.ranking()]).toEqual([1, [0, 1]]);
  expect(scoreboard.scoreOf(0)).toMatchObject({ games: 1, wins: 1, forfeits: 0 });
});
