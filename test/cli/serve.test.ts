import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT_COMMAND, runCommand, startCommand, startProgram, urlOf } from "../support/commands.ts";
import { BAD_FLEET, FLEET, FLEET_RESULT } from "../support/scenarios.ts";
import { serveForTest } from "../support/servers.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

const serving = (data) => ["serve", "--port", "0", "--data", data, "--settle", "20"];

test("a first start resolves an example, says where to drop files, and serves HTTP", async () => {
  const data = temporaryFolder();
  const server = startCommand(serving(data));
  const url = await urlOf(server);
  await expect.poll(() => server.stdout.text).toContain("B - 2 of 3 Hit");
  expect(server.stdout.text).toContain(`Drop scenario files into ${join(data, "input")}`);
  expect(Object.values(filesIn(join(data, "output")))).toEqual([FLEET_RESULT]);
  expect(await (await fetch(`${url}/scenarios`, { method: "POST", body: FLEET })).text()).toBe(FLEET_RESULT);

  writeFileSync(join(data, "input", "bad.txt"), BAD_FLEET);
  await expect.poll(() => server.stdout.text).toContain("bad.txt:3:9:");
  expect(await server.interrupt()).toMatchObject({ status: 0, stderr: "" });
});

test("after being killed, the built server picks up what it missed and repeats nothing", async () => {
  const data = temporaryFolder();
  const first = startProgram(process.execPath, [BUILT_COMMAND, ...serving(data)]);
  await expect.poll(() => first.stdout.text).toContain("Survived");
  first.child.kill("SIGKILL");
  await first.finished;
  rmSync(join(data, "output"), { recursive: true });
  writeFileSync(join(data, "input", "missed.txt"), FLEET);

  const second = startProgram(process.execPath, [BUILT_COMMAND, ...serving(data)]);
  await expect.poll(() => second.stdout.text).toContain("Survived");
  expect(Object.keys(filesIn(join(data, "output")))).toEqual([
    expect.stringMatching(/^missed\.txt\/results-/),
  ]);
  expect(await runCommand(serving(data))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already serves"),
  });
});

test("a port in use is named, with the way out", async () => {
  const { port } = new URL(await serveForTest(() => {}));
  const { status, stderr } = await runCommand(["serve", "--port", port, "--data", temporaryFolder()]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("in use; choose another with --port")]);
});
