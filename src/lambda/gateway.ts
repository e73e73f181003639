import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from "aws-lambda";

// Hono's own adapter is deprecated in version 4, and leaves a named stage in the path.

export function requestOf(event: APIGatewayProxyEventV2): Request {
  const { stage, http } = event.requestContext;
  const prefix = `/${stage}`;
  const path = `${event.rawPath}/`.startsWith(`${prefix}/`)
    ? event.rawPath.slice(prefix.length)
    : event.rawPath;
  const query = event.rawQueryString ? `?${event.rawQueryString}` : "";

  const headers = new Headers();
  for (const [name, value = ""] of Object.entries(event.headers ?? {})) {
    // Headers hold bytes, while the gateway hands over decoded text.
    headers.set(name, Buffer.from(value).toString("latin1"));
  }
  const mayHaveBody = http.method !== "GET" && http.method !== "HEAD";
  const body =
    mayHaveBody && event.body ? Buffer.from(event.body, event.isBase64Encoded ? "base64" : "utf8") : null;
  // Routes never read the host, so the caller's is not trusted with a place in the URL.
  return new Request(`https://localhost${path}${query}`, { method: http.method, headers, body });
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
