import { describe, expect, test, vi } from "vitest";
import { Matches } from "../../src/services/matches.ts";
import { losesAndDoublesNothing } from "../api/races.ts";
import { testApp } from "../support/api.ts";
import { duel } from "../support/games.ts";
import { MemoryStore } from "../support/memory-store.ts";

describe("in memory", () => losesAndDoublesNothing(() => testApp().client));

async function againstABot(store = new MemoryStore()) {
  const matches = new Matches(store);
  const { token, game } = await matches.create("Ada", ["random"], {});
  const seat = { id: game.id, token };
  await matches.start(seat);
  return { store, matches, seat };
}

test("a move with its bot's answer costs one read and one write, and a look no write", async () => {
  const { store, matches, seat } = await againstABot();
  store.reads = store.writes = 0;
  await matches.fire(seat, { cells: ["A1"] }, "key");
  expect(store).toMatchObject({ reads: 1, writes: 1 });
  await matches.view(seat.id);
  expect(store).toMatchObject({ reads: 2, writes: 1 });
});

test("a shot that loses a race does not land in the next turn", async () => {
  const { matches, seat } = await againstABot();
  const outcomes = await Promise.allSettled(
    ["A1", "A2"].map((cell) => matches.fire(seat, { cells: [cell] })),
  );
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual([undefined, "stale_turn"]);
});

test("a write that lands but reports a conflict is recognised as our own", async () => {
  const store = new MemoryStore();
  const write = store.write.bind(store);
  vi.spyOn(store, "write").mockImplementation(async (...args) => (await write(...args)) && false);
  const { matches, seat } = await againstABot(store);
  expect((await matches.fire(seat, { cells: ["A1"] })).shots).toHaveLength(2);
});

test("retries are bounded", async () => {
  const { store, matches, seat } = await againstABot();
  vi.spyOn(store, "write").mockResolvedValue(false);
  await expect(matches.resign(seat)).rejects.toMatchObject({ code: "busy" });
});

test("a key belongs to one seat and one move, for the whole game", async () => {
  const { host, guest } = await duel(testApp().client);
  await host.fire({ cells: ["A1"] }, "key");
  await guest.fire({ cells: ["B2"] }, "key");
  expect((await host.fire({ cells: ["A1"] }, "key")).shots).toHaveLength(2);
  await expect(host.fire({ cells: ["C3"] }, "key")).rejects.toMatchObject({
    status: 422,
    code: "idempotency_key_reused",
  });
  await expect(host.fire({ cells: ["C3"] }, "k".repeat(256))).rejects.toMatchObject({ status: 400 });
});
