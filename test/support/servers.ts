import { onTestFinished } from "vitest";
import { listen } from "../../infra/stack/loopback.ts";

/** An HTTP server on loopback that lasts as long as the test. Returns its URL. */
export async function serveForTest(listener) {
  const server = await listen(listener);
  onTestFinished(server.stop);
  return server.url;
}
