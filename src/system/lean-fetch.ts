import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";

/**
 * As much of `fetch` as a client of the API needs, for half the processor time, which matters where many bots share a
 * machine. Headers are a plain object, a body is text, and no redirect is followed.
 */
export async function leanFetch(
  url: string,
  { method, headers, body, signal }: RequestInit,
): Promise<Pick<Response, "status" | "headers" | "text">> {
  const { request } = url.startsWith("https:") ? https : http;
  const options = { method, headers: headers as Record<string, string>, signal: signal ?? undefined };
  const reply = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, options, resolve).on("error", reject).end(body);
  });
  return {
    status: reply.statusCode as number,
    headers: new Headers(reply.headers as Record<string, string>),
    text: () => text(reply),
  };
}
