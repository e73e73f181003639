import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { BattleshipClient } from "../../src/index.ts";
import { fire, started } from "../support/games.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A watch of a server that is played by the test, with sockets that answer unless they are told not to. */
async function watching(settings = {}) {
  const rules = started();
  const server = { isAnswering: true, sockets: [], fire: (cell) => fire(rules, cell) };
  const fetch = vi.fn(async (url) => {
    const view = rules.view("p2");
    const shots = view.shots.slice(Number(new URL(url).searchParams.get("after")));
    return Response.json(
      { game: { ...view, shots, settings: { ...view.settings, ...settings } } },
      { headers: { "Battleship-Socket": "socket" } },
    );
  });
  const openSocket = (url) => {
    const socket = { url, close: vi.fn(), push: (data) => socket.onmessage?.({ data }) };
    socket.send = vi.fn(() => server.isAnswering && socket.push("pong"));
    server.sockets.push(socket);
    setTimeout(() => socket.onopen?.(), 1);
    return socket;
  };
  const ending = new AbortController();
  onTestFinished(() => ending.abort());
  const game = new BattleshipClient("https://localhost/stage", { fetch, openSocket }).game("id", "secret");
  const counts = [];
  void (async () => {
    for await (const { shots } of game.watch({ signal: ending.signal })) counts.push(shots.length);
  })();
  await vi.advanceTimersByTimeAsync(10);
  return { server, fetch, counts, ending, game };
}

test("an idle watcher makes about four requests a minute, and still sees a move at once", async () => {
  const { server, fetch, counts } = await watching();
  const [socket] = server.sockets;
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(fetch.mock.calls.length + socket.send.mock.calls.length).toBeLessThan(4.5 * 60);
  expect(socket.url).toBe("wss://localhost/stage/socket?game=id&turns=true");

  for (const cell of ["A1", "A2"]) {
    server.fire(cell);
    socket.push("changed");
    await vi.advanceTimersByTimeAsync(1);
  }
  expect(counts).toEqual([0, 1, 2]);
  expect(fetch.mock.lastCall[0]).toMatch(/\?after=1$/);
});

test("a socket that is closed is opened again, and what happened meanwhile is not missed", async () => {
  const { server, counts } = await watching();
  server.fire("A1");
  server.sockets[0].onclose();
  await vi.advanceTimersByTimeAsync(300);
  expect([server.sockets.length, counts]).toEqual([2, [0, 1]]);
});

test("a socket that has gone silent gives way to polling", async () => {
  const { server, counts } = await watching();
  server.isAnswering = false;
  await vi.advanceTimersByTimeAsync(260_000);
  server.fire("A1");
  await vi.advanceTimersByTimeAsync(3000);
  expect(counts).toEqual([0, 1]);
  expect(server.sockets[0].close).toHaveBeenCalled();
});

test.each([
  [null, 15_000],
  [20, 5000],
  [4, 1000],
])("with a dead socket and %s seconds a turn, a move shows within %i ms", async (secondsPerTurn, ms) => {
  const { server, counts } = await watching({ secondsPerTurn });
  server.isAnswering = false;
  server.fire("A1");
  await vi.advanceTimersByTimeAsync(ms);
  expect(counts).toEqual([0, 1]);
});

test("a socket that missed a move is not relied on for the next, and is replaced", async () => {
  const { server, counts } = await watching();
  server.isAnswering = false;
  server.fire("A1");
  await vi.advanceTimersByTimeAsync(15_000);
  server.fire("A2");
  await vi.advanceTimersByTimeAsync(1000);
  expect(counts).toEqual([0, 1, 2]);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(server.sockets).toHaveLength(2);
});

test("a move shows within 20 s though the look hangs too, and that look's late failure is no news", async () => {
  const { server, fetch, counts } = await watching();
  const refusal = Response.json({ error: { code: "unknown_game" } }, { status: 404 });
  fetch.mockImplementationOnce(() => new Promise((resolve) => setTimeout(resolve, 30_000, refusal)));
  server.fire("A1");
  await vi.advanceTimersByTimeAsync(19_500);
  expect(counts).toEqual([0, 1]);
  await vi.advanceTimersByTimeAsync(30_000);
  server.fire("A2");
  await vi.advanceTimersByTimeAsync(15_000);
  expect(counts).toEqual([0, 1, 2]);
});

test("where every reply is overdue, moves still show and looks stay few", async () => {
  const { server, fetch, counts } = await watching();
  const answer = fetch.getMockImplementation();
  fetch.mockImplementation((url) => new Promise((resolve) => setTimeout(resolve, 6000, answer(url))));
  server.fire("A1");
  await vi.advanceTimersByTimeAsync(600_000);
  expect(counts).toEqual([0, 1]);
  expect(fetch.mock.calls.length).toBeLessThan(65);
});

test("a new watch, as when the page comes back, looks at once although a look hangs", async () => {
  const { server, fetch, ending, game } = await watching();
  fetch.mockImplementationOnce(() => new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(15_000);
  ending.abort();
  server.fire("A1");
  const views = game.watch()[Symbol.asyncIterator]();
  expect((await views.next()).value.shots).toHaveLength(1);
  await views.return();
});

test("the signal closes the socket and leaves no timer", async () => {
  const { server, ending } = await watching();
  ending.abort();
  await vi.advanceTimersByTimeAsync(0);
  expect([server.sockets[0].close.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});
