import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { type WebSocket, WebSocketServer } from "ws";
import type { LocalFunction } from "./local-function.ts";
import { listen } from "./loopback.ts";

export interface SocketGatewayOptions {
  /** Makes the function behind the routes, which must be told the gateway's URL. */
  functionFor(socketUrl: string): Pick<LocalFunction, "invoke">;
  /** A connection closes after this long without a message either way. */
  readonly idleMs?: number;
  /** A connection closes at this age, whatever it does. */
  readonly lifetimeMs?: number;
  /** Awaited before each post to a connection. A status that it gives is answered in place of posting. */
  beforePost?(connection: string): number | undefined | Promise<number | undefined>;
}

export interface SocketGateway {
  readonly url: string;
  stop(): Promise<void>;
}

const STAGE = "live";
const POST_PATH = new RegExp(`^/${STAGE}/@connections/([^/]+)$`);
const ROUTES = { CONNECT: "$connect", MESSAGE: "$default", DISCONNECT: "$disconnect" } as const;
const ERROR_TYPES: Readonly<Record<number, string>> = {
  403: "ForbiddenException",
  410: "GoneException",
  429: "LimitExceededException",
};
const FRAME_BYTES = 32 * 1024;
const GOING_AWAY = 1001;

/**
 * Stands in for a WebSocket API of API Gateway, as AWS documents it. `$connect` decides the handshake. A post gets
 * 410 until then, and again once the connection has closed. Idle and old connections are closed.
 */
export async function startSocketGateway(options: SocketGatewayOptions): Promise<SocketGateway> {
  const { functionFor, idleMs = 10 * 60_000, lifetimeMs = 2 * 60 * 60_000, beforePost } = options;
  const open = new Map<string, (message: string) => void>();
  const ids = new WeakMap<IncomingMessage, string>();
  let isStopped = false;

  const http = await listen(async (request, response) => {
    const message = await text(request);
    const connection = POST_PATH.exec(decodeURIComponent(request.url ?? ""))?.[1];
    const status = request.method === "POST" && connection ? await post(connection, message) : 403;
    const errorType = ERROR_TYPES[status];
    response.writeHead(status, errorType ? { "x-amzn-ErrorType": errorType } : {}).end();
  });
  const url = `${http.url.replace("http", "ws")}/${STAGE}`;
  const lambda = functionFor(url);

  async function post(connection: string, message: string): Promise<number> {
    const fault = await beforePost?.(connection);
    if (fault) return fault;
    open.get(connection)?.(message);
    return open.has(connection) ? 200 : 410;
  }

  async function route(eventType: keyof typeof ROUTES, connectionId: string, rest = {}): Promise<number> {
    // An event would start the function's process again, with nobody left to end it.
    if (isStopped) return 503;
    const requestContext = { eventType, routeKey: ROUTES[eventType], connectionId, stage: STAGE };
    const invocation = await lambda.invoke({ requestContext, isBase64Encoded: false, ...rest });
    return invocation.ok ? (invocation.result as { statusCode: number }).statusCode : 502;
  }

  function hold(socket: WebSocket, connection: string): void {
    const idle = setTimeout(() => socket.close(GOING_AWAY), idleMs);
    const old = setTimeout(() => socket.close(GOING_AWAY), lifetimeMs);
    open.set(connection, (message) => {
      idle.refresh();
      socket.send(message);
    });
    socket.on("message", (message) => {
      idle.refresh();
      void route("MESSAGE", connection, { body: String(message) });
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      for (const timer of [idle, old]) clearTimeout(timer);
      open.delete(connection);
      void route("DISCONNECT", connection);
    });
  }

  const sockets = new WebSocketServer({
    server: http.server,
    path: `/${STAGE}`,
    maxPayload: FRAME_BYTES,
    async verifyClient({ req: request }, answer) {
      // The real gateway's ids end in "=" too, which tests the encoding of paths and keys.
      const connection = `${randomBytes(11).toString("base64url")}=`;
      ids.set(request, connection);
      const { searchParams } = new URL(request.url ?? "", http.url);
      const query = searchParams.size > 0 ? { queryStringParameters: Object.fromEntries(searchParams) } : {};
      const status = await route("CONNECT", connection, query);
      answer(status === 200, status);
    },
  });
  sockets.on("connection", (socket, request) => hold(socket, ids.get(request) ?? ""));

  return {
    url,
    stop() {
      isStopped = true;
      sockets.close();
      for (const socket of sockets.clients) socket.terminate();
      return http.stop();
    },
  };
}
