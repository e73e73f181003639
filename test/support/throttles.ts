import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { routeKeyOf } from "../../infra/stack/gateway.ts";

const { Parameters, Resources } = parse(readFileSync("template.yaml", "utf8"), { logLevel: "error" });

function tokenBucket({ ThrottlingRateLimit, ThrottlingBurstLimit }) {
  const [perSecond, burst] = [ThrottlingRateLimit, ThrottlingBurstLimit].map(
    (name) => Parameters[name].Default,
  );
  let [tokens, filledAt] = [burst, Date.now()];
  return () => {
    const now = Date.now();
    tokens = Math.min(burst, tokens + ((now - filledAt) / 1000) * perSecond);
    filledAt = now;
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}

/** A `fetch` behind a model of the gateway at the template's defaults: each route is one bucket for all its callers. */
export function throttled(send) {
  const { DefaultRouteSettings, RouteSettings } = Resources.HttpApi.Properties;
  const routes = Object.entries({ $default: DefaultRouteSettings, ...RouteSettings });
  const buckets = new Map(routes.map(([key, settings]) => [key, tokenBucket(settings)]));
  return async (url, init = {}) => {
    const admits = buckets.get(routeKeyOf(`${init.method ?? "GET"} ${new URL(url).pathname}`));
    return admits() ? send(url, init) : new Response('{"message":"Too Many Requests"}', { status: 429 });
  };
}
