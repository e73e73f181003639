import { createHash } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { etag, RETAINED_304_HEADERS } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { API_LIMITS } from "../protocol/limits.ts";
import { inBytes } from "../text/counts.ts";
import { seatOf, shotsKnownTo } from "./caller.ts";
import { apiError } from "./refusals.ts";
import { type Route, returnsView } from "./route.ts";

export const USE_THE_BUCKET = "Drop the file into the input bucket, or the watched folder, instead.";

const ETAG_BYTES = 16;

/** Every reply gets these headers, unless its route sets its own. */
export const safeHeaders = secureHeaders({
  overwrite: false,
  contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
  xFrameOptions: "DENY",
  // These are for the owner of the domain to decide.
  strictTransportSecurity: false,
  crossOriginResourcePolicy: false,
  // Browsers warn about these over plain HTTP, which is what `serve` speaks.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** A view holds secrets and soon goes stale, so no cache may keep a reply unless its route says so. */
export const noStore: MiddlewareHandler = async (context, next) => {
  await next();
  if (!context.res.headers.has("Cache-Control")) context.res.headers.set("Cache-Control", "no-store");
};

/** What a route's description promises, in the order in which it is checked. */
export function middlewareFor(route: Route, accessCheck?: MiddlewareHandler): MiddlewareHandler[] {
  const { needsAccessCode, token, body, replies, middleware = [] } = route;
  return [
    ...(needsAccessCode && accessCheck ? [accessCheck] : []),
    ...(token === "required" ? [requireToken] : []),
    ...(returnsView(route) ? [checkAfter] : []),
    ...(body ? [body === "file" ? limitFile : limitJson] : []),
    ...(304 in replies ? [answerUnchanged] : []),
    ...middleware,
  ];
}

/** A caller without a token is refused before the body is read. */
const requireToken: MiddlewareHandler = (context, next) => {
  seatOf(context);
  return next();
};

/** A bad value is refused before anything is changed. */
const checkAfter: MiddlewareHandler = (context, next) => {
  shotsKnownTo(context);
  return next();
};

const limitFile = limitBody(API_LIMITS.scenarioBytes, USE_THE_BUCKET);
const limitJson = limitBody(API_LIMITS.jsonBytes, "Send only the fields that /openapi.json lists.");

function limitBody(maxSize: number, advice: string): MiddlewareHandler {
  const refuse = (): never => {
    throw apiError("body_too_large", `The body is past the limit of ${inBytes(maxSize)}. ${advice}`);
  };
  const limit = bodyLimit({ maxSize, onError: refuse });
  return async (context, next) => {
    // Counting a stream costs more than making a move. A body that is said to be short is safe to read at once, since
    // Node reads no further than that, and on Lambda it is in memory already.
    if (Number(context.req.header("Content-Length")) <= API_LIMITS.jsonBytes)
      return (await context.req.arrayBuffer()).byteLength > maxSize ? refuse() : next();
    context.req.raw = withoutLength(context.req.raw);
    return limit(context, next);
  };
}

/**
 * Hono believes a Content-Length where it finds one, and otherwise counts the bytes. It must then copy the
 * request, which fails on the Node adapter's stand-in, so this makes a real one.
 */
function withoutLength({ url, method, headers, body }: Request): Request {
  const request = new Request(url, { method, headers, body, duplex: "half" } as RequestInit);
  request.headers.delete("Content-Length");
  return request;
}

/** Sets an ETag, and answers 304 to a caller who has it. It comes from the body alone, so it reveals no more. */
const answerUnchanged = etag({
  retainedHeaders: [
    ...RETAINED_304_HEADERS,
    // A browser applies a 304's policy to the page that it has kept, so the page's own must survive.
    "content-security-policy",
    // Without these, a page of another origin may not read the 304.
    "access-control-allow-origin",
    "access-control-expose-headers",
  ],
  // The default would load Web Crypto, which nothing else in a cold start needs.
  generateDigest: (body) =>
    new Uint8Array(createHash("sha256").update(body).digest()).slice(0, ETAG_BYTES).buffer,
});
