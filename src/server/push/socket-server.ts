import { type IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { MESSAGES } from "../../protocol/push.ts";
import type { ObjectStore } from "../../storage/object-store.ts";
import { Audience, type AudienceOptions } from "../audience.ts";
import { OWN_SOCKET } from "./discovery.ts";
import { MAX_PUSH_BYTES, type PublicChange, turnMessageFor } from "./turn-push.ts";
import { HANDSHAKE, isStoredGame, type Subscription, subscriptionIn, WATCHERS_PER_GAME } from "./watching.ts";

/** As on API Gateway. A client that is alive says hello more often. */
const IDLE_MS = 10 * 60_000;
const MAX_MESSAGE_BYTES = 128;
/** A watcher with this much waiting to be sent has stopped reading. */
const MAX_BACKLOG_BYTES = MAX_PUSH_BYTES;
const GOING_AWAY = 1001;

interface SocketServerOptions extends AudienceOptions {
  readonly games: ObjectStore;
  /** How long a watcher may stay silent before it is taken for gone. */
  readonly idleMs?: number;
  onFault(error: Error): void;
}

/** An HTTP server that also holds the sockets of those who watch its games. Closing it closes them. */
export class SocketServer extends Server {
  readonly #options: SocketServerOptions;
  readonly #audience: Audience;
  readonly #sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: ({ req }, answer) => void this.#verify(req, answer),
  });
  readonly #watchersByGame = new Map<string, Map<WebSocket, Subscription>>();

  constructor(options: SocketServerOptions) {
    super();
    this.#options = options;
    this.#audience = new Audience(options);
    this.on("upgrade", (request, connection, head) => {
      const wantsSocket = request.headers.upgrade?.toLowerCase() === "websocket";
      const [path] = (request.url ?? "").split("?");
      if (!wantsSocket || path !== `/${OWN_SOCKET}`) this.#serveWithoutUpgrade(request, connection, head);
      else
        this.#sockets.handleUpgrade(request, connection, head, (socket) =>
          this.#watch(subscriptionOf(request), socket),
        );
    });
  }

  /** Tells a game's watchers that it has changed. It waits for none of them. */
  notify(game: string, change?: PublicChange): void {
    const watchers = this.#watchersByGame.get(game);
    if (!watchers) return;
    const turnMessage = turnMessageFor(change);
    for (const [socket, { wantsTurns }] of watchers)
      send(socket, wantsTurns ? turnMessage : MESSAGES.changed);
  }

  override close(callback?: (error?: Error) => void): this {
    this.#sockets.close();
    for (const socket of this.#sockets.clients) socket.close(GOING_AWAY);
    return super.close(callback);
  }

  override closeAllConnections(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    super.closeAllConnections();
  }

  async #verify(
    request: IncomingMessage,
    answer: (isAccepted: boolean, status?: number) => void,
  ): Promise<void> {
    const { game } = subscriptionOf(request);
    try {
      if (this.#audience.rejectionOf((name) => request.headers[name]?.toString()))
        answer(false, HANDSHAKE.outsider);
      else if (!(await isStoredGame(this.#options.games, game))) answer(false, HANDSHAKE.unknownGame);
      else answer((this.#watchersByGame.get(game)?.size ?? 0) < WATCHERS_PER_GAME, HANDSHAKE.full);
    } catch (error) {
      this.#options.onFault(error as Error);
      answer(false, HANDSHAKE.failed);
    }
  }

  #watch(subscription: Subscription, socket: WebSocket): void {
    const { game } = subscription;
    const watchers = this.#watchersByGame.get(game) ?? new Map();
    this.#watchersByGame.set(game, watchers.set(socket, subscription));
    const idle = setTimeout(() => socket.terminate(), this.#options.idleMs ?? IDLE_MS);
    let isGreeted = false;

    socket.on("message", (message) => {
      if (String(message) !== MESSAGES.hello) return;
      idle.refresh();
      send(socket, isGreeted ? MESSAGES.pong : MESSAGES.changed);
      isGreeted = true;
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      clearTimeout(idle);
      watchers.delete(socket);
      if (watchers.size === 0) this.#watchersByGame.delete(game);
    });
  }

  /**
   * Node hands over every request that offers an upgrade, and Java's client and `curl --http2` offer HTTP/2 with
   * ordinary calls. Such a request is put back on its connection without the offer, to be read again.
   */
  #serveWithoutUpgrade(request: IncomingMessage, connection: Duplex, head: Buffer): void {
    const { upgrade: _offer, ...headers } = request.headersDistinct;
    const lines = [
      `${request.method} ${request.url} HTTP/${request.httpVersion}`,
      ...Object.entries(headers).flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}`)),
    ];
    connection.unshift(Buffer.concat([Buffer.from(`${lines.join("\r\n")}\r\n\r\n`, "latin1"), head]));
    this.emit("connection", connection);
  }
}

function send(socket: WebSocket, message: string): void {
  if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
  else socket.send(message);
}

function subscriptionOf({ url = "" }: IncomingMessage): Subscription {
  return subscriptionIn(Object.fromEntries(new URLSearchParams(url.split("?")[1])));
}
