import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { gatewayEvent } from "../support/gateway-events.ts";
import { FLEET } from "../support/scenarios.ts";

beforeEach(() => vi.stubEnv("POWERTOOLS_LOG_LEVEL", "SILENT"));
afterEach(() => vi.unstubAllEnvs());

const CODE = "open sesame, please";

async function coldStart(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  vi.resetModules();
  const { handler } = await import("../../src/lambda/http.ts");
  return (path, headers = {}, routeKey = "POST /scenarios") =>
    handler(gatewayEvent("POST", path, { body: FLEET, headers, routeKey }));
}

test.each([undefined, "", "false", "TRUE", "1"])(
  "with no code and OPEN_TO_ALL=%s, it is closed",
  async (OPEN_TO_ALL) => {
    const post = await coldStart({ ACCESS_CODE: "", OPEN_TO_ALL });
    for (const path of ["/scenarios", "/games"]) {
      expect(await post(path, { "battleship-access-code": CODE })).toMatchObject({
        statusCode: 401,
        body: expect.stringContaining("must set ACCESS_CODE, or OPEN_TO_ALL=true"),
      });
    }
  },
);

test("a code holds even beside OPEN_TO_ALL", async () => {
  const post = await coldStart({ ACCESS_CODE: CODE, OPEN_TO_ALL: "true" });
  expect((await post("/scenarios")).statusCode).toBe(401);
});

test("the function takes its access code and its origins from the environment", async () => {
  const post = await coldStart({
    ACCESS_CODE: CODE,
    ALLOWED_ORIGINS: "https://a.example, https://b.example",
  });
  expect(await post("/scenarios", { origin: "https://b.example" })).toMatchObject({
    statusCode: 401,
    headers: { "access-control-allow-origin": "https://b.example" },
  });
  expect((await post("/scenarios", { "battleship-access-code": CODE })).statusCode).toBe(200);
});

test("OPEN_TO_ALL=true needs no code, on either of the throttled routes", async () => {
  const post = await coldStart({ ACCESS_CODE: "", OPEN_TO_ALL: "true" });
  expect((await post("/scenarios")).statusCode).toBe(200);
  expect((await post("/scenarios/", {}, "POST /scenarios/{proxy+}")).statusCode).toBe(200);
});

test("a scenario that the gateway throttled as another route is refused, however its path arrives", async () => {
  const post = await coldStart({ OPEN_TO_ALL: "true" });
  for (const path of [
    "/scenarios",
    "/scenarios/",
    "/%73cenarios",
    "/./scenarios",
    "/x/../scenarios",
    "/x/%2e%2e/scenarios",
    "/x\\..\\scenarios",
    "/scen\tarios",
    "/scenarios?x",
    "/scenarios#x",
    "/scenarios ",
    "//scenarios",
    "/$default/scenarios",
  ]) {
    expect([path, (await post(path, {}, "$default")).body]).toEqual([
      path,
      expect.stringContaining("unknown_route"),
    ]);
  }
});

test("a scenario cannot come by the programs' route", async () => {
  const post = await coldStart({ OPEN_TO_ALL: "true" });
  expect((await post("/programs/../scenarios", {}, "ANY /programs/{proxy+}")).body).toContain(
    "unknown_route",
  );
});
