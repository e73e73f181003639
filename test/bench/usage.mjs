// Preloaded into a process, to report at its end the processor time that it took and the requests that it served.
import { subscribe } from "node:diagnostics_channel";
import { appendFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const file = new URL(import.meta.url).searchParams.get("file");
const requests = {};

if (isMainThread) {
  subscribe("http.server.request.start", ({ request: { method, url } }) => {
    const route = `${method} ${url
      .split("?")[0]
      .replace("/programs", "")
      .replace(/[0-9a-f]{32}/, "{id}")}`;
    requests[route] = (requests[route] ?? 0) + 1;
  });
  process.once("exit", () => {
    const { user, system } = process.cpuUsage();
    appendFileSync(file, `${JSON.stringify({ ms: (user + system) / 1000, requests })}\n`);
  });
}
