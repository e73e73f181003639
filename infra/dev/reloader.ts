import { WebSocketServer } from "ws";
import { policyAllowing } from "../../src/server/push/discovery.ts";
import { hashOf, type Page } from "../bundle-page.ts";
import { listen } from "../stack/loopback.ts";

export interface Reloader {
  /** The page with a script that reloads it once another is announced. */
  addTo(page: Page): Page;
  announce(page: Page): void;
  stop(): Promise<void>;
}

/** Tells open pages which version is being served. After an edit to the API alone it is the same, and they stay. */
export async function startReloader(): Promise<Reloader> {
  const http = await listen((_request, response) => response.writeHead(404).end());
  const sockets = new WebSocketServer({ server: http.server });
  const url = http.url.replace("http", "ws");
  const versionOf = (page: Page): string => hashOf(JSON.stringify(page));
  let version: string | undefined;

  // A page may have been fetched just before an edit, and connect just after it.
  sockets.on("connection", (socket) => {
    socket.on("error", () => socket.terminate());
    if (version) socket.send(version);
  });

  return {
    addTo(page) {
      const script = `new WebSocket("${url}").onmessage = ({ data }) => data === "${versionOf(page)}" || location.reload();`;
      return {
        ...page,
        html: `${page.html}<script>${script}</script>\n`,
        policy: policyAllowing(page.policy, url).replace("script-src", `script-src '${hashOf(script)}'`),
      };
    },
    announce(page) {
      version = versionOf(page);
      for (const socket of sockets.clients) socket.send(version);
    },
    stop() {
      for (const socket of sockets.clients) socket.terminate();
      return http.stop();
    },
  };
}
