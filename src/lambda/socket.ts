import { Logger } from "@aws-lambda-powertools/logger";
import type { APIGatewayProxyWebsocketEventV2, Context } from "aws-lambda";
import { Audience, entriesIn } from "../server/audience.ts";
import { GatewayWatchers } from "../server/push/gateway-watchers.ts";
import { HANDSHAKE, subscriptionIn } from "../server/push/watching.ts";
import { S3Store } from "../storage/s3-store.ts";
import { postThrough } from "./connections.ts";
import { optionalVariable, requiredVariable, s3FromEnvironment } from "./environment.ts";
import { withShortIds } from "./short-ids.ts";
import { unknownEvent } from "./unknown-event.ts";

type SocketEvent = APIGatewayProxyWebsocketEventV2 & {
  readonly headers?: Readonly<Record<string, string | undefined>>;
  readonly queryStringParameters?: Readonly<Record<string, string | undefined>> | null;
};

const S3_PATIENCE_MS = 2000;

const logger = new Logger({ serviceName: "socket" });
const store = new S3Store(s3FromEnvironment(S3_PATIENCE_MS), () => requiredVariable("GAMES_BUCKET"));
// The page comes from the HTTP API, so its own origin is on this list too.
const audience = new Audience({ allowedOrigins: entriesIn(optionalVariable("ALLOWED_ORIGINS")) });
let watchers: GatewayWatchers | undefined;

/** Takes the WebSocket API's three events: a handshake, a message and a close. */
export async function handler(event: SocketEvent, context?: Context): Promise<{ statusCode: number }> {
  if (context) logger.addContext(context);
  if (typeof event?.requestContext?.connectionId !== "string")
    throw unknownEvent(event, "an event of a WebSocket API");
  const { eventType } = event.requestContext;
  try {
    const status = await statusFor(event);
    logger.info("Socket event answered", { eventType, status });
    return { statusCode: status };
  } catch (error) {
    // The error is not rethrown, because Lambda would log all of it, and S3's errors quote the key.
    logger.error("Socket event failed", { eventType, reason: withShortIds(String(error)) });
    return { statusCode: HANDSHAKE.failed };
  }
}

async function statusFor({
  requestContext,
  headers = {},
  queryStringParameters,
  body = "",
}: SocketEvent): Promise<number> {
  const { eventType, connectionId } = requestContext;
  // Only a handshake has headers, and they are spelt as the caller spelt them.
  const header = (name: string): string | undefined =>
    Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  if (audience.rejectionOf(header)) return HANDSHAKE.outsider;
  watchers ??= new GatewayWatchers(store, postThrough(requiredVariable("SOCKET_URL")));
  if (eventType === "CONNECT") {
    const { game, wantsTurns } = subscriptionIn(queryStringParameters ?? {});
    return watchers.connect(connectionId, game, wantsTurns);
  }
  if (eventType === "MESSAGE") await watchers.receive(connectionId, body);
  else await watchers.disconnect(connectionId);
  return HANDSHAKE.accepted;
}
