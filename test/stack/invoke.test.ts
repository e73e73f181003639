import { expect, test } from "vitest";
import { tool } from "../../infra/stack/tools.ts";
import { checkout } from "../support/checkout.ts";
import { FLEET, FLEET_RESULT } from "../support/scenarios.ts";

/** It has no .tools, and so no runtime client: only MinIO on its PATH, and a stand-in for SAM. */
function checkoutWithMinio() {
  const project = checkout();
  project.addCommand("minio", `exec "${tool("minio")}" "$@"`);
  project.addFakeSam();
  return project;
}

const RUNNERS = [
  ["in Node", []],
  ["through SAM", ["--sam"]],
];

test.each(RUNNERS)("an edit shows in the next output for the same scenario, %s", async (_where, flags) => {
  const project = checkoutWithMinio();
  project.write("my fleet+1.txt", FLEET);
  const first = await project.invoke(["on-upload", "my fleet+1.txt", ...flags]);
  expect(first.stdout).toMatch(/== Output s3:\/\/battleship-output\/my fleet\+1\.txt\/results-\w+\.txt\n/);
  expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining(FLEET_RESULT) });

  project.edit("src/uploads/resolve-upload.ts", "format.result(reading, upload.key)", '"Edited"');
  const second = await project.invoke(["on-upload", "my fleet+1.txt", ...flags]);
  expect(second.stdout).toMatch(/"repeated":false.*\.txt\nEdited\n$/s);
});

test.each(RUNNERS)("a right that the template loses fails the function, %s", async (_where, flags) => {
  const project = checkoutWithMinio();
  project.edit("template.yaml", "[s3:GetObject, s3:PutObject]", "s3:GetObject");
  const { status, stdout } = await project.invoke(["on-upload", ...flags]);
  expect(stdout).toMatch(/== Failed\n.*Access Denied/);
  expect(status).toBe(1);
});

test("the sample event works with another key", async () => {
  const project = checkoutWithMinio();
  project.edit("infra/events/upload.json", "week1/fleet.txt", "other/key.txt");
  const { stdout } = await project.invoke(["on-upload", "infra/events/upload.json"]);
  expect(stdout).toContain("== Output s3://battleship-output/other/key.txt/results-");
  expect(stdout).toContain(FLEET_RESULT);
});

test("a refused scenario shows its error file", async () => {
  const project = checkoutWithMinio();
  project.write("bad.txt", "2 2\n1\nA 0 0 9 E\n");
  const { status, stdout } = await project.invoke(["on-upload", "bad.txt"]);
  expect(stdout).toMatch(/bad\.txt\/error-\w+\.txt\nbad\.txt:3:1: ship A leaves/);
  expect(status).toBe(0);
});

test("a new game is shown as it is stored, and the socket function looks for games", async () => {
  const project = checkoutWithMinio();
  const created = await project.invoke(["http", "infra/events/create-game.json"]);
  expect(created.stdout).toMatch(/Status 201.*== Output s3:\/\/battleship-games\/\w+\.json\n\{"format"/s);
  expect((await project.invoke(["socket"])).stdout).toContain('"statusCode": 404');
});

test("a failure of SAM itself is not taken for the function's", async () => {
  const project = checkoutWithMinio();
  project.addCommand("sam", 'echo "Error: no Docker" >&2; exit 1');
  expect(await project.invoke(["on-upload", "--sam"])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("no Docker"),
    stderr: expect.stringContaining("sam local invoke failed"),
  });
});
