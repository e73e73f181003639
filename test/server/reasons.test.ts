// The server says why a seat, a game or an offer ended, so that no screen has to guess.
import { expect, test } from "vitest";
import { describeEnding, describeResignation, newsBetween } from "../../src/game/narrator.ts";
import { GameService } from "../../src/server/games/game-service.ts";
import { testApp } from "../support/api.ts";
import { begin, testClub } from "../support/clubs.ts";
import { MemoryStore } from "../support/memory-store.ts";
import { finish, table } from "./table.ts";

test.each([
  ["guest", "left", "You have left this game.", "Bo left."],
  ["host", "removed", "The host has removed you from this game.", "Bo was removed."],
])("a seat that the %s frees ends as %s", async (actor, reason, words, news) => {
  const seats = await table(testApp());
  const look = async () => (await seats.nobody("GET")).game;
  const before = await look();
  await seats[actor]("DELETE", "/players/p2");
  expect(newsBetween(before, await look())).toEqual([news]);
  expect(await seats.guest("GET")).toEqual({
    status: 401,
    error: { code: "wrong_token", reason, message: `${words} Join again to play.` },
  });
});

test("a token that never had a seat is given no reason", async () => {
  const { call, id } = await table(testApp());
  const { error } = await call("GET", `/games/${id}`, "made-up");
  expect([error.code, error.reason]).toEqual(["wrong_token", undefined]);
});

test("a game tells when it ended, however much later it is asked or written", async () => {
  const api = testApp();
  const seats = await table(api);
  expect((await seats.host("GET")).game).not.toHaveProperty("endedAt");
  api.clock.time += 60_000;
  await finish(seats);
  api.clock.time += 60_000;
  await seats.host("POST", "/rematch");
  expect((await seats.nobody("GET")).game.endedAt).toBe("2026-12-25T10:01:00.000Z");
});

/** Ada has offered Bo a rematch. `news` gives what Bo's terminal would say since it was last called. */
async function offered() {
  const api = testApp();
  const seats = await table(api, { bots: ["random"] });
  await finish(seats);
  const look = async () => (await seats.guest("GET")).game;
  let known = await look();
  async function news() {
    const before = known;
    known = await look();
    return newsBetween(before, known);
  }
  const offer = await seats.host("POST", "/rematch");
  expect(await news()).toEqual(["Ada wants a rematch."]);
  return { ...api, ...seats, offer, news, rematch: async () => (await look()).rematch };
}

test("an offer that is left says so once, and can be made again", async () => {
  const { host, offer, news, rematch } = await offered();
  await offer.seat("DELETE", `/players/${offer.game.you}`);
  expect(await rematch()).toMatchObject({ status: "left", players: ["p1"], seated: [] });
  expect([await news(), await news()]).toEqual([["Ada offered a rematch, but everyone has left it."], []]);
  await host("POST", "/rematch");
  expect(await rematch()).toMatchObject({ status: "open", seated: ["p1"] });
  expect(await news()).toEqual(["Ada wants a rematch."]);
});

test("an offer that starts without a player says so", async () => {
  const { offer, news, rematch } = await offered();
  await offer.seat("POST", "/start");
  expect(await rematch()).toMatchObject({ status: "started", seated: ["p1"] });
  expect(await news()).toEqual(["The rematch has started without you."]);
  await offer.seat("POST", "/resign");
  expect(await news()).toEqual(["The rematch was played without you."]);
});

test("an offer that has expired says so, and of a damaged one nothing is claimed", async () => {
  const { store, offer, news, rematch } = await offered();
  const key = `${offer.game.id}.json`;
  await store.remove(key);
  expect(await news()).toEqual(["Ada offered a rematch, but it has expired."]);
  await store.write(key, "{", { replaces: null });
  expect(await rematch()).toEqual({ id: offer.game.id, players: ["p1"] });
});

test("a seat in a rematch is known under a new name, and a newcomer under an old name is not taken for it", async () => {
  const { call, offer, rematch } = await offered();
  await offer.seat("PATCH", `/players/${offer.game.you}`, { name: "Countess" });
  await call("POST", `/games/${offer.game.id}/players`, undefined, { name: "Bo" });
  expect((await rematch()).seated).toEqual(["p1"]);
});

test("a finished game's watchers hear of the changes in its rematch that they can see, and of no others", async () => {
  const saved = [];
  const service = new GameService(new MemoryStore(), { afterSave: (id) => void saved.push(id) });
  const { token, game } = await service.create({ name: "Ada" }, ["random"], {});
  const seat = { id: game.id, token };
  await service.start(seat);
  await service.resign(seat);
  const reply = await service.rematch(seat);
  const next = { id: reply.game.id, token: reply.token };
  const heard = [];
  for (const act of [
    () => service.place(next, "random"),
    () => service.start(next),
    () => service.fire(next, { cells: ["A1"] }),
    () => service.resign(next),
  ]) {
    saved.length = 0;
    await act();
    heard.push(saved.includes(game.id));
  }
  expect(heard).toEqual([false, true, false, true]);
});

test("a club member's old seat is told that a newer token has taken it", async () => {
  const { organiser, askWith, join } = await testClub();
  const ada = await join("Ada");
  const [oldSeat] = await begin(ada, await join("Bo"));
  await askWith((await organiser("POST", `/members/${ada.id}/token`)).token)();
  expect((await oldSeat.send("GET")).error).toMatchObject({ code: "wrong_token", reason: "replaced" });
});

test.each([
  ["removed", "organiser", "DELETE", "", "Bo was removed from the club.", "You were removed from the club."],
  ["left", "member", "DELETE", "", "Bo left the club.", "You left the club."],
  ["afresh", "organiser", "POST", "/fresh", "Bo started afresh.", "You started afresh."],
])(
  "a member who is withdrawn as %s is not said to resign",
  async (withdrawn, actor, method, path, ...words) => {
    const { organiser, join } = await testClub();
    const [ada, bo] = [await join("Ada"), await join("Bo")];
    const seats = await begin(ada, bo);
    await { organiser, member: bo.send }[actor](method, `/members/${bo.id}${path}`);
    const views = await Promise.all(seats.map(async ({ send }) => (await send("GET")).game));
    const player = views[0].players.find(({ name }) => name === "Bo");
    expect(player.withdrawn).toBe(withdrawn);
    expect(describeResignation(player)).not.toBe("Resigned");
    expect(views.map(describeEnding)).toEqual(words);
  },
);
