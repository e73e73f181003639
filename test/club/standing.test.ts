import { expect, test } from "vitest";
import { drawClub } from "../../src/cli/club/show.ts";
import { isAway } from "../../src/club/standing.ts";

const SEEN = Date.UTC(2020, 0, 1);
const member = (id, more) => ({
  ...{ id, name: id, bot: "program", rating: null, interval: null, games: 0, wins: 0, forfeits: 0 },
  ...{ waiting: false, version: 1, seenAt: new Date(SEEN).toISOString(), ...more },
});
const clubOf = (standings, playing = []) => ({
  name: "Club",
  open: true,
  gamesPerPair: 2,
  standings,
  playing,
});

test("the command prints the places that the server gives", () => {
  const club = clubOf([1, 2, 2, 4, null].map((place, at) => member(`m${at}`, { place, rating: 1500 })));
  expect(drawClub(club).flatMap((line) => line.match(/^ *(\d) +m\d/)?.[1] ?? [])).toEqual([
    "1",
    "2",
    "2",
    "4",
  ]);
});

test("only a program that has not asked for a minute, and is neither waiting nor playing, is away", () => {
  const others = [member("a", { waiting: true }), member("b"), member("c", { bot: null })];
  const club = clubOf([member("gone"), ...others], [{ members: ["b", "z"] }]);
  const awayAfter = (ms) =>
    club.standings.filter((each) => isAway(club, each, SEEN + ms)).map(({ id }) => id);
  expect([awayAfter(59_999), awayAfter(60_000)]).toEqual([[], ["gone"]]);
  expect(drawClub(club).join("\n")).toMatch(/gone .* away/);
});
