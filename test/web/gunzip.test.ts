import { buffer } from "node:stream/consumers";
import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gunzip as inNode } from "../../src/resolver/gunzip.ts";
import { gunzip as onPage } from "../../src/web/scenarios/worker/gunzip.ts";

const TEXT = "6 6\n0\n3 1\n";
const MEMBERS = Buffer.concat(["6 6\n", "", "0\n3 1\n"].map((text) => gzipSync(text)));
const ZEROS = Buffer.alloc(3);
const AFTER_ZEROS = "followed by zeros and then more data";

/** The text, or what the refusal says is wrong. */
async function outcome(gunzip, file, cuts = []) {
  const starts = [0, ...cuts.toSorted((a, b) => a - b)];
  const chunks = starts.map((start, index) => file.subarray(start, starts[index + 1]));
  try {
    return { text: String(await buffer(gunzip(chunks))) };
  } catch (error) {
    if (error.code !== "bad_gzip") throw error;
    return { fault: error.message.match(/^the gzip data is (.*);/)[1] };
  }
}

describe.each([
  ["in Node", inNode],
  ["on the page", onPage],
])("%s, wherever the file is cut into chunks", (_where, gunzip) => {
  test.each([
    ["several members", [MEMBERS], { text: TEXT }],
    ["zeros at the end", [MEMBERS, ZEROS], { text: TEXT }],
    ["a member after one zero", [MEMBERS, Buffer.alloc(1), gzipSync("4 1\n")], { fault: AFTER_ZEROS }],
    ["text after zeros", [MEMBERS, ZEROS, Buffer.from("4 1\n")], { fault: AFTER_ZEROS }],
    ["text after a member", [MEMBERS, Buffer.from("4 1\n")], { fault: "damaged" }],
    ["zlib's own format after a member", [MEMBERS, deflateSync("4 1\n")], { fault: "damaged" }],
    ["a last member that is cut short", [MEMBERS.subarray(0, -1)], { fault: "truncated" }],
    ["a wrong checksum", [MEMBERS.with(-5, ~MEMBERS.at(-5))], { fault: "damaged" }],
  ])("%s", async (_what, parts, expected) => {
    const file = Buffer.concat(parts);
    for (let cut = 0; cut <= file.length; cut++) expect(await outcome(gunzip, file, [cut])).toEqual(expected);
  });
});

test("Node and the page agree on any file, and give all of its text or refuse it", async () => {
  // The sizes include those that exactly fill a buffer of pako's or zlib's.
  const text = fc.constantFrom(0, 1, 100, 2 ** 14, 2 ** 16, 2 ** 18, 300_000).map((size) => "7".repeat(size));
  const member = fc
    .tuple(text, fc.constantFrom(0, 1))
    .map(([text, level]) => ({ kind: "member", text, bytes: gzipSync(text, { level }) }));
  const zeros = fc
    .constantFrom(1, 2, 512, 40_000)
    .map((size) => ({ kind: "zeros", bytes: Buffer.alloc(size) }));
  const garbage = fc
    .oneof(fc.uint8Array({ min: 1, minLength: 1 }), fc.constant(MEMBERS.subarray(0, 12)))
    .map((bytes) => ({ kind: "garbage", bytes }));
  const rest = fc.array(fc.oneof(member, zeros, garbage), { maxLength: 3 });
  const shifts = fc.array(fc.constantFrom(-9, -1, 0, 1, Infinity), { minLength: 4, maxLength: 4 });

  const property = fc.asyncProperty(member, rest, shifts, async (first, rest, shifts) => {
    const parts = [first, ...rest];
    const file = Buffer.concat(parts.map(({ bytes }) => bytes));
    let end = 0;
    const cuts = parts.map(({ bytes }, index) => {
      end += bytes.length;
      return Math.min(end + shifts[index], file.length);
    });
    const isSound = /^(member)+(zeros)*$/.test(parts.map(({ kind }) => kind).join(""));
    const whole = await outcome(inNode, file);
    expect(whole).toEqual(
      isSound ? { text: parts.map(({ text }) => text).join("") } : { fault: expect.any(String) },
    );
    expect(await outcome(inNode, file, cuts)).toEqual(whole);
    expect(await outcome(onPage, file, cuts)).toEqual(whole);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
