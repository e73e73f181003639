import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { REPLY_SCHEMAS } from "../../src/protocol/reply-schemas.ts";
import { testApp } from "../support/api.ts";
import { BAD_FLEET, FLEET, FLEET_RESULT, THREE_MISTAKES } from "../support/scenarios.ts";

const { app, client } = testApp();
const post = (body, headers = {}) => app.request("/scenarios", { method: "POST", body, headers });
const errorOf = async (response) => ({ status: response.status, ...(await response.json()).error });

test.each(["application/x-www-form-urlencoded", "application/json"])(
  "a body sent as %s is the file",
  async (type) => {
    const response = await post(FLEET, { "Content-Type": type, Accept: "*/*" });
    expect(response.headers.get("Content-Type")).toBe("text/plain; charset=utf-8");
    expect(await response.text()).toBe(FLEET_RESULT);
  },
);

test("JSON carries totals and warnings", async () => {
  const response = await post(`${FLEET}-1 0`, { Accept: "text/plain;q=0.5, application/json" });
  expect(REPLY_SCHEMAS.Report.parse(await response.json())).toMatchObject({
    totals: { ships: 3, hit: 2, survived: 1, shots: 5, shotsOutside: 1 },
    warnings: [response.headers.get("Battleship-Warning")],
  });
});

test("a refusal is 422, with a place where it has one", async () => {
  expect(await errorOf(await post(BAD_FLEET))).toMatchObject({
    status: 422,
    code: "bad_direction",
    line: 3,
    column: 9,
  });
  expect(await errorOf(await post(null))).toEqual({
    status: 422,
    code: "empty_file",
    message: expect.any(String),
    problems: [{ code: "empty_file", message: expect.any(String), line: 0, column: 0 }],
    hasMoreProblems: false,
  });
});

test("a refusal lists every mistake, with no word of curl where the line ends are whole", async () => {
  const response = await post(THREE_MISTAKES, { "Content-Type": "application/x-www-form-urlencoded" });
  const { error } = REPLY_SCHEMAS.Error.parse(await response.json());
  expect(error).toMatchObject({ ...error.problems[0], hasMoreProblems: false });
  expect(error.problems.map(({ line, message }) => [line, message.includes("curl")])).toEqual([
    [3, false],
    [5, false],
    [6, false],
  ]);
});

test("the client's error has the list, and knows when it was cut short", async () => {
  const error = await client.resolveScenario(`6 6\n0\n${"1.5 2\n".repeat(60)}`).catch((error) => error);
  expect([error.problems.length, error.hasMoreProblems]).toEqual([50, true]);
});

test.each([
  ["body", "body_too_large", () => Buffer.alloc(4 * 2 ** 20 + 1, " ")],
  [
    "result",
    "result_too_large",
    () =>
      gzipSync(
        `99999 0 90000 ${Array.from({ length: 90_000 }, (_, x) => `${"S".repeat(58)}${x} ${x} 0 1 N`).join("\n")}`,
      ),
  ],
])("an oversized %s is 413, and points to the bucket", async (_what, code, body) => {
  expect(await errorOf(await post(body()))).toEqual({
    status: 413,
    code,
    message: expect.stringContaining("bucket"),
  });
});

test("unknown routes and methods get the usual error body", async () => {
  expect(await errorOf(await app.request("/nowhere"))).toMatchObject({ status: 404, code: "unknown_route" });
  const response = await app.request("/scenarios");
  expect(response.headers.get("Allow")).toBe("POST");
  expect(await errorOf(response)).toMatchObject({ status: 405, code: "wrong_method" });
});

test("a file that curl has mangled is refused with the flag to use", async () => {
  const response = await post(FLEET.replaceAll("\n", ""), {
    "Content-Type": "application/x-www-form-urlencoded",
  });
  expect((await errorOf(response)).message).toContain("--data-binary");
});

test("a file that is sent in a form is refused with the flag to use, once", async () => {
  const form = new FormData();
  form.set("file", new File([FLEET], "fleet.txt"));
  expect(await errorOf(await post(form))).toMatchObject({
    status: 422,
    code: "not_text",
    problems: [{ message: expect.stringMatching(/^[^@]*multipart[^@]*--data-binary @FILE$/) }],
  });
});

test.each([
  ["plain", (text) => text],
  ["gzipped", gzipSync],
])("a %s scenario whose time runs out while it is read is sent to the bucket", async (_kind, pack) => {
  const timeout = vi.spyOn(AbortSignal, "timeout").mockImplementation(() => {
    const controller = new AbortController();
    setImmediate(() => controller.abort());
    return controller.signal;
  });
  onTestFinished(() => timeout.mockRestore());
  const reply = await post(pack(FLEET + "3 1\n".repeat(100_000)));
  expect([reply.status, await reply.text()]).toEqual([413, expect.stringMatching(/12 seconds.*bucket/)]);
});
