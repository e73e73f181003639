import { vi } from "vitest";
import { BattleshipClient } from "../../src/client/client.ts";
import { Random } from "../../src/engine/random.ts";
import { createApp } from "../../src/server/app.ts";
import { createServices } from "../../src/server/services.ts";
import { MemoryStore } from "./memory-store.ts";

/** The API over a store in memory, with a clock that moves only when told to. */
export function testApp({ msPerLook = 0, ...options } = {}) {
  const store = new MemoryStore();
  const clock = { time: Date.parse("2026-12-25T10:00:00Z") };
  const now = () => {
    clock.time += msPerLook;
    return clock.time;
  };
  const onFault = vi.fn();
  const app = createApp({
    ...createServices(store, { random: Random.seeded("api"), now, onDamagedGame: onFault }),
    onFault,
    ...options,
  });
  const fetch = vi.fn(async (url, init) => app.request(url, init));
  return { app, store, clock, onFault, fetch, client: new BattleshipClient("http://localhost/", { fetch }) };
}
