import { expect, onTestFinished, test, vi } from "vitest";
import { GameService } from "../../../src/server/games/game-service.ts";
import { GatewayWatchers, PUSH_PATIENCE_MS } from "../../../src/server/push/gateway-watchers.ts";
import { WATCHERS_PER_GAME } from "../../../src/server/push/watching.ts";
import { MemoryStore } from "../../support/memory-store.ts";

const TOO_MANY = Array.from({ length: WATCHERS_PER_GAME + 3 }, (_, index) => `c${index}`);

async function lobby() {
  const store = new MemoryStore();
  const clock = { time: 0 };
  const post = vi.fn(async () => "sent");
  const watchers = new GatewayWatchers(store, post, () => clock.time);
  const { id } = (await new GameService(store).create({ name: "Ada" }, [], {})).game;
  const watch = async (connection) => {
    await watchers.connect(connection, id);
    await watchers.receive(connection, "hello");
  };
  /** Those whom a push goes to. */
  const told = async () => {
    post.mockClear();
    await watchers.notify(id);
    return post.mock.calls.map(([connection]) => connection);
  };
  return { store, clock, post, watchers, id, watch, told };
}

test("a connection is posted to from its first hello until it closes", async () => {
  const { watchers, id, post, told } = await lobby();
  expect(await watchers.connect("a", id)).toBe(200);
  await watchers.receive("a", "anything else");
  await watchers.receive("stranger", "hello");
  expect(await told()).toEqual([]);
  await watchers.receive("a", "hello");
  await watchers.receive("a", "hello");
  expect(post.mock.calls.join(" ")).toBe("a,changed a,pong");
  expect(await told()).toEqual(["a"]);
  await watchers.disconnect("a");
  expect(await told()).toEqual([]);
});

test("watching leaves the game's record alone; a push costs one read, and a keep-alive no write", async () => {
  const { store, watchers, id, watch } = await lobby();
  const before = store.texts;
  await watch("a");
  expect(store.texts).toMatchObject(before);
  const { reads, writes } = store;
  await watchers.notify(id);
  expect(store.reads).toBe(reads + 1);
  await watchers.receive("a", "hello");
  expect(store.writes).toBe(writes);
});

test.each(["", "0".repeat(32), "watchers/games/x"])("the unknown game %j is refused", async (id) => {
  expect(await (await lobby()).watchers.connect("a", id)).toBe(404);
});

test("watchers who race are all listed up to the bound, and stale ones make room", async () => {
  const { watchers, id, clock, post, watch, told } = await lobby();
  await Promise.all(TOO_MANY.map(watch));
  const answered = post.mock.calls.map(([connection]) => connection);
  expect(answered).toHaveLength(WATCHERS_PER_GAME);
  expect((await told()).sort()).toEqual(answered.sort());
  expect(await watchers.connect("late", id)).toBe(429);
  clock.time += 2 * 60 * 60_000;
  await watch("late");
  expect(await told()).toEqual(["late"]);
});

test("a gone connection is dropped, one that fails is kept, and neither holds up the rest", async () => {
  const { watchers, id, post, watch, told } = await lobby();
  for (const connection of ["failing", "gone", "well"]) await watch(connection);
  post.mockRejectedValueOnce(new Error("Throttled")).mockResolvedValueOnce("gone");
  await expect(watchers.notify(id)).rejects.toThrow("Throttled");
  expect(post).toHaveBeenLastCalledWith("well", "changed");
  expect(await told()).toEqual(["failing", "well"]);
});

test.each(["{", "null", '[{"connection":1}]'])("the next hello mends the damaged list %s", async (text) => {
  const { store, watchers, id, post, watch, told } = await lobby();
  await watch("a");
  store.objects.get(`watchers/games/${id}.json`).text = text;
  post.mockClear();
  await watchers.receive("a", "hello");
  expect(post.mock.calls).toEqual([["a", "changed"]]);
  expect(await told()).toEqual(["a"]);
});

test("a first hello whose write seems to fail is still told to look", async () => {
  const { store, post, watch } = await lobby();
  const write = store.write.bind(store);
  store.write = (...request) => write(...request).then(() => false);
  await watch("a");
  expect(post.mock.calls).toEqual([["a", "changed"]]);
});

test.each(["the gateway", "the store"])("a push gives up when %s hangs", async (culprit) => {
  const { store, watchers, id, post, watch } = await lobby();
  await watch("a");
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  (culprit === "the store" ? vi.spyOn(store, "read") : post).mockReturnValue(new Promise(() => {}));
  const push = watchers.notify(id).catch(String);
  await vi.advanceTimersByTimeAsync(PUSH_PATIENCE_MS);
  expect(await push).toBe("Error: The push took more than 300 ms");
});

test("a turn goes only to a watcher who asked for turns", async () => {
  const { store, watchers, id, post, watch } = await lobby();
  await watch("plain");
  await watchers.connect("asking", id, true);
  await watchers.receive("asking", "hello");
  const before = await new GameService(store).view(id);
  const after = { ...before, turnNumber: before.turnNumber + 1 };
  post.mockClear();
  await watchers.notify(id, { before, after });
  expect(post.mock.calls).toEqual([
    ["plain", "changed"],
    ["asking", JSON.stringify({ after: 0, game: after })],
  ]);
});
