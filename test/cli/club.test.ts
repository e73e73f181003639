import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BattleshipClient, BOTS, parseClubLink, playAsBot, Random } from "../../src/index.ts";
import {
  clubOn,
  DONE,
  linkThrough,
  restartableServer,
  SMALL,
  shows,
  smallClub,
} from "../support/club-commands.ts";
import { runCommand, startCommand, urlOf } from "../support/commands.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

const results = ({ stdout }) => stdout.match(/^(Won|Lost) against .*/gm) ?? [];

describe("create", () => {
  test("prints both links, and passes the rules and the access code on", async () => {
    const code = "four or five odd words";
    const serve = ["serve", "--port", "0", "--data", temporaryFolder(), "--access-code", code];
    const url = await urlOf(startCommand(serve));
    const args = ["club", "create", "Friday", "--server", url, "--salvo", "--seconds-per-turn", "9"];
    expect((await runCommand(args)).stderr).toContain("needs an access code to create a club");
    const { stdout } = await runCommand(args, "", { env: { BATTLESHIP_ACCESS_CODE: code } });
    const [shared, own] = stdout.match(/http\S+/g).map(parseClubLink);
    expect(shared).toEqual({ server: url, id: own.id });
    expect(await new BattleshipClient(url).club(own.id, own.token).look()).toMatchObject({
      you: { role: "organiser" },
      club: { gamesPerPair: 20, settings: { salvo: true, secondsPerTurn: 9 } },
    });
  });

  test.each([
    [["create", "A", "--server", "http://127.0.0.1:1", "--bots", "clever"], "Give none, or any of"],
    [["create", "A", "--server", "http://127.0.0.1:1", "--ends", "45"], "has no unit"],
    [["export", "abc"], "--out"],
    [["show", "abc"], "no club's link"],
    [["show", "abc", "--json", "--csv"], "cannot be used with"],
    [["enter", "http://127.0.0.1:1/#/clubs/a", "--name", " ", "--as", "hunter"], "cannot be a name"],
    [["enter", "http://127.0.0.1:1/#/clubs/a", "--name", "A", "--as", "exec:no-such-program"], "status 127"],
  ])("club %j is refused", async (args, words) => {
    expect(await runCommand(["club", ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
  });
});

describe("show", () => {
  test("prints the table, the club as JSON, and the server's CSV", async () => {
    const { link, organiser, enter } = await smallClub();
    await enter("=Ada", "random", DONE).finished;
    await organiser.join("Bob");
    const show = async (...flags) => (await runCommand(["club", "show", link, ...flags])).stdout;
    expect(await show()).toMatch(
      / =Ada +program +\d+ +\d+-\d+ +2 +\d +0[\s\S]*Bob +person +- +- +0 .*provisional/,
    );
    expect(JSON.parse(await show("--json"))).toEqual(await organiser.view());
    expect(await show("--csv")).toMatch(/^\ufeffname,.*'=Ada/s);
  });

  test("no text of a server's steers the terminal", async () => {
    const club = await smallClub();
    const at = await linkThrough(club, async (request, pass) => {
      const reply = await pass();
      const control = request.headers.accept === "text/csv" ? "\x1b" : "\\u001b";
      return new Response((await reply.text()).replace(/Friday|Hunter/g, `${control}[2J`), reply);
    });
    const outputs = [await club.enter("Ada", "random", DONE, { at }).finished];
    for (const flags of [[], ["--csv"], ["--json"]])
      outputs.push(await runCommand(["club", "show", at, ...flags]));
    for (const { stdout } of outputs) {
      expect(stdout).toContain("\\u001b[2J");
      expect(stdout).not.toContain("\x1b");
    }
  });
});

describe("enter", () => {
  test("plays what is due, comes back to nothing, and plays again when fresh", async () => {
    const { enter, home, standingOf } = await smallClub();
    const run = (name, ...flags) => enter(name, "examples/density-bot.mjs", [...DONE, ...flags]).finished;
    const runs = [await run("Ada"), await run("ada"), await run("Ada", "--fresh")];
    expect(runs.map((ran) => [ran.status, results(ran).length])).toEqual([
      [0, 2],
      [0, 0],
      [0, 2],
    ]);
    expect(await standingOf("Ada")).toMatchObject({ bot: "program", games: 2, waiting: false, version: 2 });
    expect(Object.keys(filesIn(home)).map((file) => statSync(join(home, file)).mode & 0o777)).toEqual([
      0o600,
    ]);
  });

  test("bots that start at once play every pair's games, and no more", async () => {
    const { enter, organiser } = await smallClub("none");
    const bots = ["A", "B", "C"].map((name) => enter(name, "hunter"));
    const played = () => bots.map(({ stdout }) => results({ stdout: stdout.text }).length);
    await expect.poll(played).toEqual([4, 4, 4]);
    await expect.poll(async () => (await organiser.view()).standings.every((row) => row.waiting)).toBe(true);
    for (const bot of bots) expect((await bot.interrupt()).status).toBe(130);
    expect((await organiser.view()).standings).toMatchObject(bots.map(() => ({ games: 4, waiting: false })));
  });

  test("a challenged bot takes its game up again after its own restart and the server's", async () => {
    const { server, enter, organiser, standingOf } = await smallClub("none");
    const first = enter("Ada", "exec:node examples/bot.mjs");
    await shows(first, "Waiting for challengers");
    const { club: bob } = await organiser.join("Bob");
    const { game } = await bob.askForGame({ opponent: (await standingOf("Ada")).id });
    await game.place("random");
    await expect.poll(async () => (await game.view()).status).toBe("playing");
    await first.interrupt();
    const second = await server.restart(async () => {
      const again = enter("Ada", "exec:node examples/bot.mjs", DONE);
      await shows(again, "cannot be reached");
      return again;
    });
    await playAsBot(game, BOTS.hunter, Random.seeded(1));
    expect(results(await second.finished)).toEqual([expect.stringMatching(/Bob in \d moves/)]);
  });

  test("a throttled bot slows down, and loses no turn", async () => {
    const server = await restartableServer();
    const club = await clubOn(server.url, [...SMALL, "--bots", "hunter", "--games-per-pair", "1"]);
    const turnedAway = new Map();
    const at = await linkThrough({ server, ...club }, ({ method, url }, pass) => {
      const kind = method + url.replace(/\?.*/, "");
      const times = turnedAway.get(kind) ?? 0;
      // A shot is turned away more often than any other failure is retried.
      if (times >= (kind.endsWith("/shots") ? 3 : 1)) return pass();
      turnedAway.set(kind, times + 1);
      return new Response('{"message":"Too Many Requests"}', { status: 429 });
    });
    const ran = await club.enter("Ada", "hunter", DONE, { at }).finished;
    expect(results(ran)).toEqual([expect.stringMatching(/in \d moves/)]);
    expect([...turnedAway.values()]).toContain(3);
    const { recent } = await club.organiser.view();
    const { shots, turnNumber } = await new BattleshipClient(server.url).game(recent[0].id).view();
    expect(shots).toHaveLength(turnNumber);
  });

  test("a request to join whose reply never came is repeated by the next run", async () => {
    const club = await smallClub("none");
    let isLosing = true;
    const at = await linkThrough(club, async (_request, pass) => {
      const reply = await pass();
      return isLosing ? Promise.reject(new Error("lost")) : reply;
    });
    expect((await club.enter("Ada", "hunter", DONE, { at }).finished).stderr).toContain("cannot reach");
    isLosing = false;
    expect((await club.enter("Ada", "hunter", DONE, { at }).finished).status).toBe(0);
    expect((await club.organiser.view()).standings).toHaveLength(1);
  });

  test("a member who lost their token comes back with a new one", async () => {
    const { link, enter, organiser, standingOf } = await smallClub("none");
    await enter("Ada", "hunter", DONE, { at: `${link}?token=${organiser.token}` }).finished;
    const token = await organiser.newToken((await standingOf("Ada")).id);
    const run = (name, ...flags) => enter(name, "hunter", [...DONE, ...flags]).finished;
    expect((await run("Ada")).stderr).toMatch(/Ada's token was replaced.*--token/);
    const elsewhere = await enter("Ada", "hunter", DONE, { from: temporaryFolder() }).finished;
    expect(elsewhere.stderr).toMatch(/Ada is taken.*--token/);
    expect((await run("Ada", "--token", "0".repeat(32))).stderr).toContain("does not know that token");
    expect((await run("Bob", "--token", token)).stderr).toContain("not Bob's");
    expect((await run("Ada", "--token", token)).status).toBe(0);
    expect((await run("Ada")).status).toBe(0);
  });

  test("a bot that is removed while it waits is told so", async () => {
    const { enter, organiser, standingOf } = await smallClub("none");
    const ada = enter("Ada", "hunter");
    await expect.poll(() => standingOf("Ada")).toMatchObject({ waiting: true });
    await organiser.remove((await standingOf("Ada")).id);
    expect(await ada.finished).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Ada was removed"),
    });
  });

  test("a bot that keeps failing is stopped before it has lost every game", async () => {
    const { enter, standingOf } = await smallClub("random,hunter");
    const { status, stdout, stderr } = await enter(
      "Ada",
      `exec:read -r line; echo '{"random": true}'; read -r line; echo oops`,
      DONE,
    ).finished;
    expect([status, stdout.match(/^Lost against .* by resignation/gm).length]).toEqual([1, 3]);
    expect(stdout).toContain("It said: oops");
    expect(stderr).toContain("3 games in a row");
    expect(await standingOf("Ada")).toMatchObject({ games: 3, wins: 0 });
  });

  test("a bot that fails before its first answer is stopped after one game, with status 2", async () => {
    const { enter } = await smallClub();
    const bot = "exec:read -r line; echo no numpy >&2; exit 1";
    const { status, stdout, stderr } = await enter("Ada", bot, DONE).finished;
    expect([status, stdout.match(/^Lost against/gm).length]).toEqual([2, 1]);
    expect(stderr).toMatch(/status 1 before it answered.*\n.*\n {2}no numpy/);
  });
});
