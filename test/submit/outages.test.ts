import { GetObjectCommand } from "@aws-sdk/client-s3";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { submitScenario } from "../../src/index.ts";
import { s3For } from "../../src/submit/aws/connection.ts";
import { Outages } from "../../src/submit/aws/outages.ts";
import { failure, fakeStack } from "../support/fake-stack.ts";
import { FLEET, FLEET_RESULT } from "../support/scenarios.ts";

const BUSY = failure(503, "SlowDown");

// The SDK's own few attempts would hide a short outage, and are slow.
beforeEach(() => void vi.stubEnv("AWS_MAX_ATTEMPTS", "1"));

test.each([
  ["finding the buckets", /^POST/, BUSY],
  ["the first listing", /list-type/, BUSY],
  ["the first listing's reply", /list-type/, "cut"],
  ["the upload", /^PUT \/input/, BUSY],
  ["the upload's arrival", /^PUT \/input/, failure(400, "RequestTimeout")],
])("an outage at %s is ridden out", async (_step, pattern, fault) => {
  const stack = await fakeStack();
  const faults = [fault];
  stack.intercept = ({ method, url }) => (pattern.test(`${method} ${url}`) ? faults.pop() : undefined);
  const onOutage = vi.fn();
  const { text } = await submitScenario(FLEET, {
    key: "a.txt",
    onOutage,
    endpoint: process.env.AWS_ENDPOINT_URL,
  });
  expect([text, onOutage.mock.calls.length]).toEqual([FLEET_RESULT, 1]);
});

test("the client gives the whole of a download that was cut", async () => {
  const stack = await fakeStack();
  stack.objects.set("output/a", { body: FLEET });
  const faults = ["cut"];
  stack.intercept = () => faults.pop();
  const s3 = s3For({ endpoint: process.env.AWS_ENDPOINT_URL });
  onTestFinished(() => s3.destroy());
  const { Body } = await s3.send(new GetObjectCommand({ Bucket: "output", Key: "a" }));
  expect([await Body.transformToString(), stack.requests.length]).toEqual([FLEET, 2]);
});

test("the signal ends the wait for an outage to pass", async () => {
  const stack = await fakeStack();
  stack.intercept = ({ method }) => (method === "PUT" ? BUSY : undefined);
  const stop = new AbortController();
  const options = { key: "a.txt", signal: stop.signal, onOutage: () => stop.abort("enough") };
  await expect(submitScenario(FLEET, options)).rejects.toBe("enough");
});

test.each([
  ["a server that stays down", "ECONNRESET", 60],
  ["an address that never answered", "ECONNREFUSED", 5],
])("%s is given up, and later requests do not wait again", async (_what, code, seconds) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const outages = new Outages({ timeoutSeconds: 60 });
  const error = Object.assign(new Error(), { code });
  const failures = [];
  const request = () =>
    outages.rideOut(() => Promise.reject(error), undefined).catch((each) => failures.push(each));
  void request().then(request);
  await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
  expect(failures).toEqual([]);
  await vi.advanceTimersByTimeAsync(2001);
  expect(failures).toEqual([error, error]);
});
