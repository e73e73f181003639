import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { playerNamesOf } from "../../src/arena/player-names.ts";
import { testApp } from "../support/api.ts";
import { clubOn, restartableServer } from "../support/club-commands.ts";
import { runCommand, startCommand } from "../support/commands.ts";
import { fileWith } from "../support/processes.ts";
import { serveForTest } from "../support/servers.ts";
import { temporaryFolder } from "../support/temporary.ts";

const TINY = ["--size", "2x1", "--fleet", "2"];
const ONE_THREAD = [...TINY, "--threads", "1", "--games", "3"];

/** A script that sinks the only ship of a tiny board, and does that after each game. */
const script = (afterGame = ":") => `x=0
  while read -r line; do
    case $line in
      '{"type":"place"'*) x=0; echo '{"random": true}' ;;
      '{"type":"move"'*) echo "{\\"x\\": $x, \\"y\\": 0}"; x=1 ;;
      *) ${afterGame} ;;
    esac
  done`;
const program = (source) => `exec:sh ${fileWith("bot.sh", source)}`;

async function online() {
  const { app, client } = testApp();
  const url = await serveForTest(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const env = { BATTLESHIP_HOME: temporaryFolder() };
  return { url, client, start: (...args) => startCommand(["play", "--server", url, ...args], { env }) };
}

async function enterClub(bot) {
  const { url } = await restartableServer();
  const { enter } = await clubOn(url, [...TINY, "--games-per-pair", "4", "--bots", "hunter"]);
  return enter("Ada", bot, ["--until-done"]).finished;
}

const COMMANDS = {
  arena: (bot) => runCommand(["arena", ...ONE_THREAD, "--bot", bot]),
  tournament: (bot) => runCommand(["tournament", ...ONE_THREAD, "--bot", "hunter", "--bot", bot]),
  "play --players": (bot) => runCommand(["play", ...TINY, "--players", `bot:hunter,bot:${bot}`]),
  "play --as": async (bot) => (await online()).start(...TINY, "--as", bot).finished,
  "play --server --players": async (bot) =>
    (await online()).start(...TINY, "--players", `you,bot:${bot}`).finished,
  "club enter": enterClub,
};

describe("a bot that exits after over is started again", () => {
  test.each([
    ["arena", "exit", /in 3 games/],
    ["tournament", "exit", /bot\.sh +3 +1 +0 /],
    ["tournament", "sleep 0.1; exit", /bot\.sh +3 +1 +0 /],
    ["club enter", "sleep 0.1; exit", /(^(Won|Lost) against .* in 2 moves\. http\S+\n){4}/m],
  ])("in %s, by %s", async (command, exit, words) => {
    const stdout = expect.stringMatching(words);
    expect(await COMMANDS[command](program(script(exit)))).toEqual({ status: 0, stdout, stderr: "" });
  });

  test("in play --as, which gives a pipe one line for each game", async () => {
    const { client, start } = await online();
    let { game } = await client.createGame({ name: "Ada", width: 2, height: 1, fleet: [2] });
    const bot = start("--join", game.id, "--as", program(script("sleep 0.3; exit")), "--rematch");
    const lines = [];
    for (const isRematch of [false, true]) {
      if (isRematch) ({ game } = await game.rematch());
      await game.place("random");
      if (!isRematch) {
        await expect.poll(async () => (await game.view()).players[1]?.ready).toBe(true);
        await game.start();
      }
      await expect.poll(async () => (await game.view()).turn).toBe((await game.view()).you);
      await game.resign();
      lines.push(
        `Game over. Winner: bot.sh, against Ada, after ${isRematch ? "1 move" : "0 moves"} in game ${game.id}.\n`,
      );
      await expect.poll(() => bot.stdout.text).toBe(lines.join(""));
    }
  });
});

describe.each(Object.keys(COMMANDS))("%s ends with status 2 for a bot that", (command) => {
  test("fails before its first answer", async () => {
    const { status, stderr } = await COMMANDS[command](program("read -r line; echo no numpy >&2; exit 1"));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/before it answered.*\n.*\n {2}no numpy/)]);
  });

  test("never flushes, after one wait", async () => {
    const { setTimeout } = globalThis;
    const firstWait = 15_000;
    const timers = vi
      .spyOn(globalThis, "setTimeout")
      .mockImplementation((call, ms, ...args) => setTimeout(call, ms === firstWait ? 100 : ms, ...args));
    onTestFinished(() => timers.mockRestore());
    const starts = fileWith("starts", "");
    const { status, stderr } = await COMMANDS[command](program(`echo start >> ${starts}; cat >/dev/null`));
    expect([status, stderr]).toEqual([2, expect.stringContaining("missing flush")]);
    expect(readFileSync(starts, "utf8")).toBe("start\n");
  });
});

test("a module is not given AWS_* or BATTLESHIP_*", async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  for (const name of ["AWS_SESSION_TOKEN", "BATTLESHIP_ACCESS_CODE", "BOT_NOTE"]) vi.stubEnv(name, "dummy");
  const source =
    "throw Object.keys(process.env).filter((name) => /^(AWS|BATTLESHIP|BOT)_/.test(name)).join()";
  expect((await COMMANDS.tournament(fileWith("bot.mjs", source))).stderr).toMatch(/: BOT_NOTE\b/);
});

