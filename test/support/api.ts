import { vi } from "vitest";
import { createApp } from "../../src/api/app.ts";
import { BattleshipClient } from "../../src/api/client.ts";
import { Random } from "../../src/engine/random.ts";
import { Matches } from "../../src/services/matches.ts";
import { MemoryStore } from "./memory-store.ts";

/** The API over a store in memory, with a clock that moves only when told to. */
export function testApp({ msPerLook = 0 } = {}) {
  const store = new MemoryStore();
  const clock = { time: Date.parse("2026-12-25T10:00:00Z") };
  const now = () => {
    clock.time += msPerLook;
    return clock.time;
  };
  const onFault = vi.fn();
  const app = createApp({ matches: new Matches(store, { random: Random.seeded("api"), now }), onFault });
  const fetch = vi.fn(async (url, init) => app.request(url, init));
  return { app, store, clock, onFault, fetch, client: new BattleshipClient("http://localhost/", { fetch }) };
}
