import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { SavedMembership } from "../../src/cli/club/saved-membership.ts";
import { SavedSeats } from "../../src/cli/play/saved-seats.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

const SERVER = "http://127.0.0.1:3000";
const TOKEN = "0123456789abcdef0123456789abcdef";
const later = (content) => content.replace('"format":1', '"format":2');

/** An environment whose home holds the files of a frozen fixture. */
function restored(fixture, edit = (content) => content) {
  const BATTLESHIP_HOME = temporaryFolder();
  const files = JSON.parse(readFileSync(`test/fixtures/${fixture}/format-1.json`, "utf8"));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(BATTLESHIP_HOME, file)), { recursive: true });
    writeFileSync(join(BATTLESHIP_HOME, file), edit(content));
  }
  return { BATTLESHIP_HOME };
}

describe("a saved membership", () => {
  const saved = (env, name, server = SERVER) => new SavedMembership(env, { server, id: "c1" }, name);

  test("of format 1 opens, for its own server alone", async () => {
    const env = restored("club-memberships");
    expect(await saved(env, "ADA").read("token")).toMatchObject({ secret: TOKEN });
    expect(await saved(env, "Bob").read("key")).toMatchObject({ name: "Bob" });
    expect(await saved(env, "Ada", "http://127.0.0.1:3001").read("token")).toBeUndefined();
  });

  test("of a later format is refused", async () => {
    const env = restored("club-memberships", later);
    await expect(saved(env, "Ada").read("token")).rejects.toThrow("from a later release");
  });
});

describe("a saved seat", () => {
  test("of format 1 opens whole, and is forgotten under the same name", async () => {
    const env = restored("saved-seats");
    const people = new SavedSeats(env, SERVER, "seats");
    const [seats, requests] = [await people.seatsIn("g1"), await people.requestsFor("g1")];
    expect(seats).toEqual([
      { format: 1, id: "g1", token: TOKEN, name: "Ada L", joinedAs: "Ada", tableSize: 3, shipsPlaced: 2 },
    ]);
    expect(requests).toEqual([{ format: 1, id: "g1", name: "Bob", key: expect.stringMatching(/^1+-2+/) }]);
    expect(await new SavedSeats(env, SERVER, "program-seats").seatsIn("g1")).toMatchObject([{ name: "Pia" }]);
    for (const entry of [...seats, ...requests]) await people.forget(entry);
    expect(Object.keys(filesIn(env.BATTLESHIP_HOME))).toEqual([expect.stringMatching(/^program-seats/)]);
  });

  test.each([
    ["of a later format", later],
    ["that is cut short", (content) => content.slice(0, 30)],
  ])("%s is refused by its path", async (_what, edit) => {
    const seats = new SavedSeats(restored("saved-seats", edit), SERVER, "seats");
    await expect(seats.seatsIn("g1")).rejects.toThrow(/\.json is damaged, or from a later release/);
  });
});
