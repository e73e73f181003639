import { expect, test } from "vitest";
import { runClubs } from "../../infra/clubs/command.ts";
import { pageKey } from "../../src/server/clubs/club-keys.ts";
import { begin, playToLastShot, testClub } from "../support/clubs.ts";
import { recorder, startProgram } from "../support/commands.ts";
import { deployedApi } from "../support/deployed-api.ts";

async function clubs(...args) {
  const io = { stdout: recorder(), stderr: recorder() };
  return { status: await runClubs(args, io), stdout: io.stdout.text, stderr: io.stderr.text };
}

test("npm run clubs says when there are none", async () => {
  await deployedApi();
  const { status, stdout } = await startProgram("npm", ["run", "--silent", "--no-update-notifier", "clubs"])
    .finished;
  expect([status, stdout]).toEqual([0, "The stack has no clubs.\n"]);
});

test("it lists every club, a damaged one too, and no game", async () => {
  const { api } = await deployedApi();
  const ours = await testClub({ name: "Class 9" }, api);
  await begin(await ours.join("Ada"), await ours.join("Bo"));
  await api.store.write("kept/clubs/broken.json", "{", { replaces: null });
  const [header, ...rows] = (await clubs()).stdout.trimEnd().split("\n");
  expect(header).toMatch(/^Id +Last changed +Members +Name$/);
  expect(rows.map((row) => row.split(/ {2,}/)).sort()).toEqual(
    [
      [ours.id, "2026-12-25T10:00:00Z", "2", "Class 9"],
      ["broken", "2026-12-25T10:00:00Z", "(damaged)"],
    ].sort(),
  );
  expect((await clubs("--end", "broken")).stdout).toBe("Ended broken\n");
});

test("an ended club makes no more games, its game under way plays on, and other clubs stay", async () => {
  const { api } = await deployedApi();
  const [ours, theirs] = [await testClub({}, api), await testClub({}, api)];
  const [ada, bo] = [await theirs.join("Ada"), await theirs.join("Bo")];
  const seats = await begin(ada, bo);

  expect(await clubs("--end", theirs.id)).toEqual({ status: 0, stdout: `Ended ${theirs.id}\n`, stderr: "" });
  const lastShot = await playToLastShot(seats);
  expect((await lastShot()).game.status).toBe("over");
  expect((await ada.ask({})).code).toBe("unknown_club");
  expect((await seats[0].send("POST", "/rematch")).status).toBeGreaterThanOrEqual(400);
  expect((await ours.anyone("GET")).status).toBe(200);
});

test("an ended club's pages of games go with it", async () => {
  const { api } = await deployedApi();
  const ids = [(await testClub({}, api)).id, (await testClub({}, api)).id];
  for (const id of ids) await api.store.write(pageKey(id, 0), "{}", { replaces: null });
  await clubs("--end", ids[0]);
  const pages = await Promise.all(ids.map((id) => api.store.read(pageKey(id, 0))));
  expect(pages.map(Boolean)).toEqual([false, true]);
});

test("a mistyped id ends nothing", async () => {
  const ours = await testClub({}, (await deployedApi()).api);
  const stderr = "clubs: there is no club typo, so none was ended\n";
  expect(await clubs("--end", ours.id, "typo")).toEqual({ status: 2, stdout: "", stderr });
  expect((await ours.anyone("GET")).status).toBe(200);
});

test("a refusal by S3 names the rights that it takes", async () => {
  const stack = await deployedApi();
  const { id } = await testClub({}, stack.api);
  stack.intercept = (action) => (action === "DELETE" ? { status: 403 } : undefined);
  expect(await clubs("--end", id)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("s3:DeleteObject on the games bucket"),
  });
});

// npm keeps a flag for itself unless `--` comes first, and passes on only the id.
test("an id without --end is wrong usage", async () => {
  await deployedApi();
  expect(await clubs("abc")).toMatchObject({ status: 2, stdout: "" });
});
