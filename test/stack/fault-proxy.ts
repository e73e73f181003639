import { once } from "node:events";
import { request as forward } from "node:http";
import { buffer } from "node:stream/consumers";
import { serveForTest } from "../support/servers.ts";

const REJECTIONS = { 503: "SlowDown", 409: "ConditionalRequestConflict" };

/**
 * Stands between a client and its S3 server. `choose(method, { path, body })` names each fault, if any:
 * "503" or "409" in place of an answer; "cut" to send half the body; "lost" to drop the reply to a request
 * that was carried out; or a function to await at that moment.
 */
export function faultProxy(s3Url, choose) {
  return serveForTest(async (request, response) => {
    const body = await buffer(request);
    const fault = choose(request.method, { path: request.url, body });
    if (fault === "503" || fault === "409") {
      return response.writeHead(Number(fault)).end(`<Error><Code>${REJECTIONS[fault]}</Code></Error>`);
    }
    const { expect: _continue, ...headers } = request.headers;
    const { hostname, port } = new URL(s3Url);
    const upstream = forward({
      hostname,
      port,
      path: request.url,
      method: request.method,
      headers,
      agent: false,
    });
    const [reply] = await once(upstream.end(body), "response");
    const content = await buffer(reply);

    if (typeof fault === "function") await fault();
    if (fault && fault !== "cut") return response.destroy();
    response.writeHead(reply.statusCode, reply.headers);
    if (!fault) return response.end(content);
    return response.write(content.subarray(0, content.length >> 1), () => response.destroy());
  });
}
