import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { apiError } from "../server/refusals.ts";

// Hono's own adapter is deprecated in version 4, and leaves a named stage in the path.

export function requestOf(event: APIGatewayProxyEventV2): Request {
  const { http } = event.requestContext;
  // Routes never read the host, so the caller's is not trusted with a place in the URL.
  const url = new URL("https://localhost");
  url.pathname = pathOf(event);
  url.search = event.rawQueryString ?? "";

  const headers = new Headers();
  for (const [name, value = ""] of Object.entries(event.headers ?? {})) {
    // Headers hold bytes, while the gateway hands over decoded text.
    headers.set(name, Buffer.from(value).toString("latin1"));
  }
  const encoding = event.isBase64Encoded ? "base64" : "utf8";
  const body = mayHaveBody(event) && event.body ? Buffer.from(event.body, encoding) : null;
  return new Request(url, { method: http.method, headers, body });
}

/**
 * The owner pays for bytes in and bytes out, so a stranger's GET with a body of megabytes is refused, not answered with
 * the page.
 */
export function refusalOfBody(event: APIGatewayProxyEventV2): Response | undefined {
  if (mayHaveBody(event) || !event.body) return undefined;
  const refusal = apiError("bad_request", "Send a GET without a body.");
  return Response.json(refusal, { status: refusal.status });
}

function mayHaveBody({ requestContext: { http } }: APIGatewayProxyEventV2): boolean {
  return http.method !== "GET" && http.method !== "HEAD";
}

function pathOf({ rawPath, requestContext: { stage } }: APIGatewayProxyEventV2): string {
  const prefix = `/${stage}`;
  const hasPrefix = stage !== "$default" && `${rawPath}/`.startsWith(`${prefix}/`);
  return rawPath.slice(hasPrefix ? prefix.length : 0);
}

export async function resultOf(response: Response): Promise<APIGatewayProxyStructuredResultV2> {
  // Every reply of this API is text, unless it is compressed.
  const isBase64Encoded = response.headers.has("Content-Encoding");
  return {
    statusCode: response.status,
    headers: Object.fromEntries(response.headers),
    body: Buffer.from(await response.arrayBuffer()).toString(isBase64Encoded ? "base64" : "utf8"),
    isBase64Encoded,
  };
}
