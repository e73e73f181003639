import { buffer } from "node:stream/consumers";
import type { APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import type { LocalFunction } from "./local-function.ts";
import { type LoopbackServer, listen } from "./loopback.ts";

/** Stands in for API Gateway, dealing requests to the functions in turn. */
export function startGateway(functions: readonly LocalFunction[], port?: number): Promise<LoopbackServer> {
  let requests = 0;
  return listen(async (request, response) => {
    const [rawPath = "/", rawQueryString = ""] = (request.url ?? "/").split("?");
    const invocation = await functions[requests++ % functions.length]?.invoke({
      version: "2.0",
      routeKey: routeKeyOf(`${request.method} ${rawPath}`),
      rawPath,
      rawQueryString,
      headers: request.headers,
      requestContext: { stage: "$default", http: { method: request.method } },
      body: (await buffer(request)).toString("base64"),
      isBase64Encoded: true,
    });
    if (!invocation?.ok) return response.writeHead(500).end('{"message":"Internal Server Error"}');
    const {
      statusCode = 200,
      headers,
      body = "",
      isBase64Encoded,
    } = invocation.result as APIGatewayProxyStructuredResultV2;
    return response
      .writeHead(statusCode, headers as Record<string, string>)
      .end(body, isBase64Encoded ? "base64" : "utf8");
  }, port);
}

/** The routes of template.yaml. */
export function routeKeyOf(methodAndPath: string): string {
  if (/^\w+ \/programs\/./.test(methodAndPath)) return "ANY /programs/{proxy+}";
  if (methodAndPath === "POST /scenarios") return methodAndPath;
  return methodAndPath.startsWith("POST /scenarios/") ? "POST /scenarios/{proxy+}" : "$default";
}
