import { gzipSync } from "node:zlib";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { handler } from "../../src/lambda/http.ts";
import { gatewayEvent } from "../support/gateway-events.ts";
import { FLEET, FLEET_RESULT } from "../support/scenarios.ts";

let logs = "";
beforeEach(() => {
  logs = "";
  for (const stream of [process.stdout, process.stderr]) {
    vi.spyOn(stream, "write").mockImplementation((line) => {
      logs += line;
    });
  }
});
afterEach(() => vi.restoreAllMocks());

test("a base64 body arrives as its bytes", async () => {
  const body = gzipSync(FLEET).toString("base64");
  const result = await handler(gatewayEvent("POST", "/scenarios", { body, isBase64Encoded: true }));
  expect(result).toMatchObject({ statusCode: 200, body: FLEET_RESULT });
  expect(JSON.parse(logs)).toMatchObject({ method: "POST", status: 200 });
});

test.each([
  ["prod", "/prod/health"],
  ["prod", "/health"],
  ["he", "/health"],
])("with the stage %s, %s finds its route", async (stage, path) => {
  expect(await handler(gatewayEvent("GET", path, { stage }))).toMatchObject({ statusCode: 200 });
});

test("odd headers and a body on a GET do no harm", async () => {
  const event = gatewayEvent("GET", "/health", { body: "x", headers: { host: "a b", "user-agent": "船" } });
  expect(await handler(event)).toMatchObject({ statusCode: 200 });
});
