import pRetry from "p-retry";
import { ApiError, type ErrorBody } from "../protocol/api-error.ts";
import { withProgramPrefix } from "../protocol/program-path.ts";
import { ChangeSocket, type OnNews, type OpenSocket, openSocket } from "./change-socket.ts";

/** How a `BattleshipClient` sends its requests. */
export interface ClientOptions {
  /** For a server that has one. It is sent only to create a game or a club, or to resolve a scenario. */
  readonly accessCode?: string;
  /**
   * Says that no person is waiting for the answers, so the requests go by the programs' own throttle. A program's
   * games in a club do that anyway.
   */
  readonly program?: boolean;
  /** Stands in for the global `fetch`. */
  readonly fetch?: (url: string, init: RequestInit) => Promise<Pick<Response, "status" | "headers" | "text">>;
  /** Stands in for `new WebSocket(url)`. If it throws, watches poll. */
  readonly openSocket?: OpenSocket;
  /** Aborts every request of this client. */
  readonly signal?: AbortSignal;
}

/** Whatever `fetch` can send. `BodyInit` would need the DOM library, which a Node program lacks. */
export type RequestBody = NonNullable<RequestInit["body"]>;

export interface Call {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly path: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: RequestBody;
  /** Sending it twice does no harm, so it is retried where the connection or the server fails. */
  readonly repeatable?: boolean;
}

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
}

/** Sends requests and opens sockets to one server. */
export interface Transport {
  /** Its URL, without a slash at the end. */
  readonly server: string;
  /** Turns every error into an `ApiError`. Its status is 0 where no answer came. */
  send(call: Call): Promise<Answer>;
  /** Connects to the socket that a reply has named, by a whole URL or by one relative to the server's. */
  listen(address: string, query: string, onNews: OnNews): ChangeSocket | undefined;
  /** A transport to the same server whose requests count against the gateway's throttle for programs. */
  asProgram(): Transport;
}

/** Retries go on for longer than a function's 29 seconds, so every request that was filling the gateway has ended. */
const BACK_OFF = {
  retries: Infinity,
  minTimeout: 250,
  maxTimeout: 4000,
  maxRetryTime: 45_000,
  randomize: true,
};
/**
 * Programs keep their throttle full, and whoever asks next gets in. With long pauses, one that had been unlucky would
 * fall ever further behind the others, and miss its turn. Every pause is random, from 0.4 to 0.8 seconds, since with a
 * fixed one a program would keep arriving just after the same rival.
 */
const PROGRAM_BACK_OFF = { ...BACK_OFF, minTimeout: 400, factor: 1 };
/** Any other fault is reported after a few tries, so that nobody waits long for a server that is down. */
const QUICK_ATTEMPTS = 3;
const PATIENCE_MS = 35_000;

export function createTransport(baseUrl: string, options: ClientOptions): Transport {
  const { fetch: send = (url, init) => fetch(url, init), signal, program } = options;
  const base = baseUrl.replace(/\/+$/, "");

  async function sendOnce({ method, path, headers, body }: Call): Promise<Answer> {
    const timeout = AbortSignal.timeout(PATIENCE_MS);
    let answer: Answer;
    try {
      const response = await send(base + (program ? withProgramPrefix(path) : path), {
        method,
        headers,
        body,
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      answer = { status: response.status, headers: response.headers, text: await response.text() };
    } catch (cause) {
      signal?.throwIfAborted();
      throw new ApiError(
        0,
        { code: "unreachable", message: "The server cannot be reached. Check the connection." },
        { cause },
      );
    }
    if (answer.status >= 400) throw errorIn(answer);
    return answer;
  }

  async function sendPatiently(call: Call): Promise<Answer> {
    try {
      return await pRetry(() => sendOnce(call), {
        ...(program ? PROGRAM_BACK_OFF : BACK_OFF),
        // Each request gets its own signal, since Node warns about a signal that has many listeners.
        signal: signal && AbortSignal.any([signal]),
        shouldRetry: ({ error, attemptNumber }) => isWorthRetrying(call, error, attemptNumber),
      });
    } catch (error) {
      // p-retry would wrap a reason that is no Error.
      signal?.throwIfAborted();
      throw error;
    }
  }

  function listen(address: string, query: string, onNews: OnNews): ChangeSocket | undefined {
    if (!URL.canParse(address, `${base}/`) || signal?.aborted) return undefined;
    const url = new URL(address, `${base}/`).href.replace(/^http/, "ws") + query;
    return new ChangeSocket(url, options.openSocket ?? openSocket, onNews, signal);
  }

  const asProgram = (): Transport => createTransport(baseUrl, { ...options, program: true });
  return { server: base, send: sendPatiently, listen, asProgram };
}

function isWorthRetrying({ repeatable = false }: Call, error: Error, attempts: number): boolean {
  if (!(error instanceof ApiError && error.isTemporary)) return false;
  const gatewayStatus = error.code === "bad_reply" ? error.status : undefined;
  // A throttle, or no function free: the request was turned away, so nothing can happen twice.
  if (gatewayStatus === 429 || gatewayStatus === 503) return true;
  // The gateway's 500 can mean that too, or a function that died at work.
  if (gatewayStatus === 500) return repeatable;
  // A game or club that is busy comes free once the others have saved.
  return repeatable && (error.code === "busy" || attempts < QUICK_ATTEMPTS);
}

/** The headers of a call whose body is JSON, from the holder of that token. */
export function headersFor({ body, headers }: Call, token: string | undefined): Record<string, string> {
  return {
    ...(token !== undefined && { Authorization: `Bearer ${token}` }),
    ...(body !== undefined && { "Content-Type": "application/json" }),
    ...headers,
  };
}

export function jsonIn<T>({ status, text }: Answer): T {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new ApiError(
      status,
      { code: "bad_reply", message: "The reply is not JSON. Check the server's address." },
      { cause },
    );
  }
}

/** A gateway that throttles or fails answers in a form of its own. */
function errorIn(answer: Answer): ApiError {
  const { status, text } = answer;
  if (text.startsWith('{"error":{')) return new ApiError(status, jsonIn<ErrorBody>(answer).error);
  return new ApiError(status, { code: "bad_reply", message: `The server answered with status ${status}.` });
}

/** An `Idempotency-Key` that nobody can guess. Keep it to repeat a request safely. */
export function newIdempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
