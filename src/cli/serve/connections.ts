import type { IncomingMessage, RequestListener } from "node:http";
import type { Socket } from "node:net";
import { finished } from "node:stream/promises";
import { getRequestListener } from "@hono/node-server";

/** Node reads on while requests wait for their turn, so only a limit bounds their memory. */
const MAX_WAITING_REQUESTS = 256;
const DISCARD_MS = 1000;

/** Serves the app over Node's connections, each of which has one request answered at a time. */
export function listenerFor(fetch: (request: Request) => Response | Promise<Response>): RequestListener {
  const answer = getRequestListener(
    async (request, { incoming }) => {
      const response = await fetch(request);
      if (!(await discardRest(incoming as IncomingMessage))) response.headers.set("Connection", "close");
      return response;
    },
    { overrideGlobalObjects: false },
  );

  const waiting = new WeakMap<Socket, number>();
  const count = (connection: Socket, change: number): number => {
    const total = (waiting.get(connection) ?? 0) + change;
    waiting.set(connection, total);
    return total;
  };

  return (request, response) => {
    if (response.socket) return void answer(request, response);
    // A pipelined reply gets the socket once the one before it is sent, so a caller who does not read gets no more.
    if (count(request.socket, 1) > MAX_WAITING_REQUESTS) return void request.socket.destroy();
    response.once("socket", () => {
      count(request.socket, -1);
      process.nextTick(answer, request, response);
    });
  };
}

/** Discards whatever a refusal left unread, to reach the next request. Returns whether the body ended in time. */
async function discardRest(request: IncomingMessage): Promise<boolean> {
  request.removeAllListeners("data").resume();
  if (!request.complete) await finished(request, { signal: AbortSignal.timeout(DISCARD_MS) }).catch(() => {});
  return request.complete;
}
