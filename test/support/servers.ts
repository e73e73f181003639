import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** An HTTP server on loopback that lasts as long as the test. Returns its URL. */
export async function serveForTest(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
