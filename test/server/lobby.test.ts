import { expect, test, vi } from "vitest";
import { testApp } from "../support/api.ts";
import { SMALL_FLEET } from "../support/games.ts";
import { finish, namesIn, table } from "./table.ts";

const codeOf = ({ status, error }) => `${status} ${error?.code}`;

async function atATable(settings) {
  const api = testApp();
  return { ...api, ...(await table(api, settings)) };
}

test("a join under one key gives one seat, until that seat is freed", async () => {
  const { host, nobody } = await atATable();
  const join = (name = "Cy") => nobody("POST", "/players", { name }, "a-key-that-is-long-enough");
  const [first, again] = [await join(), await join()];
  expect([again.status, again.token, again.game.you]).toEqual([201, first.token, "p3"]);
  expect(codeOf(await join("Di"))).toBe("422 idempotency_key_reused");

  await host("DELETE", "/players/p3");
  const back = await join();
  expect((await back.seat("GET")).game.you).toBe("p4");
  for (const request of [["GET"], ["PUT", "/fleet", { random: true }], ["DELETE", "/players/p4"]])
    expect(codeOf(await first.seat(...request))).toBe("401 wrong_token");
});

test("players rename only themselves", async () => {
  const { host, guest, nobody } = await atATable();
  expect(namesIn(await guest("PATCH", "/players/p2", { name: "Bob" }))).toEqual(["Ada", "Bob"]);
  expect(codeOf(await host("PATCH", "/players/p2", { name: "X" }))).toBe("403 not_your_seat");
  expect(codeOf(await nobody("PATCH", "/players/p2", { name: "X" }))).toBe("401 no_token");
  expect(codeOf(await guest("PATCH", "/players/p2", { name: "\u200b" }))).toBe("400 bad_name");
});

test("the next person hosts when the host leaves, and may remove a bot", async () => {
  const { host, guest } = await atATable({ bots: ["random"] });
  expect(codeOf(await guest("DELETE", "/players/p2"))).toBe("403 not_host");
  const left = await host("DELETE", "/players/p1");
  expect([left.game.you, namesIn(left)]).toEqual([null, ["Bo", "Random bot"]]);
  expect(codeOf(await guest("DELETE", "/players/p1"))).toBe("404 unknown_player");
  expect(namesIn(await guest("DELETE", "/players/p2"))).toEqual(["Bo"]);
});

test("a guest takes over from a host who has gone, but not from one who answers", async () => {
  const { host, guest, clock } = await atATable();
  await guest("POST", "/host");
  await host("POST", "/host");
  clock.time += 30_000;
  expect(codeOf(await guest("POST", "/start"))).toBe("403 not_host");
  expect((await guest("POST", "/host")).game.hostClaim.by).toBe("p2");
  clock.time += 30_000;
  expect((await guest("POST", "/start")).game.turn).toBe("p2");
});

test("a rematch has the same settings and bots, and the next player moves first", async () => {
  const game = await atATable({ bots: ["hunter"], salvo: true });
  const { host, guest, nobody } = game;
  expect(codeOf(await host("POST", "/rematch"))).toBe("409 not_over");
  await finish(game);
  expect(codeOf(await nobody("POST", "/rematch"))).toBe("401 no_token");

  const offer = await host("POST", "/rematch");
  const old = (await guest("GET")).game;
  expect(old.rematch).toEqual({ id: offer.game.id, players: ["p1"], status: "open", seated: ["p1"] });
  const answer = await guest("POST", "/rematch");
  expect([answer.game.id, answer.game.settings]).toEqual([offer.game.id, old.settings]);
  expect(namesIn(answer)).toEqual(["Hunter bot", "Bo", "Ada"]);
  expect((await host("POST", "/rematch")).token).toBe(offer.token);
  expect((await answer.seat("POST", "/start")).game.shots[0].by).toBe(answer.game.players[0].id);
});

