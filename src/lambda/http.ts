import { Logger } from "@aws-lambda-powertools/logger";
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2, Context } from "aws-lambda";
import { API_LIMITS } from "../protocol/limits.ts";
import { PROGRAM_PREFIX } from "../protocol/program-path.ts";
import { CLOSED } from "../server/access-code.ts";
import { createApp } from "../server/app.ts";
import { entriesIn } from "../server/audience.ts";
import { DamagedRecordError } from "../server/damaged-record-error.ts";
import { GatewayWatchers } from "../server/push/gateway-watchers.ts";
import { createServices } from "../server/services.ts";
import { S3Store } from "../storage/s3-store.ts";
import { postThrough, socketUrlIn } from "./connections.ts";
import { optionalVariable, requiredVariable, s3FromEnvironment } from "./environment.ts";
import { refusalOfBody, requestOf, resultOf } from "./gateway.ts";
import { withShortIds } from "./short-ids.ts";
import { unknownEvent } from "./unknown-event.ts";

const S3_PATIENCE_MS = 5000;
/** This is longer than any route. The log is paid for by the byte, and a stranger chooses the path. */
const LOGGED_PATH_LENGTH = 100;
const PROGRAM_ROUTE = `ANY ${PROGRAM_PREFIX}/{proxy+}`;

const logger = new Logger({ serviceName: "http" });
const store = new S3Store(s3FromEnvironment(S3_PATIENCE_MS), () => requiredVariable("GAMES_BUCKET"));
const socketUrl = socketUrlIn(optionalVariable("SOCKET_URL"));
const watchers = socketUrl === undefined ? undefined : new GatewayWatchers(store, postThrough(socketUrl));
const isOpenToAll = optionalVariable("OPEN_TO_ALL") === "true";
const app = createApp({
  ...createServices(store, {
    afterSave: (id, change) => watchers?.notify(id, change),
    onAfterSaveFault: (error) => logger.warn("Push failed", { reason: withShortIds(String(error)) }),
    onDamagedGame: logFault,
    onCountFault: (error) => logger.warn("Count put off", { reason: withShortIds(String(error)) }),
  }),
  socketUrl,
  accessCode: optionalVariable("ACCESS_CODE") ?? (isOpenToAll ? undefined : CLOSED),
  allowedOrigins: entriesIn(optionalVariable("ALLOWED_ORIGINS")),
  onFault: logFault,
});

function logFault(error: Error): void {
  if (error instanceof DamagedRecordError)
    logger.error(error.message, { keyPrefix: error.keyPrefix, reason: error.reason });
  else logger.error("Request failed", error);
}

export async function handler(
  event: APIGatewayProxyEventV2,
  context?: Context,
): Promise<APIGatewayProxyStructuredResultV2> {
  if (context) logger.addContext(context);
  if (typeof event?.rawPath !== "string" || typeof event.requestContext?.http?.method !== "string") {
    throw unknownEvent(event, "an HTTP API request of payload format 2.0");
  }
  const request = requestOf(event);
  const isProgramRoute = event.routeKey === PROGRAM_ROUTE;
  const isCatchAllRoute = event.routeKey === "$default" || isProgramRoute;
  const response =
    refusalOfBody(event) ?? (await app.fetch(request, { replyBytes: API_LIMITS.viewBytes, isCatchAllRoute }));
  const path = withShortIds(event.rawPath).slice(0, LOGGED_PATH_LENGTH);
  const { status } = response;
  // The traffic alarm counts the lines in which this is false.
  const isClubWork = status < 400 && (isProgramRoute || new URL(request.url).pathname.startsWith("/clubs/"));
  logger.info("Request answered", { method: request.method, path, status, isClubWork });
  return resultOf(response);
}
