import type { Context } from "hono";
import type * as z from "zod";

export interface Reply {
  readonly description: string;
  readonly json?: z.ZodType;
  /** Other media types, whose bodies are plain strings. */
  readonly text?: readonly string[];
}

/** A route and its documentation in one, so that the OpenAPI document cannot drift from the server. */
export interface Route {
  readonly name: string;
  readonly method: "get" | "post" | "put";
  /** As OpenAPI writes it: `/games/{id}`. */
  readonly path: string;
  readonly summary: string;
  readonly body?: z.ZodType | "file";
  readonly replies: Readonly<Record<number, Reply>>;
  /** What each error status means here. */
  readonly refusals?: Readonly<Record<number, string>>;
  handle(context: Context): Response | Promise<Response>;
}
