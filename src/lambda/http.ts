import { Logger } from "@aws-lambda-powertools/logger";
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2, Context } from "aws-lambda";
import { createApp } from "../api/app.ts";
import { requestOf, resultOf } from "./gateway.ts";

const logger = new Logger({ serviceName: "http" });
const app = createApp({ onFault: (error) => logger.error("Request failed", error) });

export async function handler(
  event: APIGatewayProxyEventV2,
  context?: Context,
): Promise<APIGatewayProxyStructuredResultV2> {
  if (context) logger.addContext(context);
  const request = requestOf(event);
  const response = await app.fetch(request);
  logger.info("Request answered", { method: request.method, path: event.rawPath, status: response.status });
  return resultOf(response);
}
