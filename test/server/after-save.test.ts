import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { GameService } from "../../src/server/games/game-service.ts";
import { MemoryStore } from "../support/memory-store.ts";

async function started(options = {}) {
  const [store, afterSave] = [new MemoryStore(), vi.fn()];
  const service = new GameService(store, { afterSave, ...options });
  const { token, game } = await service.create({ name: "Ada" }, ["random"], { secondsPerTurn: 10 });
  const seat = { id: game.id, token };
  await service.start(seat);
  return { store, afterSave, service, seat };
}

test("each write is told once, and a look, a refusal or a repeat not at all", async () => {
  const { afterSave, service, seat } = await started();
  await service.fire(seat, { cells: ["A1"] }, "key");
  await service.fire(seat, { cells: ["A1"] }, "key");
  await service.view(seat.id);
  await expect(service.start(seat)).rejects.toThrow("already started");
  expect(afterSave.mock.calls.map(([id]) => id)).toEqual([seat.id, seat.id, seat.id]);
});

test("a look that ends a turn is told", async () => {
  let time = 0;
  const { afterSave, service, seat } = await started({ now: () => time });
  time = 11_000;
  await service.view(seat.id);
  expect(afterSave).toHaveBeenCalledTimes(3);
});

test("the loser of a race is not told", async () => {
  const { afterSave, service, seat } = await started();
  await Promise.allSettled(["A1", "A2"].map((cell) => service.fire(seat, { cells: [cell] })));
  expect(afterSave).toHaveBeenCalledTimes(3);
});

test("a write that lands but reports a conflict is told", async () => {
  const { store, afterSave, service, seat } = await started();
  const write = store.write.bind(store);
  vi.spyOn(store, "write").mockImplementation(async (...args) => (await write(...args)) && false);
  await service.resign(seat);
  expect(afterSave).toHaveBeenCalledTimes(3);
});

test("the hook sees the saved game, and the reply waits for it", async () => {
  const { afterSave, service, seat } = await started();
  let seen: string | undefined;
  afterSave.mockImplementation(async (id) => {
    await sleep(5);
    seen = (await service.view(id)).status;
  });
  await service.resign(seat);
  expect(seen).toBe("over");
});

test("its failure is reported, and fails no request", async () => {
  const [error, onAfterSaveFault] = [new Error("down"), vi.fn()];
  const { service, seat } = await started({ afterSave: () => Promise.reject(error), onAfterSaveFault });
  expect((await service.resign(seat)).status).toBe("over");
  expect(onAfterSaveFault.mock.calls).toEqual([[error], [error], [error]]);
});
