import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grouped } from "../../src/text/counts.ts";
import { BUILT_COMMAND, runBuilt, runCommand, startCommand, startProgram } from "../support/commands.ts";
import { fileWith, processList } from "../support/processes.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

const SMALL = ["--size", "4", "--fleet", "2", "--seed", "1"];
const tournament = (...args) => runCommand(["tournament", "--threads", "1", ...SMALL, ...args]);
const savedIn = (folder) => Object.values(filesIn(folder)).map((text) => JSON.parse(text));

/** A program that sweeps the board, and runs that code first for each message. */
function sweeper(code) {
  const source = `import fs from "node:fs"; import { createInterface } from "node:readline";
    const say = (value) => console.log(JSON.stringify(value)); let games = 0;
    for await (const line of createInterface({ input: process.stdin })) {
      const { type, game } = JSON.parse(line);
      const fired = game.shots.filter(({ by }) => by === game.you).length;
      if (type === "place") games++;
      ${code};
      if (type === "place") say({ ships: [{ name: "Destroyer", x: 3, y: 3, direction: "W" }] });
      if (type === "move") say({ x: fired % 4, y: fired >> 2 });
    }`;
  return `exec:node ${fileWith("sweeper.mjs", source)}`;
}

test("every pair plays, and a seed gives the same on any number of threads", async () => {
  const args = ["--bot", "random,hunter,random", "--games", "30", "--json"];
  const [here, threaded] = await Promise.all([
    tournament(...args),
    runBuilt(["tournament", "--threads", "3", ...SMALL, ...args]),
  ]);
  expect(threaded).toEqual(here);
  const { standings, pairs, complete } = JSON.parse(here.stdout);
  expect(standings).toMatchObject([
    { bot: "hunter", games: 60, forfeits: 0 },
    { leadIsNoise: true },
    { leadIsNoise: null },
  ]);
  expect(pairs.map(({ wins }) => wins[0] + wins[1])).toEqual([30, 30, 30]);
  expect(complete).toBe(true);
  expect(standings[0].rating).toBeGreaterThan(standings[1].ratingInterval[1]);
  expect((await tournament(...args, "--seed", "2")).stdout).not.toContain(JSON.stringify(standings));
});

test("the tables tell noise from a real gap, and fit the screen", async () => {
  const args = ["tournament", "--threads", "1", ...SMALL, "--bot", "random,hunter,random", "--games", "60"];
  const { stdout } = await runCommand(args, "", { terminal: { columns: 50 } });
  expect(stdout).toMatch(/^1 {2}hunter +120 +\d+ +0 {2}\d+% \(\d+-\d+\) +1\d{3} \(\d+-\d+\)$/m);
  expect(stdout).toMatch(/^ +1 +2\n(.+\n){3}\n +3\n/m);
  expect(stdout.match(/^The gap.*/gm)).toEqual([
    "The gap between 2 (random) and 3 (random) may be only noise.",
  ]);
  expect(stdout.match(/\) ~/g)).toHaveLength(2);
});

test("a program places its own fleet, moves first in every other game, and hears of each end", async () => {
  const [folder, log] = [temporaryFolder(), fileWith("log", "")];
  const bot = sweeper(`fs.appendFileSync("${log}", line + "\\n")`);
  await tournament("--bot", bot, "--bot", "random", "--games", "4", "--save", folder);
  const messages = readFileSync(log, "utf8").trim().split("\n").map(JSON.parse);
  const ends = messages.filter(({ type }) => type === "over").map(({ game }) => game);
  expect(ends.map(({ shots, you }) => shots[0].by === you)).toEqual([true, false, true, false]);
  for (const { type, game } of messages.filter(({ type }) => type !== "over")) {
    const ships = game.players.flatMap((player) => player.ships);
    expect(ships).toMatchObject(type === "move" ? [{ x: 3, y: 3, direction: "W" }] : []);
  }

  const [first] = readdirSync(folder);
  const asked = await runCommand(["replay", join(folder, first), "--move", "3", "--json"]);
  expect(JSON.parse(asked.stdout)).toEqual(messages[2]);
});

