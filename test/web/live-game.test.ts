import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LiveGame } from "../../src/web/game/live-game.ts";
import { started } from "../support/games.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function watching(view) {
  const remote = { view: vi.fn(async () => view), serverTime: Date.now };
  const onChange = vi.fn();
  const game = new LiveGame(remote, onChange);
  game.resume();
  return { game, remote, onChange };
}

test("an hour of waiting for an opponent costs about two requests a minute", async () => {
  const { remote } = watching(started().view("p2"));
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(remote.view.mock.calls.length).toBeGreaterThan(120);
  expect(remote.view.mock.calls.length).toBeLessThan(140);
});

test("on your turn against a bot, nothing is asked", async () => {
  const view = started().view("p1");
  const { remote } = watching({
    ...view,
    players: view.players.with(1, { ...view.players[1], bot: "expert" }),
  });
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(remote.view).toHaveBeenCalledOnce();
});

test("a deadline is looked at as it passes, however long the pauses have grown", async () => {
  const { remote } = watching({
    ...started().view("p2"),
    deadline: new Date(Date.now() + 300_000).toISOString(),
  });
  await vi.advanceTimersByTimeAsync(299_999);
  remote.view.mockClear();
  await vi.advanceTimersByTimeAsync(1000);
  expect(remote.view).toHaveBeenCalledOnce();
});

test("a slow poll does not undo a move that overtook it", async () => {
  const { game, onChange } = watching({ status: "over", id: "stale" });
  await game.act(Promise.resolve({ status: "over", id: "fresh" }));
  await vi.advanceTimersByTimeAsync(1000);
  expect(onChange.mock.calls).toEqual([[{ view: { status: "over", id: "fresh" } }]]);
});
