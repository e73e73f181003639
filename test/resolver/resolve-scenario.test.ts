import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { formatResult, resolveScenario } from "../../src/index.ts";
import { BAD_FLEET, FLEET, FLEET_RESULT } from "../support/scenarios.ts";

function* throughOneByte(bytes) {
  const buffer = new Uint8Array(1);
  for (buffer[0] of bytes) yield buffer;
}

test.each([
  ["text", FLEET],
  ["gzip in one reused byte", throughOneByte(gzipSync(FLEET))],
  ["gzipped UTF-16", gzipSync(Buffer.from(`\ufeff${FLEET}`, "utf16le"))],
  ["several gzip members", Buffer.concat([gzipSync(FLEET.slice(0, 20)), gzipSync(FLEET.slice(20))])],
  ["a web stream", new Blob([FLEET]).stream()],
  ["a stream of strings", Readable.from([FLEET.slice(0, 20), FLEET.slice(20)])],
])("resolves %s", async (_kind, source) => {
  expect(formatResult(await resolveScenario(source))).toBe(FLEET_RESULT);
});

test("a gzip that is cut anywhere is refused", async () => {
  const whole = gzipSync(FLEET);
  for (let length = 2; length < whole.length; length++) {
    await expect(resolveScenario(whole.subarray(0, length))).rejects.toThrow("truncated");
  }
});

test("a gzip with a wrong checksum is refused", async () => {
  const bytes = gzipSync(FLEET);
  bytes[bytes.length - 6] ^= 1;
  await expect(resolveScenario(bytes)).rejects.toThrow("damaged");
});

test.each([
  ["plain", Buffer.from(FLEET)],
  ["gzipped", gzipSync(FLEET)],
])("a failing %s stream is not blamed on the scenario", async (_kind, bytes) => {
  const fault = new Error("connection reset");
  async function* failing() {
    yield bytes.subarray(0, 30);
    throw fault;
  }
  await expect(resolveScenario(failing())).rejects.toBe(fault);
});

test.each([
  ["plain", (bytes) => bytes],
  ["gzipped", gzipSync],
])("a refusal closes the %s stream", async (_kind, pack) => {
  const stream = new Readable({ read: () => stream.push(pack(Buffer.from(BAD_FLEET.repeat(500)))) });
  await expect(resolveScenario(stream)).rejects.toThrow("not a direction");
  expect(stream.destroyed).toBe(true);
});

test("a gzip with shots after zero padding is refused, and its stream is closed", async () => {
  const stream = Readable.from([gzipSync(FLEET), Buffer.alloc(512), gzipSync("4 1\n"), Buffer.alloc(512)]);
  await expect(resolveScenario(stream)).rejects.toMatchObject({ code: "bad_gzip" });
  expect(stream.destroyed).toBe(true);
});

const SHOTS = 500_000;
const LONG = `6 6\n0\n${"3 1\n".repeat(SHOTS)}`;

test.each([
  ["text", LONG],
  ["bytes", Buffer.from(LONG)],
  ["a list of short chunks", LONG.match(/.{1,1000}/gs)],
  ["gzip", gzipSync(LONG)],
])("a signal that an event aborts ends the reading of %s in memory", async (_kind, source) => {
  const controller = new AbortController();
  let shotsRead = 0;
  function onShots(coordinates) {
    if (shotsRead === 0) setImmediate(() => controller.abort(new Error("enough")));
    shotsRead += coordinates.length / 2;
  }
  await expect(resolveScenario(source, { signal: controller.signal, onShots })).rejects.toThrow("enough");
  expect(shotsRead).toBeLessThan(SHOTS / 2);
});

test("a timeout ends a gzip's endless padding, which expands to nothing", async () => {
  function* endless() {
    yield gzipSync(FLEET);
    for (;;) yield Buffer.alloc(1000);
  }
  const signal = AbortSignal.timeout(20);
  await expect(resolveScenario(endless(), { signal })).rejects.toMatchObject({ name: "TimeoutError" });
});

test("a signal that is never aborted changes no result", async () => {
  const { signal } = new AbortController();
  expect(await resolveScenario(LONG, { signal })).toEqual(await resolveScenario(LONG));
});