test.each([
  ['if (type === "move") process.exit(3)', /move 2 of game 2: it ended with status 3/],
  ['if (type === "move") for (;;);', /move 2 of game 2: it gave no answer within 500 ms/],
  ['if (type === "move") { say({ x: 9, y: 9 }); continue; }', /move 2 of game 2: .*off the board/],
  ['if (type === "place") { say({ ships: [] }); continue; }', /at the start of game 2: .*Destroyer/],
])("a program that in its second game does %s forfeits that game only", async (code, words) => {
  const folder = temporaryFolder();
  const bot = sweeper(`if (games === 2) { ${code} }`);
  const args = [
    "--bot",
    bot,
    "--bot",
    "random",
    "--games",
    "3",
    "--move-time",
    "500",
    "--json",
    "--save",
    folder,
  ];
  const { status, stdout, stderr } = await tournament(...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(words) });
  expect(JSON.parse(stdout).standings).toContainEqual(
    expect.objectContaining({ bot, games: 3, forfeits: 1 }),
  );
  const replay = await runCommand(["replay", join(folder, "2-random-beat-sweeper-mjs.json")]);
  expect(replay.stdout).toMatch(words);
});

test("a bot that always fails is explained three times, and then only counted", async () => {
  const bot = `exec:read -r line; echo '{"random": true}'; read -r line; exit 1`;
  const { stdout, stderr } = await tournament("--bot", "random", "--bot", bot, "--games", "6");
  expect(stderr).toMatch(/^(exec:.* failed at move.*\n){3}exec:.* forfeits more games.*\n$/);
  expect(stdout).toMatch(/exit 1 +6 +0 +6 {2}0% \(0-40\)/);
});

test.each([
  [["--bot", "hunter"], /two bots or more/],
  [["--bot", "hunter,mybot.py"], /"exec:python3 mybot\.py"/],
  [["--bot", "hunter", "--bot", "exec:sh bots/mybot.sh --fast"], /bots\/mybot\.sh: No such file/],
  [["--bot", "hunter", "--bot", "exec:python3", "my.py"], /too many arguments.*\n.*needs quotes/],
  [["--bot", "hunter", "--bot=exec:python3", "-u", "my.py"], /unknown option '-u'\n.*needs quotes/],
  [["--bot", "hunter,exec:no-such-program"], /not found/],
  [["--bot", "hunter,random,expert", "--games", "400000"], /1,200,000 games/],
  [["--bot", "hunter,random", "--fleet", "9"], /No way was found/],
  [["--bot", "hunter,random", "--save", "package.json"], /cannot save to package\.json: a file/],
])("%j is refused", async (args, words) => {
  expect(await tournament(...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(words) });
});

test("saved games are readable by their owner alone, an earlier tournament's too", async () => {
  const folder = temporaryFolder();
  const args = ["--bot", "hunter,random", "--games", "2", "--save", folder];
  await tournament(...args);
  chmodSync(join(folder, readdirSync(folder)[0]), 0o644);
  await tournament(...args);
  const modes = Object.keys(filesIn(folder)).map((name) => statSync(join(folder, name)).mode & 0o777);
  expect(modes).toEqual(Array(4).fill(0o600));
});

test("a second tournament leaves the first one's games alone", async () => {
  const folder = temporaryFolder();
  const args = ["--bot", "hunter,random", "--games", "2", "--preset", "salvo", "--save", folder];
  await tournament(...args);
  const before = filesIn(folder);
  const { stderr } = await tournament(...args, "--seed", "2");
  expect(stderr).toContain(`battleship replay ${join(folder, "run-2")}`);
  expect(filesIn(folder)).toMatchObject(before);
  expect(savedIn(folder)).toMatchObject(
    ["1", "1", "2", "2"].map((seed) => ({ seed, settings: { salvo: true } })),
  );
});

