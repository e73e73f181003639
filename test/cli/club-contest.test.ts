import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { endTimeFrom } from "../../src/cli/club/end-time.ts";
import { describeEnd } from "../../src/cli/club/game-report.ts";
import { describeEnding } from "../../src/cli/club/show.ts";
import { BOTS, playAsBot, Random } from "../../src/index.ts";
import { DONE, linkThrough, shows, smallClub } from "../support/club-commands.ts";
import { runCommand } from "../support/commands.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

const NOW = Date.parse("2030-05-17T12:00:00Z");
const PAST = "2020-01-01T00:00:00Z";

describe("--ends", () => {
  test.each([
    ["45m", "2030-05-17T12:45"],
    [" 1h30m ", "2030-05-17T13:30"],
    ["1.5 Hours", "2030-05-17T13:30"],
    ["2 days 1 min", "2030-05-19T12:01"],
    ["2030-05-17T18:00+02:00", "2030-05-17T16:00"],
    ["2030-05-17 18:00:00 -0330", "2030-05-17T21:30"],
    ["2030-05-17 18:00 utc", "2030-05-17T18:00"],
    ["2030-05-17T18:00:00.000Z", "2030-05-17T18:00"],
  ])("%j is %s", (typed, time) => expect(endTimeFrom(typed, NOW)).toBe(`${time}:00.000Z`));

  test.each([
    ["2030-05-17 18:00", /no time zone; give 2030-05-17T18:00[+-]\d\d:\d\d .* 2030-05-17T18:00Z/],
    ["2030-05-17T11:59Z", "not in the future"],
    ["0m", "not in the future"],
    ["45", "no unit"],
    ["1M", "minutes or months"],
    ["99999999999y", "too far off"],
    ...["", "-5m", "18:00", "6pm", "2030-05-18", "06/07/2030 18:00Z", "2031-02-30T18:00Z", "1h30"].map(
      (typed) => [typed, "no single moment"],
    ),
  ])("%j is refused", (typed, words) => expect(() => endTimeFrom(typed, NOW)).toThrow(words));

  test.each([
    ["2030-05-17T12:00:59Z", "59 seconds"],
    ["2030-05-17T13:30:20Z", "1 hour 30 minutes"],
    ["2030-05-19T12:05:00Z", "2 days"],
  ])("%s is %s away", (endsAt, span) =>
    expect(describeEnding({ endsAt }, NOW)).toEqual([expect.stringContaining(`Ends in ${span}, at 2030`)]),
  );
});

test.each([
  ["rated", "Won against Bob by resignation"],
  ["friendly", "Friendly against Bob: won by resignation"],
  ["no_show", "Void against Bob: it ended before both had placed a fleet or moved"],
  ["removed", "Void against Bob: a player was removed, or started afresh"],
])("a win in a game that is %s is told as: %s", (rating, words) => {
  const players = [{ id: "p1" }, { id: "p2", name: "Bob", resigned: true, missedTurns: 0 }];
  expect(describeEnd({ you: "p1", winner: "p1", players, shots: [], club: { rating } })).toBe(words);
});

describe("enter", () => {
  test("a waiting bot ends with the club, and says its place", async () => {
    const { enter, link, organiser } = await smallClub("hunter", ["--ends", "2h"]);
    const played = await enter("Ada", "hunter", DONE).finished;
    expect(played.stdout).toMatch(/^Ends in (2 hours|1 hour 59 minutes), at /m);
    await organiser.setEnd(new Date(Date.now() + 500).toISOString());
    const { status, stdout } = await enter("Ada", "hunter").finished;
    expect(status).toBe(0);
    expect(stdout).toMatch(/is final[\s\S]*\nAda (finishes in|shares) place \d of 2\.\n$/);
    const [, gameLink] = played.stdout.match(/^(?:Won|Lost) against .* (http\S+)$/m);
    expect((await runCommand(["replay", gameLink])).stdout).toContain("Ada");
    expect((await runCommand(["club", "show", link])).stdout).toContain("The table is final.");
    expect((await enter("Ada", "hunter", ["--fresh"]).finished).stderr).toContain("the club has ended");
  });

  test("after the end a bot waits for the games in play", async () => {
    const { enter, organiser, link } = await smallClub();
    await enter("Ada", "hunter", DONE).finished;
    const { game } = await (await organiser.join("Bob")).club.askForGame({ opponent: "hunter" });
    await game.place("random");
    await organiser.setEnd(PAST);
    const ada = enter("Ada", "hunter");
    await shows(ada, "The club has ended. Waiting for 1 game in play");
    expect((await runCommand(["club", "show", link])).stdout).toMatch(/Waiting for 1 game[\s\S]*playing/);
    await game.resign();
    expect(await ada.finished).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Bob +person.* 1 +0 +0/),
    });
  });

  test("a changed bot keeps its results, and in a closed club --fresh is refused", async () => {
    const { enter, organiser, standingOf, link } = await smallClub();
    await enter("Ada", "random", DONE).finished;
    expect((await enter("Ada", "random", [...DONE, "--fresh"]).finished).stdout).toContain("as version 2");
    const { games } = await organiser.games();
    await enter("Ada", "expert", DONE).finished;
    await organiser.setOpen(false);
    expect(await enter("Ada", "expert", [...DONE, "--fresh"]).finished).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/the club is closed.*results stand/),
    });
    expect([games.length, (await organiser.games()).games]).toEqual([2, games]);
    expect(await standingOf("Ada")).toMatchObject({ version: 2 });
    expect((await runCommand(["club", "show", link])).stdout).toMatch(/Ada .*version 2/);
  });

  test("a game past the pair's count is announced and told as friendly", async () => {
    const { enter, organiser, standingOf, link } = await smallClub("none", ["--games-per-pair", "1"]);
    const ada = enter("Ada", "hunter");
    await shows(ada, "Waiting for challengers");
    const { club: bob, member } = await organiser.join("Bob");
    for (const told of [/^(Won|Lost) against Bob/m, /is friendly.*\nFriendly against Bob.* http/]) {
      const { game } = await bob.askForGame({ opponent: (await standingOf("Ada")).id });
      await game.place("random");
      await playAsBot(game, BOTS.hunter, Random.seeded(1));
      await shows(ada, told);
    }
    const [friendlyLink] = ada.stdout.text.match(/(?<=^Friendly.* )http\S+/m);
    expect((await runCommand(["replay", friendlyLink])).stdout).toContain("This game is friendly");
    await bob.remove(member);
    expect((await runCommand(["club", "show", link])).stdout).toMatch(/Bob .*left/);
  });

  test.each(["waits", "plays"])("a bot whose token is replaced while it %s stops", async (doing) => {
    const { enter, organiser, standingOf } = await smallClub("none");
    const ada = enter("Ada", "hunter");
    await expect.poll(() => standingOf("Ada")).toMatchObject({ waiting: true });
    const { id } = await standingOf("Ada");
    const bob = (await organiser.join("Bob")).club;
    const seat = doing === "plays" ? await bob.askForGame({ opponent: id }) : undefined;
    await seat?.game.place("random");
    await organiser.newToken(id);
    expect(await ada.finished).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Ada's token was replaced.*--token/),
    });
  });
});

