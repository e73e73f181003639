import { expect, onTestFinished, test } from "vitest";
import { startGateway } from "../../infra/stack/gateway.ts";
import { BUCKETS } from "../../infra/stack/minio.ts";
import { startSocketGateway } from "../../infra/stack/socket-gateway.ts";
import { BattleshipClient } from "../../src/index.ts";
import { openSocket } from "../support/sockets.ts";
import { faultProxy } from "./fault-proxy.ts";
import { functionForTest, minioForTest, objectsIn } from "./support.ts";

/** A lobby behind both bundles and both gateways. `intercept` may hold up or swallow the socket function's events. */
async function lobby({ intercept = (_event, invoke) => invoke(), s3Fault = () => {}, env, ...options } = {}) {
  const minio = await minioForTest();
  const s3Url = await faultProxy(minio.url, s3Fault);
  const logs = [];
  const start = (name, SOCKET_URL) =>
    functionForTest({ name, s3Url, env: { SOCKET_URL, ...env }, onLog: (text) => logs.push(text) });
  const sockets = await startSocketGateway({
    ...options,
    functionFor(url) {
      const lambda = start("socket", url);
      return { invoke: (event) => intercept(event.requestContext, () => lambda.invoke(event)) };
    },
  });
  onTestFinished(sockets.stop);
  const gateway = await startGateway([start("http", sockets.url)]);
  onTestFinished(gateway.stop);

  const client = new BattleshipClient(gateway.url);
  const { game } = await client.createGame({ name: "Ada" });
  const socketUrl = (await fetch(`${gateway.url}/games/${game.id}`)).headers.get("Battleship-Socket");
  const watch = async () => {
    const watcher = await openSocket(socketUrl, game.id);
    await watcher.hello();
    return watcher;
  };
  const listed = async () =>
    JSON.parse((await objectsIn(minio, BUCKETS.games))[`watchers/games/${game.id}.json`]);
  const join = (name) => client.joinGame(game.id, name);
  return { game, socketUrl, watch, listed, join, logs: () => logs.join("") };
}

test("watchers hear of every save, are dropped when they close, and leave no id in the logs", async () => {
  const { game, socketUrl, watch, listed, join, logs } = await lobby();
  await expect(openSocket(socketUrl, "0".repeat(32))).rejects.toThrow("404");
  const [first, second] = [await watch(), await watch()];
  expect(await first.hello()).toBe("pong");
  await join("Bo");
  await game.start();
  await game.fire({ cells: ["A1"] });
  await expect.poll(() => second.heard).toEqual(Array(4).fill("changed"));

  first.socket.close();
  await expect.poll(listed).toHaveLength(1);
  expect(logs()).toContain("Socket event answered");
  expect(logs()).not.toMatch(new RegExp(`${game.id}|${game.token}`));
});

test("a move during a handshake does not unsubscribe the newcomer", async () => {
  const { watch, join } = await lobby({
    async intercept({ eventType }, invoke) {
      const invocation = await invoke();
      if (eventType === "CONNECT") await join("Bo");
      return invocation;
    },
  });
  const watcher = await watch();
  await join("Cy");
  await expect.poll(() => watcher.heard).toEqual(["changed", "changed"]);
});

test("where no $disconnect comes, the next push meets a 410 and drops the connection", async () => {
  const { watch, listed, join } = await lobby({
    intercept: async ({ eventType }, invoke) => (eventType === "DISCONNECT" ? { ok: false } : invoke()),
  });
  const [leaver] = [await watch(), await watch()];
  leaver.socket.close();
  await leaver.closed;
  expect(await listed()).toHaveLength(2);
  await join("Bo");
  await expect.poll(listed).toHaveLength(1);
});

test.each([
  ["is refused", () => 403],
  ["is throttled", () => 429],
  ["hangs", () => new Promise(() => {})],
])("a push that %s fails no move, and costs nobody their place", async (_, fault) => {
  let isBroken = false;
  const { game, watch, join, logs } = await lobby({ beforePost: () => (isBroken ? fault() : undefined) });
  const watcher = await watch();
  isBroken = true;
  expect((await join("Bo")).view.players).toHaveLength(2);
  await expect.poll(logs).toContain("Push failed");
  isBroken = false;
  await game.start();
  await expect.poll(() => watcher.heard.length).toBeGreaterThan(1);
});

test("when S3's first reply to every write is lost, a watcher is listed once and told to look", async () => {
  let writes = 0;
  const { watch, listed } = await lobby({
    s3Fault: (method) => method === "PUT" && writes++ % 2 === 0 && "lost",
  });
  expect((await watch()).heard).toEqual(["changed"]);
  expect(await listed()).toHaveLength(1);
});

test.each(["idleMs", "lifetimeMs"])(
  "a watcher closed at the gateway's %s is dropped, and can return",
  async (limit) => {
    const { watch, listed } = await lobby({ [limit]: 2000 });
    expect(await (await watch()).closed).toBe(1001);
    await expect.poll(listed).toEqual([]);
    expect((await watch()).heard).toEqual(["changed"]);
  },
);

test("with no WebSocket API, no socket is offered and a save costs nothing more", async () => {
  const calls = [];
  const { socketUrl, join } = await lobby({
    env: { SOCKET_URL: "SocketApi" },
    s3Fault: (method) => void calls.push(method),
  });
  calls.length = 0;
  await join("Bo");
  expect(socketUrl).toBeNull();
  expect(calls).toEqual(["GET", "PUT"]);
});

test("the library's watch follows a game across the gateway's closes", async () => {
  const events = [];
  const intercept = ({ eventType }, invoke) => invoke().finally(() => events.push(eventType));
  const { game, join } = await lobby({ lifetimeMs: 2000, intercept });
  const views = game.watch();
  onTestFinished(() => views.return());
  await views.next();
  const next = views.next();
  await expect.poll(() => events.join(" ")).toMatch(/DISCONNECT.* MESSAGE/);
  await join("Bo");
  expect((await next).value.players).toHaveLength(2);
});

test("a move reaches a watcher who asked for turns as the spectator's view, and any other as changed", async () => {
  const { game, socketUrl, watch, listed, join } = await lobby();
  await join("Bo");
  await game.start();
  const [plain, asking] = [await watch(), await openSocket(socketUrl, `${game.id}&turns=true`)];
  await asking.hello();
  const view = await game.fire({ cells: ["A1"] });
  await expect.poll(() => [plain.heard.length, asking.heard.length]).toEqual([2, 2]);
  expect(plain.heard[1]).toBe("changed");
  const players = view.players.map((player) => ({ ...player, ships: [] }));
  expect(JSON.parse(asking.heard[1])).toEqual({ after: 0, game: { ...view, you: null, players } });

  for (const { socket } of [plain, asking]) socket.close();
  await expect.poll(listed).toEqual([]);
});
