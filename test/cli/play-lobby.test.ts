import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { expect, test } from "vitest";
// Loaded here, or the first test would spend its short wait on compiling them.
import "../../src/cli/play/online.ts";
import "../../src/cli/play/play.ts";
import { digest } from "../../src/system/digest.ts";
import { testApp } from "../support/api.ts";
import { runCommand, startCommand } from "../support/commands.ts";
import { serveForTest } from "../support/servers.ts";
import { filesIn, temporaryFolder } from "../support/temporary.ts";

/** A game that Ada hosts through the library, and a way to sit down at it with a keyboard. */
async function lobby(settings = {}) {
  const { app, client } = testApp();
  const link = { onReply: undefined };
  const listener = getRequestListener(
    async (request) => {
      const response = await app.fetch(request);
      await link.onReply?.();
      return response;
    },
    { overrideGlobalObjects: false },
  );
  const url = await serveForTest(listener);
  const { game: ada } = await client.createGame({ name: "Ada", ...settings });
  const env = { BATTLESHIP_HOME: temporaryFolder() };
  const args = ["play", "--server", url, "--join", ada.id];
  function sit(...more) {
    const command = startCommand([...args, ...more], { env, terminal: { isTTY: true }, keyboard: true });
    const sees = (text) => expect.poll(() => command.stdout.text, { timeout: 4000 }).toContain(text);
    async function types(keys, answer) {
      command.stdout.text = "";
      command.stdin.write(keys);
      await sees(answer);
    }
    return { ...command, sees, types };
  }
  const names = async () => (await ada.view()).players.map(({ name }) => name);
  return { ada, client, link, url, env, args, sit, names };
}

test("a guest renames, inherits the game, mends the table and leaves", async () => {
  const { ada, sit, env } = await lobby();
  const bo = sit("--name", "Bo");
  await bo.sees("Type help");
  await bo.types("bot\n", "Only the host");
  await bo.types("rename Bob\n", "Bo is now called Bob.");
  await bo.types("host\n", "You take over as host, unless Ada answers");
  await ada.remove("p1");
  await bo.sees("Ada left.\nYou are the host now. Type start");
  await bo.types("bot hunter\n", "Bob, Hunter bot. Enter starts the game.");
  await bo.types("remove hunter bot\n", "Hunter bot was removed.");
  await bo.types("leave\n", "You have left the game.");
  expect([(await bo.finished).status, filesIn(env.BATTLESHIP_HOME)]).toEqual([0, {}]);
});

test("a host locks the game, and a latecomer is told so and watches", async () => {
  const { ada, sit, client } = await lobby();
  const bo = sit("--name", "Bo");
  await bo.types("lock\n", "Only the host can lock");
  await ada.remove("p1");
  await bo.sees("You are the host now");
  await bo.types("lock\n", "At the table: Bo. The game is locked.");
  await sit("--name", "Cy").sees("At the table: Bo. The game is locked. Waiting for the host");
  await bo.types("unlock\n", "At the table: Bo. Enter starts");
  expect((await client.joinGame(ada.id, "Di")).view.players).toHaveLength(2);
});

test("the command that took a seat leads back to it after a change of name", async () => {
  const { sit, names } = await lobby();
  const first = sit("--name", "Bo");
  await first.types("rename Bob\n", "is now called Bob");
  await first.interrupt();
  await sit("--name", "Bo").sees("At the table");
  expect(await names()).toEqual(["Ada", "Bob"]);
});

test("only its owner can read a saved seat", async () => {
  const { sit, env } = await lobby();
  await sit().sees("At the table");
  const files = Object.keys(filesIn(env.BATTLESHIP_HOME));
  expect(files.map((file) => statSync(join(env.BATTLESHIP_HOME, file)).mode & 0o777)).toEqual([0o600]);
});

test("a bot that the host adds does not start the game by filling a friend's seat", async () => {
  const { url, env } = await lobby();
  const options = { env, terminal: { isTTY: true }, keyboard: true };
  const host = startCommand(["play", "--server", url, "--players", "Ada,friend"], options);
  await expect.poll(() => host.stdout.text).toContain("Waiting until 2 are ready");
  host.stdin.write("bot random\n");
  await expect
    .poll(() => host.stdout.text, { timeout: 4000 })
    .toContain("Random bot. Enter starts the game.");
});

