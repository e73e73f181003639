import { type Context, Hono } from "hono";
import { methodNotAllowed } from "hono/method-not-allowed";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { getPathNoStrict } from "hono/utils/url";
import { ACCESS_CODE_HEADER, isAccessRefusal } from "../protocol/access-code.ts";
import type { ApiError } from "../protocol/api-error.ts";
import { withoutProgramPrefix } from "../protocol/program-path.ts";
import { type AccessCode, requireAccessCode } from "./access-code.ts";
import { Audience, type AudienceOptions } from "./audience.ts";
import { allowOrigins, refuseOutsiders } from "./cross-origin.ts";
import { type HeavyWork, workHere } from "./heavy-work.ts";
import { middlewareFor, noStore, safeHeaders } from "./middleware.ts";
import { announceSocket } from "./push/discovery.ts";
import { apiError, apologyFor, refusalFor } from "./refusals.ts";
import type { Route } from "./route.ts";
import { clubRoutes } from "./routes/clubs.ts";
import { lobbyRoutes } from "./routes/lobby.ts";
import { clubScreensRoute, pageRoute, workbenchRoute, workerRoute } from "./routes/page.ts";
import { playRoutes } from "./routes/play.ts";
import { reviewRoute } from "./routes/review.ts";
import { scenarioRoute } from "./routes/scenario.ts";
import type { Services } from "./services.ts";

interface AppOptions extends AudienceOptions, Services {
  /** If given, creating a game or a club and resolving a scenario need it. */
  readonly accessCode?: AccessCode;
  /** By default it is done on the calling thread. */
  readonly work?: HeavyWork;
  /** Where watchers can hear of changes: a ws(s) URL, or `OWN_SOCKET`. Without it they poll. */
  readonly socketUrl?: string;
  /** Called with each fault, such as a `DamagedRecordError`. The caller gets no details. */
  onFault(error: Error): void;
}

/** The whole API as a function from Request to Response, for Lambda and the local server alike. */
export function createApp({
  service,
  clubs,
  accessCode,
  allowedOrigins,
  allowedHosts,
  work = workHere(),
  socketUrl,
  onFault,
}: AppOptions): Hono {
  const accessCheck = accessCode === undefined ? undefined : requireAccessCode(accessCode);
  const routes: Route[] = [
    pageRoute(socketUrl),
    clubScreensRoute,
    workbenchRoute,
    workerRoute,
    scenarioRoute(work),
    ...lobbyRoutes(service),
    ...playRoutes(service, work),
    reviewRoute(service, work),
    ...clubRoutes(clubs),
    {
      name: "health",
      method: "get",
      path: "/health",
      summary: "Check that the API answers; touches no storage",
      replies: { 200: { description: "It does", json: "Health" } },
      handle: (context) => context.json({ status: "ok" }),
    },
    {
      name: "describeApi",
      method: "get",
      path: "/openapi.json",
      summary: "This document",
      replies: { 200: { description: "OpenAPI 3.1", json: "OpenApi" } },
      handle: async (context) =>
        context.json((await import("./openapi.ts")).describeApi(routes, accessCheck !== undefined)),
    },
  ];

  const app = new Hono({ getPath: (request) => withoutProgramPrefix(getPathNoStrict(request)) });
  const audience = new Audience({ allowedOrigins, allowedHosts });
  app.use(safeHeaders, noStore, refuseOutsiders(audience));
  if (audience.origins.length > 0) app.use(allowOrigins(audience));
  app.use(methodNotAllowed({ app, onMethodNotAllowed: refuseMethod }));
  if (socketUrl !== undefined) app.get("/games/:id", announceSocket(socketUrl));
  for (const route of routes) {
    for (const handler of [...middlewareFor(route, accessCheck), route.handle])
      app.on(route.method, patternOf(route), handler);
  }
  app.notFound((context) =>
    send(context, apiError("unknown_route", "There is no such route. See /openapi.json.")),
  );
  app.onError((error, context) => {
    const refusal = refusalFor(error);
    if (refusal) return send(context, refusal);
    onFault(error);
    return send(context, apologyFor(error));
  });
  return app;
}

function patternOf({ path }: Route): string {
  return path.replace(/\{(\w+)\}/g, ":$1");
}

function refuseMethod(context: Context, methods: readonly string[]): Response {
  const allowed = methods.filter((method) => method !== "HEAD").join(", ");
  context.header("Allow", allowed);
  return send(context, apiError("wrong_method", `Use ${allowed} on this route.`));
}

function send(context: Context, error: ApiError): Response {
  if (error.status === 401)
    context.header("WWW-Authenticate", isAccessRefusal(error) ? ACCESS_CODE_HEADER : "Bearer");
  return context.json(error.toJSON(), error.status as ContentfulStatusCode);
}
