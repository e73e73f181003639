import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { resultOf } from "../../src/lambda/gateway.ts";
import { testApp } from "../support/api.ts";

const get = (headers) => testApp().app.request("/", { headers });

test("the page is one document of at most 70 KiB gzipped, also through the gateway", async () => {
  const { body, isBase64Encoded } = await resultOf(await get({ "Accept-Encoding": "br, gzip" }));
  const compressed = Buffer.from(body, "base64");
  expect(isBase64Encoded).toBe(true);
  expect(compressed.length).toBeLessThanOrEqual(70 * 1024);
  expect(gunzipSync(compressed).toString()).toBe(await (await get({ "Accept-Encoding": "gzip;q=0" })).text());
});

test("its policy allows its own script and style, and nothing from elsewhere", async () => {
  const policy = (await get()).headers.get("Content-Security-Policy");
  expect(policy).toMatch(/^default-src 'none'; script-src( 'sha256-[^ ]+'){3}; style-src 'sha256-[^ ]+';/);
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

test("a browser that has it is told so, under the same policy", async () => {
  const { headers } = await get({ "Accept-Encoding": "gzip" });
  const again = await get({ "Accept-Encoding": "gzip", "If-None-Match": headers.get("ETag") });
  expect(again.status).toBe(304);
  for (const name of ["Content-Security-Policy", "Cache-Control", "Vary", "ETag"])
    expect(again.headers.get(name)).toBe(headers.get(name));
  expect(headers.get("Cache-Control")).toBe("no-cache");
});

test("the worker comes apart from the page, and alone may compile WebAssembly", async () => {
  const reply = await testApp().app.request("/scenario-worker.js", {
    headers: { "Accept-Encoding": "gzip" },
  });
  expect(reply.headers.get("Content-Type")).toMatch(/^text\/javascript/);
  expect(reply.headers.get("Content-Security-Policy")).toBe(
    "default-src 'none'; script-src 'wasm-unsafe-eval'",
  );
  const { body } = await resultOf(reply);
  expect(gunzipSync(Buffer.from(body, "base64")).toString()).toContain("WebAssembly");
  expect(await (await get()).text()).not.toContain("WebAssembly");
});

test.each([
  ["/scenario-workbench.js", "Choose files"],
  ["/club-screens.js", "Who beats whom"],
])("%s comes apart from the page, always gzipped, and the policy names its hash", async (path, words) => {
  const { body, headers } = await resultOf(await testApp().app.request(path));
  expect(headers["content-encoding"]).toBe("gzip");
  const script = gunzipSync(Buffer.from(body, "base64"));
  const page = await get();
  expect(page.headers.get("Content-Security-Policy")).toContain(
    `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  expect(script.toString()).toContain(words);
  expect(await page.text()).not.toContain(words);
});

test("the club's screens import code only through from-page.ts, so that no module runs twice", () => {
  const folder = "src/web/club-screens";
  const sources = readdirSync(folder).flatMap((file) => {
    const imports = readFileSync(`${folder}/${file}`, "utf8").matchAll(/^import [{*][^;]*"(.+)";/gm);
    return [...imports].map(([, source]) => source);
  });
  expect(sources).toContain("./from-page.ts");
  expect(sources.filter((source) => !source.startsWith("./"))).toEqual([]);
});
