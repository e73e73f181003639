import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { myClubs, noteOnClub } from "../../../src/web/store/club-notes.ts";
import { listedGames } from "../../../src/web/store/game-notes.ts";
import { memory } from "../../../src/web/store/memory.ts";

function browserWith(fixture) {
  const stored = JSON.parse(readFileSync(`test/fixtures/browser-storage/${fixture}.json`, "utf8"));
  const localStorage = Object.assign(Object.create({ getItem: (key) => stored[key] ?? null }), stored);
  vi.stubGlobal("localStorage", localStorage).stubGlobal("window", { localStorage });
  onTestFinished(() => vi.unstubAllGlobals());
}

test("seats that a browser stored in format 1 open, the latest first", () => {
  browserWith("format-1");
  expect(memory.name()).toBe("Ada");
  expect(listedGames().current.map(({ id }) => memory.tokenFor(id))).toEqual([
    "token-of-the-second-game",
    "token-of-the-first-game",
  ]);
});

test("a game that the released page closed is looked up again, since it may be a finished one", () => {
  browserWith("format-1-notes");
  expect(listedGames().current).toMatchObject([
    { seenAt: 1700000000000, summary: { standing: "yours", preset: "salvo", opponents: ["Bo"] } },
    { seenAt: 1800000000000 },
  ]);
});

test("clubs that a browser stored in format 1 open, the latest first", () => {
  browserWith("club-format-1");
  expect(myClubs()).toMatchObject([
    {
      name: "The office",
      member: { id: "m3", token: "token-of-the-member" },
      request: { opponent: "expert", rating: 1480 },
    },
    { id: "0123456789abcdef0123456789abcdef", name: "Year 9", organiserToken: "token-of-the-organiser" },
  ]);
  expect(noteOnClub("f".repeat(32)).organiserToken).toBe("token-of-a-club-that-is-gone");
});
