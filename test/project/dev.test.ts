import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { checkout } from "../support/checkout.ts";
import { urlOf } from "../support/commands.ts";
import { FLEET, FLEET_RESULT } from "../support/scenarios.ts";

test("npm run dev shows edits to the page and the API, and outlasts broken ones", async () => {
  const project = checkout();
  const dev = project.start("dev", ["--port", "0"]);
  const url = await urlOf(dev);
  // A connection that is kept open ends with the old process.
  const get = async (path, init) =>
    (await fetch(url + path, { headers: { Connection: "close" }, ...init })).text();
  const readyCount = () => dev.stdout.text.split("Ready in").length - 1;
  async function editAndWait(...edit) {
    const before = readyCount();
    project.edit(...edit);
    await expect.poll(readyCount).toBeGreaterThan(before);
  }

  await expect.poll(readyCount).toBe(1);
  const page = await get("/");
  const [, map] = page.match(/\/\/# sourceMappingURL=data:application\/json;base64,([\w+/=]+)/);
  expect(JSON.parse(Buffer.from(map, "base64")).sources).toContain("src/web/main.tsx");
  expect(await get("/scenarios", { method: "POST", body: FLEET })).toBe(FLEET_RESULT);

  const versions = new Set();
  const socket = new WebSocket(page.match(/new WebSocket\("(ws:[^"]+)"/)[1]);
  onTestFinished(() => socket.terminate());
  socket.on("message", (version) => versions.add(String(version)));
  await expect.poll(() => versions.size).toBe(1);
  expect(page).toContain([...versions][0]);

  const route = "src/server/routes/scenario.ts";
  await editAndWait(route, "sendText(context, type, body)", 'sendText(context, type, "Edited")');
  expect(await get("/scenarios", { method: "POST", body: FLEET })).toBe("Edited");
  expect(versions.size).toBe(1);

  project.edit(route, "const LINE_FEED", "const const LINE_FEED");
  await expect.poll(() => dev.stderr.text).toMatch(/scenario\.ts:\d+.*The build failed/s);
  expect(await get("/scenarios", { method: "POST", body: FLEET })).toBe("Edited");

  project.edit(route, "const const", 'if (Date.now()) throw new Error("Broken");\nconst');
  await expect
    .poll(() => dev.stderr.text)
    .toMatch(/Error: Broken\n.*src\/server\/routes\/scenario\.ts:\d+.*did not start/s);
  expect(await get("/")).toContain("The server is not running");
  await editAndWait(route, "if (Date.now())", "if (!Date.now())");

  await editAndWait("src/web/scenario-screen.tsx", "could not be loaded", "has been edited");
  expect(await get("/")).toContain("The workbench has been edited");
  await expect.poll(() => versions.size).toBe(2);

  dev.child.kill("SIGINT");
  expect(await dev.finished).toMatchObject({ status: 0 });
  expect(readdirSync(join(project.root, ".local"))).toEqual(["data"]);
  expect(readdirSync(join(project.root, "dist"), { recursive: true })).toEqual([
    "generated",
    "generated/vector-loop.wasm",
  ]);
});

test("the built page has no source map, and does not reload itself", () => {
  expect(readFileSync("dist/generated/page.js", "utf8")).not.toMatch(/sourceMappingURL|ws:\/\/127/);
});
