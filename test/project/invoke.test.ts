// npm run invoke, as far as it needs only Node. test/stack/invoke.test.ts has the runs with buckets.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkout } from "../support/checkout.ts";
import { startProgram } from "../support/commands.ts";
import { FLEET_RESULT } from "../support/scenarios.ts";

test("the HTTP function is rebuilt and resolves a scenario, with no server", async () => {
  const project = checkout();
  project.edit("src/lambda/http.ts", "Request answered", "Edited");
  project.write("mine.txt", "2 2\n1\nOwn 0 0 1 E\n0 0\n");
  const { status, stdout } = await project.invoke(["http", "mine.txt"]);
  expect(stdout).toMatch(/== Log\n.*"Edited".*\n\n== Reply\nStatus 200\n[\s\S]*\n\nOwn - Sunk\n$/);
  expect(status).toBe(0);
  expect(readdirSync(join(project.root, ".local"))).toEqual([]);
  expect(readdirSync(join(project.root, "dist"))).toEqual(["generated"]);
});

test("a function that throws gives status 1, and a trace that names its source", async () => {
  const project = checkout();
  project.write("odd.json", '\ufeff{"routeKey": "POST /scenarios"}');
  const { status, stdout } = await project.invoke(["http", "odd.json"]);
  expect(stdout).toMatch(/== Failed\nError: Unknown event[\s\S]*src\/lambda\/http\.ts:\d+/);
  expect(status).toBe(1);
});

test("--sam runs the new bundle through sam local invoke, without the developer's profile", async () => {
  const project = checkout();
  project.addFakeSam();
  project.edit("src/lambda/http.ts", "Request answered", "Edited");
  const { status, stdout } = await project.invoke(["http", "--sam"], { AWS_PROFILE: "production" });
  expect(stdout).toMatch(/== Log\nInvoking HttpFunction.*\n.*"Edited".*\n\n== Reply\nStatus 200\n/);
  expect(stdout).toContain(FLEET_RESULT);
  expect(status).toBe(0);
});

test.each([
  ["on-upload", /^MinIO.* is missing.*npm run stack:install -- minio\n$/],
  ["http --sam", /^The SAM CLI is missing.*install-sam-cli/],
  ["http nothing.txt", /^cannot read .*nothing.txt: no such file/],
])("invoke %s says what is missing", async (args, message) => {
  expect(await checkout().invoke(args.split(" "))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test.each([["infra/stack/install.sh", "minio"], [".ci/run"]])(
  "%s names a missing micromamba",
  async (script, ...args) => {
    const { root } = checkout();
    cpSync(".ci", join(root, ".ci"), { recursive: true });
    const onlyDirname = 'mkdir only && ln -s "$(command -v dirname)" only/ && PATH="$PWD/only" "$BASH" "$@"';
    const { status, stderr } = await startProgram(
      "bash",
      ["--norc", "-c", onlyDirname, "bash", script, ...args],
      { cwd: root },
    ).finished;
    expect(stderr).toMatch(/^micromamba is missing[\s\S]*https:/);
    expect(status).toBe(1);
  },
);