describe("export", () => {
  async function playedClub() {
    const club = await smallClub();
    await club.enter("../Zoë", "hunter", DONE).finished;
    const { game } = await (await club.organiser.join("Bob")).club.askForGame({ opponent: "hunter" });
    await game.place("random");
    await game.resign();
    const out = join(temporaryFolder(), "out");
    const exported = (at = club.link) => runCommand(["club", "export", at, "--out", out]);
    return { ...club, out, exported, lastGame: game.id };
  }

  test("writes the table, and each game as replay shows it from the server", async () => {
    const { organiser, server, out, exported } = await playedClub();
    await organiser.setEnd(PAST);
    expect((await exported()).stdout).toMatch(
      /final table.*\nSaved 3 games beside it; 0 have expired.\nTo see/,
    );
    expect(readFileSync(join(out, "table.csv"), "utf8")).toBe(await organiser.csv());
    expect(readdirSync(out)).toHaveLength(4);
    for (const { id } of (await organiser.games()).games) {
      const file = readdirSync(out).find((name) => name.includes(id));
      const { status, stdout } = await runCommand(["replay", join(out, file)]);
      expect([status, stdout]).toEqual([
        0,
        (await runCommand(["replay", `${server.url}/#/games/${id}`])).stdout,
      ]);
    }
  });

  test("follows every page, counts what has expired, and keeps what an earlier export saved", async () => {
    const club = await playedClub();
    const { games } = await club.organiser.games();
    const pages = { null: { games: [], next: "a" }, a: { games: games.slice(0, 1), next: "b" } };
    const at = await linkThrough(club, ({ url }, pass) => {
      const { pathname, searchParams } = new URL(url, club.server.url);
      if (pathname.endsWith("/games"))
        return Response.json(pages[searchParams.get("before")] ?? { games: games.slice(1), next: null });
      if (!pathname.endsWith(club.lastGame)) return pass();
      return Response.json({ error: { code: "unknown_game", message: "Gone." } }, { status: 404 });
    });
    expect((await club.exported(at)).stdout).toMatch(/Saved 2 games beside it; 1 has expired.\n.*not final/);
    await club.exported();
    expect((await club.exported(at)).stdout).toContain("Saved 3 games beside it; 0 have expired.");
    expect(readdirSync(club.out)).toHaveLength(4);
  });

  test("says so where the table counts games that the club does not list", async () => {
    const club = await playedClub();
    const at = await linkThrough(club, ({ url }, pass) =>
      /\/games\??$/.test(url) ? Response.json({ games: [], next: null }) : pass(),
    );
    expect((await club.exported(at)).stdout).toContain("The table counts 3 more games");
  });

  test("replaces no file, and says which games no longer count", async () => {
    const { organiser, standingOf, out, exported } = await playedClub();
    await exported();
    const edited = readdirSync(out).find((name) => name.includes("zoë"));
    for (const name of ["table.csv", edited]) writeFileSync(join(out, name), "my notes");
    const before = filesIn(out);
    await organiser.remove((await standingOf("Bob")).id);
    expect((await exported()).stdout).toMatch(/table-2\.csv.\nSaved 2 games.*\n.*holds 1 game that/);
    expect(filesIn(out)).toMatchObject(before);
    expect((await runCommand(["replay", join(out, edited.replace(".json", "-2.json"))])).status).toBe(0);

    rmSync(out, { recursive: true });
    await organiser.delete();
    expect([(await exported()).status, existsSync(out)]).toEqual([2, false]);
  });
});

test.each([
  ["p1", "rated", "Won against Bob because they left the club"],
  ["p2", "rated", "Lost against Ada because you left the club"],
  ["p1", "friendly", "Friendly against Bob: won because they left the club"],
])("%s is told that a member left a %s game, and not that they resigned", (you, rating, words) => {
  const players = [
    { id: "p1", name: "Ada" },
    { id: "p2", name: "Bob", resigned: true, missedTurns: 0, withdrawn: "left" },
  ];
  expect(describeEnd({ you, winner: "p1", players, shots: [], club: { rating } })).toBe(words);
});