test("a removal interrupts placing, and the seat is forgotten", async () => {
  const { ada, sit, env } = await lobby();
  const bo = sit("--place");
  await bo.sees("Place Carrier");
  await ada.remove("p2");
  expect(await bo.finished).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("The host has removed you"),
  });
  expect(filesIn(env.BATTLESHIP_HOME)).toEqual({});
});

test("ships placed by hand outlast a quit and an early start", async () => {
  const { ada, sit } = await lobby();
  const first = sit("--place");
  await first.types("a1 down\n", "Place Battleship");
  await first.interrupt();
  const bo = sit("--place");
  await bo.types("c1 down\nj", "Place Cruiser");
  await ada.start();
  await bo.sees("has started.\nWhere you put them: Carrier, Battleship.\nPlaced at random: Cruiser, Sub");
  const { players } = await ada.resign();
  expect(players[1].ships.slice(0, 2).map(({ x, direction }) => `${x}${direction}`)).toEqual(["0S", "2S"]);
});

test("a join whose reply never came gives one seat on the next try", async () => {
  const { sit, link, names } = await lobby();
  const first = sit("--name", "Bo");
  link.onReply = first.interrupt;
  await first.finished;
  link.onReply = undefined;
  await sit("--name", "Bo").sees("At the table");
  expect(await names()).toEqual(["Ada", "Bo"]);
});

test("an offer shows at once, and leads into a rematch whose seat is saved", async () => {
  const { ada, sit, env } = await lobby();
  const bo = sit("--name", "Bo");
  await bo.sees("At the table");
  await ada.start();
  await ada.resign();
  await bo.sees("Play again?");
  const { game: next } = await ada.rematch();
  await next.place("random");
  await bo.sees("Ada wants a rematch.");
  await bo.types("yes\n", "Bo, fire at Ada");
  expect(Object.values(filesIn(env.BATTLESHIP_HOME))).toEqual([expect.stringContaining(next.id)]);
});

test("an offer that is left, or starts without the player, says so", async () => {
  const { ada, sit } = await lobby();
  const bo = sit("--name", "Bo");
  await bo.sees("At the table");
  await ada.start();
  await ada.resign();
  await bo.sees("Play again?");
  const first = await ada.rematch();
  await bo.sees("Ada wants a rematch.");
  await first.game.remove(first.view.you);
  await bo.sees("Ada offered a rematch, but everyone has left it.");
  const { game: second } = await ada.rematch();
  await second.addBot("random");
  await second.start();
  await bo.sees("The rematch has started without you.");
});

test("a seat that was given up elsewhere is not blamed on the host", async () => {
  const { ada, client, sit, env } = await lobby();
  const bo = sit("--name", "Bo");
  await bo.sees("At the table");
  const { token } = JSON.parse(Object.values(filesIn(env.BATTLESHIP_HOME))[0]);
  await client.game(ada.id, token).remove("p2");
  expect((await bo.finished).stdout).toContain("You have left this game. To join again");
});

test("a third player's resignation spares a half-drafted salvo and a half-typed line", async () => {
  const { ada, client, sit } = await lobby({ salvo: true, fleet: [2, 2] });
  const bo = sit("--name", "Bo");
  await bo.sees("At the table");
  const { game: cy } = await client.joinGame(ada.id, "Cy");
  await ada.start();
  await ada.fire({ cells: ["A1", "C1"] });
  await bo.sees("fire at Cy");
  await bo.types("target Ada\ne5\nf", "shot 2 of 2");
  await cy.resign();
  await bo.sees("Cy resigned.");
  await bo.types("6\n", "Bo played E5 F6 at Ada");
});

test("a seat saved in the first format opens", async () => {
  const { ada, url, env, args } = await lobby({ bots: ["random"] });
  const folder = join(env.BATTLESHIP_HOME, "seats", digest(url).slice(0, 16));
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, `${digest(ada.id).slice(0, 16)}-${digest(ada.token).slice(0, 8)}.json`),
    `{"id":"${ada.id}","token":"${ada.token}","name":"Ada","tableSize":2,"format":1}`,
  );
  expect((await runCommand(args, "resign\n", { env })).stdout).toMatch(/You resigned[\s\S]*Random bot\n$/);
  expect(filesIn(env.BATTLESHIP_HOME)).toEqual({});
});
