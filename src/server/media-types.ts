import { gzipSync } from "node:zlib";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { parseAccept } from "hono/utils/accept";

/** Text as it stands, or its gzip. */
export type EncodedBody = string | Uint8Array<ArrayBuffer>;

/** A shorter reply fits in one packet as it is. */
const MIN_COMPRESSED_LENGTH = 1024;
/** Replies repeat themselves so much that higher levels cost far more than they save. */
const GZIP_LEVEL = 3;

/** The offered type that the caller likes best; the first where it has no preference. */
export function negotiate<Type extends string>(context: Context, offers: readonly [Type, ...Type[]]): Type {
  context.header("Vary", "Accept", { append: true });
  return accepts(context, { header: "Accept", supports: [...offers], default: offers[0] }) as Type;
}

export function sendText(context: Context, type: string, text: string): Response {
  return send(context, `${type}; charset=utf-8`, encode(context, text));
}

export function sendJson(context: Context, reply: object, status: 200 | 201 = 200): Response {
  return send(context, "application/json", encode(context, JSON.stringify(reply)), status);
}

/** Compresses for a caller who accepts that, since the gateway compresses nothing. */
export function encode(context: Context, text: string): EncodedBody {
  return text.length >= MIN_COMPRESSED_LENGTH && acceptsGzip(context)
    ? gzipSync(text, { level: GZIP_LEVEL })
    : text;
}

export function send(context: Context, type: string, body: EncodedBody, status: 200 | 201 = 200): Response {
  context.header("Vary", "Accept-Encoding", { append: true });
  if (typeof body !== "string") context.header("Content-Encoding", "gzip");
  return context.body(body, status, { "Content-Type": type });
}

function acceptsGzip(context: Context): boolean {
  const codings = parseAccept(context.req.header("Accept-Encoding")?.toLowerCase() ?? "");
  const wish = codings.find(({ type }) => type === "gzip") ?? codings.find(({ type }) => type === "*");
  return wish !== undefined && wish.q > 0;
}
