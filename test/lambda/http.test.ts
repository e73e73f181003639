import { gzipSync } from "node:zlib";
import { GetObjectCommand, PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { mockClient } from "aws-sdk-client-mock";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { handler } from "../../src/lambda/http.ts";
import { gatewayEvent } from "../support/gateway-events.ts";
import { FLEET, FLEET_RESULT } from "../support/scenarios.ts";

vi.hoisted(() => vi.stubEnv("OPEN_TO_ALL", "true"));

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
  ["gzip", gzipSync(FLEET)],
  ["UTF-16", Buffer.from(`\ufeff${FLEET}`, "utf16le")],
])("%s that the gateway took for UTF-8 is refused, and never misread", async (_, bytes) => {
  const result = await handler(gatewayEvent("POST", "/scenarios", { body: bytes.toString() }));
  expect(result.statusCode).toBe(422);
});

test.each([
  ["prod", "/prod/health"],
  ["prod", "/health"],
  ["he", "/health"],
])("with the stage %s, %s finds its route", async (stage, path) => {
  expect(await handler(gatewayEvent("GET", path, { stage }))).toMatchObject({ statusCode: 200 });
});

test("odd headers do no harm", async () => {
  const event = gatewayEvent("GET", "/health", { headers: { host: "a b", "user-agent": "船" } });
  expect(await handler(event)).toMatchObject({ statusCode: 200 });
});

test("a long path costs a short line of the log", async () => {
  await handler(gatewayEvent("GET", "/船".repeat(4000)));
  expect(JSON.parse(logs).path).toHaveLength(100);
});

test("neither a token, a game's id nor a fleet reaches the log, even when the stored game is damaged", async () => {
  vi.stubEnv("GAMES_BUCKET", "games");
  const s3 = mockClient(S3Client);
  onTestFinished(() => s3.restore());
  s3.on(PutObjectCommand).resolves({});
  const created = await handler(gatewayEvent("POST", "/games", { body: '{"name":"Ada","bots":["random"]}' }));
  const { token, game } = JSON.parse(created.body);
  const damaged = s3.call(0).args[0].input.Body.replaceAll('"direction"', '"direction":?');
  s3.on(GetObjectCommand).resolves({ ETag: "1", Body: { transformToString: async () => damaged } });

  const result = await handler(
    gatewayEvent("GET", `/games/${game.id}`, { headers: { authorization: `Bearer ${token}` } }),
  );
  expect(result.statusCode).toBe(500);
  expect(logs.trim().split("\n").map(JSON.parse)).toContainEqual(
    expect.objectContaining({
      message: "A stored game is damaged",
      keyPrefix: game.id.slice(0, 8),
      reason: "it is not valid JSON",
    }),
  );
  expect(logs + result.body).not.toMatch(new RegExp(`${token}|${game.id}|direction`));
});

test.each([null, {}, { Records: [] }, { httpMethod: "GET", path: "/", requestContext: {} }])(
  "the unknown event %j fails, and says what was expected",
  async (event) => {
    await expect(handler(event)).rejects.toThrow(
      "Unknown event: expected an HTTP API request of payload format 2.0",
    );
  },
);

test("the traffic alarm counts every request but those that a club or a program gets an answer to", async () => {
  vi.stubEnv("GAMES_BUCKET", "games");
  const s3 = mockClient(S3Client);
  onTestFinished(() => s3.restore());
  const objects = new Map();
  s3.on(PutObjectCommand).callsFake(({ Key, Body }) => void objects.set(Key, Body));
  s3.on(GetObjectCommand).callsFake(({ Key }) => ({
    ETag: "tag",
    Body: { transformToString: async () => objects.get(Key) },
  }));
  const call = async (method, path, rest) =>
    JSON.parse((await handler(gatewayEvent(method, path, rest))).body);
  const { club } = await call("POST", "/clubs", { body: '{"name":"Club"}' });
  const { game } = await call("POST", "/games", { body: '{"name":"Ada"}' });
  const routeKey = "ANY /programs/{proxy+}";
  await call("GET", `/games/${game.id}`);
  await call("GET", "/clubs/none");
  await call("GET", "/programs/games/none", { routeKey });
  await call("GET", `/clubs/${club.id}`);
  await call("GET", `/programs/games/${game.id}`, { routeKey });
  const lines = logs
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map(({ isClubWork }) => isClubWork)).toEqual([false, false, false, false, false, true, true]);
});