test("a lock keeps a removed guest out, spares a repeated join, and passes to the next host", async () => {
  const { host, guest, nobody } = await atATable();
  const join = (name) => nobody("POST", "/players", { name }, `${name} has a key that is long enough`);
  const [cy] = [await join("Cy"), await join("Di")];
  expect(codeOf(await nobody("PATCH", "", { open: false }))).toBe("401 no_token");
  expect(codeOf(await guest("PATCH", "", { open: false }))).toBe("403 not_host");
  expect(codeOf(await host("PATCH", "", { open: "no" }))).toBe("400 bad_request");
  expect((await host("PATCH", "", { open: false })).game.locked).toBe(true);
  await host("DELETE", "/players/p4");
  expect(codeOf(await join("Di"))).toBe("409 game_locked");
  expect((await join("Cy")).token).toBe(cy.token);
  expect((await host("POST", "/players", { bot: "random" })).status).toBe(201);

  await host("DELETE", "/players/p1");
  expect(codeOf(await join("Di"))).toBe("409 game_locked");
  expect((await guest("PATCH", "", { open: true })).game.locked).toBeUndefined();
  expect(namesIn(await join("Di"))).toEqual(["Bo", "Cy", "Random bot", "Di"]);
});

test("the rematch of a locked game lets in its players once each, and nobody else", async () => {
  const game = await atATable();
  const { host, guest, call } = game;
  await host("PATCH", "", { open: false });
  await finish(game);
  const bo = await guest("POST", "/rematch");
  const stranger = await call("POST", `/games/${bo.game.id}/players`, undefined, { name: "Cy" });
  expect(codeOf(stranger)).toBe("409 game_locked");
  const ada = await host("POST", "/rematch");
  await bo.seat("DELETE", `/players/${ada.game.you}`);
  expect(codeOf(await host("POST", "/rematch"))).toBe("409 game_locked");
  await bo.seat("PATCH", "", { open: true });
  expect((await host("POST", "/rematch")).game).not.toHaveProperty("locked");
});

test("no reply shows another's draft or token, and no token is stored or works in another game", async () => {
  const game = await atATable();
  const { host, guest, nobody, store, call } = game;
  await guest("PUT", "/fleet", { ships: SMALL_FLEET, draft: true });
  const joined = await nobody("POST", "/players?after=0", { name: "Cy" }, "a-secret-key-of-full-length");
  const replies = [
    joined,
    await host("PATCH", "/players/p1", { name: "A" }),
    await joined.seat("POST", "/host"),
    await joined.seat("DELETE", "/players/p3"),
    await nobody("GET", "?after=1"),
    await host("DELETE", "/players/p2"),
  ];
  expect(replies.flatMap((reply) => reply.game.players.flatMap(({ ships }) => ships))).toEqual([]);

  await host("POST", "/players", { bot: "random" });
  await finish(game);
  expect(codeOf(await guest("POST", "/rematch"))).toBe("401 wrong_token");
  const next = await host("POST", "/rematch");
  expect(next.game.players.flatMap(({ ships }) => ships)).toEqual([]);
  expect(codeOf(await call("GET", `/games/${next.game.id}`, game.hostToken))).toBe("401 wrong_token");
  const known = JSON.stringify([store.texts, await nobody("GET")]);
  for (const secret of [joined.token, next.token, game.hostToken, "a-secret-key-of-full-length"])
    expect(known).not.toContain(secret);
});

test.each([
  ["PATCH", "/players/p2", { name: "Bob" }],
  ["DELETE", "/players/p2"],
  ["POST", "/host"],
  ["PUT", "/fleet", { random: true, draft: true }],
  ["POST", "/players", { name: "Cy" }],
])(
  "%s %s leaves no trace if its write fails, and acts once if only the answer is lost",
  async (...request) => {
    const { guest, store } = await atATable();
    const before = await guest("GET");
    const write = store.write.bind(store);
    const spy = vi.spyOn(store, "write").mockRejectedValueOnce(new Error("down"));
    expect((await guest(...request)).status).toBe(500);
    expect(await guest("GET")).toEqual(before);

    spy.mockClear().mockImplementation(async (...args) => (await write(...args)) && false);
    expect((await guest(...request)).error).toBeUndefined();
    expect(spy).toHaveBeenCalledTimes(1);
  },
);

test.each([1, 2, 3])("a rematch whose write %i fails is whole on the second try", async (failing) => {
  const game = await atATable({ bots: ["random"] });
  await finish(game);
  const { host, store } = game;
  const write = store.write.bind(store);
  let writes = 0;
  store.write = (...args) => (++writes === failing ? Promise.reject(new Error("down")) : write(...args));
  expect((await host("POST", "/rematch")).status).toBe(500);
  expect((await host("GET")).game.rematch).toBeUndefined();
  expect(namesIn(await host("POST", "/rematch"))).toEqual(["Random bot", "Ada"]);
  expect(store.objects.size).toBe(2);
});
