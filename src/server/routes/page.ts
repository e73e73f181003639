import { compress } from "hono/compress";
import page from "#generated/page";
import { policyAllowing } from "../push/discovery.ts";
import type { Route } from "../route.ts";

/** A script that runs as a worker has a policy of its own. It may compile WebAssembly, and can reach nothing. */
const WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'";

export function pageRoute(socketUrl: string | undefined): Route {
  const policy = policyAllowing(page.policy, socketUrl);
  return {
    name: "page",
    method: "get",
    path: "/",
    summary: "The web page",
    replies: {
      200: { description: "One document, with its script and style in it", text: ["text/html"] },
      304: { description: "Unchanged" },
    },
    // The gateway compresses nothing.
    middleware: [compress({ encoding: "gzip" })],
    handle: (context) =>
      context.html(page.html, 200, { "Cache-Control": "no-cache", "Content-Security-Policy": policy }),
  };
}

export const workbenchRoute = scriptRoute(page.workbench, {
  name: "scenarioWorkbench",
  path: "/scenario-workbench.js",
  summary: "The script of the web page's scenario screen",
});

export const workerRoute = scriptRoute(page.worker, {
  name: "scenarioWorker",
  path: "/scenario-worker.js",
  summary: "The script with which the web page resolves scenarios in the browser",
});

export const clubScreensRoute = scriptRoute(page.clubScreens, {
  name: "clubScreens",
  path: "/club-screens.js",
  summary: "The script of the web page's screens for a club",
});

/** Every browser takes gzip. A caller who could decline it would triple what a stranger's request can cost. */
function scriptRoute(gzipInBase64: string, description: Pick<Route, "name" | "path" | "summary">): Route {
  return {
    ...description,
    method: "get",
    replies: {
      200: { description: "For the page's own use, and always gzipped", text: ["text/javascript"] },
      304: { description: "Unchanged" },
    },
    handle: (context) =>
      context.body(Buffer.from(gzipInBase64, "base64"), 200, {
        "Content-Type": "text/javascript; charset=utf-8",
        "Content-Encoding": "gzip",
        "Cache-Control": "no-cache",
        "Content-Security-Policy": WORKER_POLICY,
      }),
  };
}