test("Ctrl-C gives the results so far, and each game that it counts is saved", async () => {
  const folder = temporaryFolder();
  const command = startCommand([
    "tournament",
    "--threads",
    "1",
    "--bot",
    "random,random",
    "--games",
    "99999",
    "--save",
    folder,
  ]);
  await expect.poll(() => readdirSync(folder).length).toBeGreaterThan(1);
  const { status, stdout } = await command.interrupt();
  const names = readdirSync(folder);
  expect(status).toBe(130);
  expect(stdout).toMatch(new RegExp(`^Stopped after ${grouped(names.length)} of 99,999 games`));
  expect(names.filter((name) => !name.endsWith(".json"))).toEqual([]);
});

test("Ctrl-C is heard in the middle of a vast game, and no bot outlives it", async () => {
  const { path, ids, running } = processList();
  const stubborn = `exec:trap '' INT TERM; sleep 100 & echo $$ $! >> ${path}; wait`;
  const args = [
    "tournament",
    "--threads",
    "2",
    "--size",
    "10000",
    "--bot",
    "random,random",
    "--bot",
    stubborn,
  ];
  const { child, finished } = startProgram(process.execPath, [BUILT_COMMAND, ...args]);
  await expect.poll(ids).toHaveLength(2);
  child.kill("SIGINT");
  expect(await finished).toEqual({ status: 130, stdout: "", stderr: "" });
  await expect.poll(running).toEqual([]);
});

test("bots of one name are named by their arguments, in the matrix and in saved games", async () => {
  const folder = temporaryFolder();
  const bot = sweeper(`if (type === "move" && process.argv[2] === "3") process.exit(1)`);
  const { stdout } = await tournament(
    "--bot",
    `${bot} 2`,
    "--bot",
    `${bot} 3`,
    "--games",
    "2",
    "--save",
    folder,
  );
  expect(stdout).toMatch(/^1 {2}sweeper\.mjs 2 .*\n2 {2}sweeper\.mjs 3 /m);
  expect(readdirSync(folder)).toEqual([1, 2].map((game) => `${game}-sweeper-mjs-2-beat-sweeper-mjs-3.json`));
  expect(savedIn(folder)[1].events[0]).toMatchObject({ name: "sweeper.mjs 3", bot: "program" });
});

test("a bot that cannot start is tried once and left out, and the others play all their games", async () => {
  const [folder, starts] = [temporaryFolder(), fileWith("starts", "")];
  const broken = `exec:echo start >> ${starts}; exit 1`;
  const args = ["--bot", "hunter,random", "--games", "6", "--json"];
  const { status, stdout, stderr } = await tournament(...args, "--bot", broken, "--save", folder);
  expect(status).toBe(2);
  expect(stderr).toContain(`${broken} cannot start, so it is left out.`);
  expect(JSON.parse(stdout)).toEqual({
    ...JSON.parse((await tournament(...args)).stdout),
    leftOut: [broken],
  });
  expect(readFileSync(starts, "utf8")).toBe("start\n");
  expect(readdirSync(folder)).toHaveLength(6);
});

test("bots that cannot start are each named once, on any number of threads", async () => {
  const args = ["--bot", "exec:exit 1", "--bot", "hunter,random", "--bot", "exec:exit 3", "--games", "6"];
  const here = await tournament(...args);
  const threaded = await runBuilt(["tournament", "--threads", "3", ...SMALL, ...args]);
  expect(here.stdout).toMatch(/^6 games .*\nLeft out.*: exec:exit 1\nLeft out.*: exec:exit 3\n/);
  expect(threaded).toMatchObject({ status: 2, stdout: here.stdout });
  expect(threaded.stderr.match(/ failed at the start /g)).toHaveLength(2);
});

test("there are no standings where only one bot can start", async () => {
  const result = await tournament("--bot", "hunter", "--bot", "exec:exit 1", "--bot", "exec:exit 3");
  expect(result).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/exit 1 failed.*exit 3 failed/s),
  });
});
