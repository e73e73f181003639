import { once } from "node:events";
import { getRequestListener } from "@hono/node-server";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { BattleshipClient } from "../../src/client/client.ts";
import { Random } from "../../src/engine/random.ts";
import { createApp } from "../../src/server/app.ts";
import { OWN_SOCKET } from "../../src/server/push/discovery.ts";
import { SocketServer } from "../../src/server/push/socket-server.ts";
import { createServices } from "../../src/server/services.ts";
import { MemoryStore } from "./memory-store.ts";

/**
 * The API and its sockets on loopback, over a store in memory, for as long as the test lasts. `requests` lists the
 * ordinary requests as "GET /path". `server.closeAllConnections()` cuts every socket, as a network would.
 */
export async function testServer({
  store = new MemoryStore(),
  now = Date.now,
  idleMs,
  port = 0,
  ...options
} = {}) {
  const onFault = vi.fn();
  const server = new SocketServer({ games: store, idleMs, onFault });
  const afterSave = (id, change) => server.notify(id, change);
  const { service, clubs } = createServices(store, { random: Random.seeded("sockets"), now, afterSave });
  const app = createApp({ service, clubs, socketUrl: OWN_SOCKET, onFault, ...options });
  const requests = [];
  server.on("request", ({ method, url }) => requests.push(`${method} ${url}`));
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);

  const url = `http://127.0.0.1:${server.address().port}/`;
  const socketUrl = `${url.replace("http", "ws")}${OWN_SOCKET}`;
  return { url, socketUrl, server, store, requests, onFault, stop, client: new BattleshipClient(url) };
}

/** A bare socket on a game, which keeps what it hears. It rejects with the status of a refused handshake. */
export async function openSocket(socketUrl, game) {
  const socket = new WebSocket(`${socketUrl}?game=${game}`);
  const heard = [];
  socket.on("message", (message) => heard.push(String(message)));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  const hello = async () => {
    socket.send("hello");
    return String((await once(socket, "message"))[0]);
  };
  return { socket, heard, closed, hello };
}
