import { expect, onTestFinished, test, vi } from "vitest";
import { BattleshipClient } from "../../src/index.ts";
import { createApp } from "../../src/server/app.ts";
import { GameService } from "../../src/server/games/game-service.ts";
import { MemoryStore } from "../support/memory-store.ts";
import { throttled } from "../support/throttles.ts";

const SERVER = "http://localhost";

test("100 programs that ask without a pause all get through, and no person is refused", async () => {
  const app = createApp({ service: new GameService(new MemoryStore()), onFault: console.error });
  const person = new BattleshipClient(SERVER, { fetch: async (url, init) => app.request(url, init) });
  const { id } = (await person.createGame({ name: "Ada" })).game;
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const body = await (await app.request(`/games/${id}`)).text();
  const fetch = throttled(() => ({ status: 200, headers: new Headers(), text: async () => body }));

  const client = new BattleshipClient(SERVER, { fetch, program: true });
  let answered = 0;
  for (let program = 0; program < 100; program++) {
    const look = () => client.game(id).view();
    void look()
      .then(look)
      .then(() => answered++);
  }
  const statuses = new Set();
  for (let tick = 0; tick < 300; tick++) {
    await vi.advanceTimersByTimeAsync(100);
    statuses.add((await fetch(`${SERVER}/`)).status);
  }
  expect([answered, ...statuses]).toEqual([100, 200]);
});

test("a throttled program's pauses stay short, and never settle on one length", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const times = [];
  const fetch = async () => {
    times.push(Date.now());
    return { status: 429, headers: new Headers(), text: async () => "" };
  };
  const failure = new BattleshipClient(SERVER, { fetch, program: true }).game("id").view().catch(String);
  await vi.advanceTimersByTimeAsync(46_000);
  expect(await failure).toContain("429");
  const latePauses = times.slice(11).map((time, index) => time - times[index + 10]);
  expect(Math.max(...latePauses)).toBeLessThan(1000);
  expect(new Set(latePauses).size).toBeGreaterThan(10);
});

test.each(["/programs", "/programs/", "/programs/health", "/programs/scenarios", "/programs/programs/games"])(
  "%s is no route, since the prefix is only for games and clubs",
  async (path) => {
    const app = createApp({ service: new GameService(new MemoryStore()), onFault: console.error });
    expect((await app.request(path)).status).toBe(404);
  },
);