describe("bots of one file name", () => {
  function scripts(...paths) {
    const folder = temporaryFolder();
    return paths.map((path) => {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), script());
      return join(folder, path);
    });
  }

  test("are named by the folders in which they differ", () => {
    const [red, blue] = scripts("red/src/bot.py", "blue/src/bot.py");
    const namesFor = (command) => playerNamesOf([red, blue].map((path) => `exec:${command(path)}`));
    expect(namesFor((path) => `python3 ${path}`)).toEqual(["red/bot.py", "blue/bot.py"]);
    expect(namesFor((path) => `cd ${dirname(path)} && python3 bot.py`)).toEqual([
      "red/bot.py",
      "blue/bot.py",
    ]);
    expect(namesFor((path) => `java -cp ${dirname(path)} Bot`)).toEqual(["red/java", "blue/java"]);
  });

  test.each([
    [
      ["python3 bot.py 2", "python3 bot.py 3"],
      ["bot.py 2", "bot.py 3"],
    ],
    [
      ["python3 bot.py", "python3 bot.py --fast"],
      ["bot.py", "bot.py --fast"],
    ],
    [
      ["python3 bot.py 2 3", "python3 bot.py 3 2"],
      ["bot.py 2 3", "bot.py 3 2"],
    ],
    [
      ["DEPTH=2 python3 bot.py x", "DEPTH=3 python3 bot.py x"],
      ["bot.py DEPTH=2", "bot.py DEPTH=3"],
    ],
    [
      ["python3 bot.py", "pypy3 bot.py"],
      ["bot.py python3", "bot.py pypy3"],
    ],
    [
      ["./bot", "./bot", "./bot 2"],
      ["bot #1", "bot #2", "bot 2"],
    ],
    [
      ["./bot 0123456789abcdef", "./bot fedcba9876543210"],
      ["bot #1", "bot #2"],
    ],
    [
      ["./bot 0123/456789abcdef", "./bot fedc/ba9876543210"],
      ["bot #1", "bot #2"],
    ],
  ])("%j play as %j", (commands, names) => {
    expect(playerNamesOf(commands.map((command) => `exec:${command}`))).toEqual(names);
  });

  test("show their arguments at one terminal, and never to a server", async () => {
    const bot = program(script());
    const players = ["--players", `${bot} 2,${bot} 3`];
    expect((await runCommand(["play", ...TINY, ...players])).stdout).toContain("Winner: bot.sh 2");
    const { stdout } = await (await online()).start(...TINY, "--as", `${bot} 4`, "--players", `you,${bot} 5`)
      .finished;
    expect(stdout).toMatch(/Winner: bot\.sh #\d, against bot\.sh #\d/);
  });

  test("are told apart in tables, saved games, replays and play", async () => {
    const folder = temporaryFolder();
    const bots = scripts("red/bot.sh", "blue/bot.sh").map((path) => `exec:sh ${path}`);
    const flags = bots.flatMap((bot) => ["--bot", bot]);
    const { stdout } = await runCommand(["tournament", ...ONE_THREAD, ...flags, "--save", folder]);
    expect(stdout).toContain("between 1 (red/bot.sh) and 2 (blue/bot.sh)");
    const [first] = readdirSync(folder);
    expect(first).toBe("1-red-bot-sh-beat-blue-bot-sh.json");
    expect((await runCommand(["replay", join(folder, first)])).stdout).toContain(
      "Move 2: blue/bot.sh played",
    );
    expect((await runCommand(["play", ...TINY, "--players", bots.join()])).stdout).toContain(
      "Winner: red/bot.sh",
    );
  });
});

test("the arena takes the rule flags of play", async () => {
  const arena = (...flags) =>
    runCommand(["arena", "--threads", "1", "--games", "2", "--bot", "random", ...flags]);
  expect((await arena("--size", "3x1", "--fleet", "2,1")).stdout).toContain("mean 3.00");
  expect((await arena("--size", "3x1", "--fleet", "1,1,1", "--salvo")).stdout).toContain("mean 1.00");
  expect((await arena("--size", "6", "--fleets", "people")).stderr).toContain("only for 10 x 10");
  expect((await arena("--size", "10000", "--fleets", "rim")).stderr).toContain("up to 10,000 cells");
});

test("replay opens a game's link, once the game is over", async () => {
  const { url, client } = await online();
  const { game } = await client.createGame({
    name: "Ada",
    bots: ["hunter"],
    width: 2,
    height: 1,
    fleet: [2],
  });
  const link = `${url}/#/games/${game.id}`;
  const refusal = (words) => ({ status: 2, stderr: expect.stringContaining(words) });
  expect(await runCommand(["replay", link])).toMatchObject(refusal("not over"));
  expect(await runCommand(["replay", url])).toMatchObject(refusal("no game's link"));
  await game.start();
  for (const x of [0, 1]) await game.fire({ cells: [{ x, y: 0 }] });
  for (const address of [link, `${link}?club=abc`])
    expect((await runCommand(["replay", address])).stdout).toMatch(
      /Move 2: Hunter bot played[\s\S]*Winner: Ada/,
    );
});
