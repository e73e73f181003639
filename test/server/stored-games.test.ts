// Users have games in every format here. A fixture is never edited: a new format gets a new one.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMAT } from "../../src/server/games/game-record.ts";
import { GameService } from "../../src/server/games/game-service.ts";
import { MemoryStore } from "../support/memory-store.ts";

const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);
const fixture = (name) => readFileSync(`test/fixtures/games/${name}.json`, "utf8");

async function open(text, now) {
  const store = new MemoryStore();
  await store.write(`${JSON.parse(text).id}.json`, text, { replaces: null });
  return new GameService(store, { now: () => now });
}

test.each(FORMATS)("a game in format %i opens whole, remembers its keys, and plays on", async (format) => {
  const { token, now, lastMove, view } = JSON.parse(fixture(`format-${format}.expected`));
  const service = await open(fixture(`format-${format}`), now);
  const seat = { id: view.id, token };
  expect(await service.view(seat.id, token)).toMatchObject(view);
  expect(await service.view(seat.id)).not.toHaveProperty("locked");
  expect(await service.fire(seat, lastMove.move, lastMove.key)).toMatchObject(view);
  expect((await service.resign(seat)).status).toBe("over");
});

test("a game from a later release is not misread", async () => {
  const record = { ...JSON.parse(fixture("format-1")), format: FORMAT + 1 };
  await expect((await open(JSON.stringify(record), 0)).view(record.id)).rejects.toMatchObject({
    reason: expect.stringContaining(`format ${FORMAT + 1}`),
  });
});

async function openWhole(name) {
  const { tokens, views } = JSON.parse(fixture(`${name}.expected`));
  const service = await open(fixture(name), 0);
  const seats = tokens.map((token) => ({ id: views[0].id, token }));
  expect(await Promise.all(seats.map(({ id, token }) => service.view(id, token)))).toMatchObject(views);
  return { service, seats, views };
}

const namesIn = ({ players }) => players.map(({ name }) => name);

test("a lobby in format 1 opens whole, can be mended, and starts", async () => {
  const { service, seats, views } = await openWhole("format-1-lobby");
  const [host, guest] = seats;
  await service.rename(guest, "p3", "Bob");
  await service.remove(host, "p2");
  expect((await service.join(host.id, { name: "Cy" })).game.you).toBe("p4");
  await service.start(host);
  const view = await service.fire(host, { cells: ["A1"] });
  expect([namesIn(view), view.turn]).toEqual([["Ada", "Bob", "Cy"], "p3"]);
  expect(view.players[0].ships).toEqual(views[0].players[0].ships);
});

test("a locked lobby in format 3 opens whole, and stays locked", async () => {
  const { service, seats } = await openWhole("format-3-locked");
  await expect(service.join(seats[0].id, { name: "Cy" })).rejects.toMatchObject({ code: "game_locked" });
});

test.each([
  ["format-1-over", ["Hunter bot", "Bo", "Ada"]],
  ["format-2-over", ["Bo", "Ada L"]],
])("the finished game %s opens whole, and leads to a rematch", async (name, order) => {
  const { service, seats } = await openWhole(name);
  await service.rematch(seats[0]);
  const { token, game } = await service.rematch(seats[1]);
  expect(namesIn(game)).toEqual(order);
  expect((await service.view(seats[0].id)).rematch.id).toBe(game.id);
  expect((await service.start({ id: game.id, token })).status).toBe("playing");
});

test("format 2 is frozen with every kind of event and field that it added", () => {
  const words = [
    "renamed",
    "left",
    "hostClaimed",
    "hostStayed",
    "hostChanged",
    "rematchJoined",
    "order",
    "draft",
  ];
  expect(words.filter((word) => !fixture("format-2-over").includes(`"${word}"`))).toEqual([]);
});

test("format 4 is frozen with the event and the fields that it added", () => {
  expect(fixture("format-4")).toMatch(/"replacements".*"ratingSet".*"assigned"/);
});

test.each([
  ["format-4-over", /"replacedTokens".*"endedAt".*"withdrawn"/],
  ["format-4-rematch", /"rematchOf".*"by"/],
])("%s opens whole, and still tells why a seat ended", async (name, fields) => {
  const { service, views } = await openWhole(name);
  const { deadToken, reason } = JSON.parse(fixture(`${name}.expected`));
  expect(fixture(name)).toMatch(fields);
  await expect(service.view(views[0].id, deadToken)).rejects.toMatchObject({ code: "wrong_token", reason });
});

test.each(["format-1-over", "format-2-over"])("%s is given no time for its end", async (name) => {
  const { service, seats } = await openWhole(name);
  await service.rematch(seats[0]);
  expect(await service.view(seats[0].id)).not.toHaveProperty("endedAt");
});

test("a seat that was freed in an earlier format is given no reason", async () => {
  const { deadToken } = JSON.parse(fixture("format-4-rematch.expected"));
  const { rematchOf, events, ...record } = JSON.parse(fixture("format-4-rematch"));
  const old = { ...record, format: 3, events: events.map(({ by, ...event }) => event) };
  await expect((await open(JSON.stringify(old), 0)).view(old.id, deadToken)).rejects.toMatchObject({
    reason: undefined,
    message: "You no longer have a seat in this game. Join again to play.",
  });
});

test("a club's game in format 3 keeps its verdict: one who had not moved had not turned up", async () => {
  const { token, now, view } = JSON.parse(fixture("format-3.expected"));
  const service = await open(fixture("format-3"), now);
  expect((await service.resign({ id: view.id, token })).club.rating).toBe("no_show");
});

test("format 3 is frozen with the events and the field that it added", () => {
  expect(fixture("format-3-locked")).toContain('"openChanged"');
  expect(fixture("format-3")).toMatch(/"membership".*"placingBegan"/);
});
