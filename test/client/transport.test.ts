import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createTransport } from "../../src/client/transport.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const LOOK = { method: "GET", path: "/", repeatable: true };
const ONCE_ONLY = { method: "POST", path: "/" };
const fromGateway = (status) => new Response('{"message":"No"}', { status });

/** Sends the calls at once, and gives each one's status or error code, with the time that they all took. */
async function outcomesOf(calls, answer) {
  const fetch = vi.fn(async () => answer());
  const { send } = createTransport("http://localhost", { fetch });
  const start = Date.now();
  const outcomes = calls.map((call) =>
    send(call).then(
      ({ status }) => status,
      ({ code }) => code,
    ),
  );
  await vi.runAllTimersAsync();
  return { outcomes: await Promise.all(outcomes), ms: Date.now() - start, sent: fetch.mock.calls.length };
}

test.each([
  [429, ONCE_ONLY],
  [503, ONCE_ONLY],
  [500, LOOK],
])(
  "60 callers all get through 10 functions, where the gateway turns the rest away with %i",
  async (status, call) => {
    let atWork = 0;
    const { outcomes } = await outcomesOf(Array(60).fill(call), async () => {
      if (atWork === 10) return fromGateway(status);
      atWork++;
      await new Promise((resolve) => setTimeout(resolve, 2000));
      atWork--;
      return new Response("done");
    });
    expect(outcomes).toEqual(Array(60).fill(200));
  },
);

test("a gateway that stays full is given up after 45 seconds, and asked about 15 times", async () => {
  const { outcomes, ms, sent } = await outcomesOf([LOOK], () => fromGateway(503));
  expect([outcomes, ms]).toEqual([["bad_reply"], 45_000]);
  expect(sent).toBeLessThanOrEqual(16);
});

test("a busy game or club is waited out", async () => {
  let refusals = 8;
  const busy = () => Response.json({ error: { code: "busy", message: "Busy" } }, { status: 429 });
  const { outcomes } = await outcomesOf([LOOK], () => (refusals-- > 0 ? busy() : new Response("done")));
  expect(outcomes).toEqual([200]);
});

test("what may have been carried out is not sent again", async () => {
  expect(await outcomesOf([ONCE_ONLY], () => fromGateway(500))).toMatchObject({ sent: 1 });
});

test.each([
  ["unreachable", () => Promise.reject(new TypeError("fetch failed"))],
  ["internal", () => Response.json({ error: { code: "internal", message: "No" } }, { status: 500 })],
])("%s is told within two seconds", async (code, answer) => {
  const { outcomes, ms, sent } = await outcomesOf([LOOK], answer);
  expect([outcomes, sent]).toEqual([[code], 3]);
  expect(ms).toBeLessThan(2000);
});

test("the signal ends a pause, with its own reason", async () => {
  const ending = new AbortController();
  const fetch = async () => fromGateway(429);
  const sending = createTransport("http://localhost", { fetch, signal: ending.signal }).send(LOOK);
  await vi.advanceTimersByTimeAsync(10_000);
  ending.abort("enough");
  await expect(sending).rejects.toBe("enough");
});
