import type { Context, MiddlewareHandler } from "hono";
import type { ErrorStatus } from "../protocol/error-codes.ts";
import { API_LIMITS } from "../protocol/limits.ts";
import type { ReplyName } from "../protocol/reply-schemas.ts";
import type { RequestName } from "../protocol/request-schemas.ts";

export interface Reply {
  readonly description: string;
  /** By name, so that a cold start need not build schemas that only the document uses. */
  readonly json?: ReplyName;
  /** Other media types, whose bodies are plain strings. */
  readonly text?: readonly string[];
}

export const GAME_REPLY = { 200: { description: "The caller's view", json: "GameReply" } } as const;

export const SEAT_REPLY = { 201: { description: "The seat's token and view", json: "SeatReply" } } as const;

export const SECRET_KEY = `A random secret of your own, of at least ${API_LIMITS.secretKeyLength} characters`;

/** The header of a write that is carried out once, however often it is sent. */
export const ONCE_PER_KEY = {
  "Idempotency-Key":
    "Any text of your own. Sent again with the same key, the request is not carried out again",
} as const;

/** Whatever loads a game may not find it, may find a bot in it that is unknown, or may fail to save it. */
export const STORED_GAME_ERRORS = [404, 422, 429] as const;

/** A route and its documentation in one, so that the OpenAPI document cannot drift from the server. */
export interface Route {
  readonly name: string;
  readonly method: "get" | "post" | "put" | "patch" | "delete";
  /** As OpenAPI writes it: `/games/{id}`. */
  readonly path: string;
  readonly summary: string;
  readonly token?: "required" | "optional";
  /** Where the server has an access code, only those who know it may call. */
  readonly needsAccessCode?: boolean;
  /** Optional request headers, with what they are for. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Optional query parameters, with what they are for. */
  readonly query?: Readonly<Record<string, string>>;
  /** Naming a body also limits its size. */
  readonly body?: RequestName | "file";
  /** A route that lists 304 gets an ETag. */
  readonly replies: Readonly<Record<number, Reply>>;
  /** The statuses of its errors, besides the 500 that any route may give. */
  readonly errors?: readonly ErrorStatus[];
  readonly middleware?: readonly MiddlewareHandler[];
  handle(context: Context): Response | Promise<Response>;
}

/** Such a route takes `?after=N`. */
export function returnsView({ replies }: Route): boolean {
  return Object.values(replies).some(({ json }) => json === "GameReply" || json === "SeatReply");
}
