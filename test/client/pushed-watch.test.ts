import { expect, onTestFinished, test } from "vitest";
import { runNode } from "../support/commands.ts";
import { duel } from "../support/games.ts";
import { testServer } from "../support/sockets.ts";

test("a watch hears of moves and of a rematch over a real socket, also after the socket is cut", async () => {
  const { client, server } = await testServer();
  const { host, guest } = await duel(client);
  const ending = new AbortController();
  onTestFinished(() => ending.abort());
  const views = [];
  void (async () => {
    for await (const view of guest.watch({ signal: ending.signal })) views.push(view);
  })();
  let upgrades = 0;
  server.on("upgrade", () => upgrades++);
  await expect.poll(() => upgrades).toBe(1);
  await host.fire({ cells: ["A1"] });
  await expect.poll(() => views.at(-1).shots.length).toBe(1);

  server.closeAllConnections();
  await expect.poll(() => upgrades).toBe(2);
  await host.resign();
  const { game } = await host.rematch();
  await expect
    .poll(() => views.at(-1).rematch)
    .toEqual({ id: game.id, players: ["p1"], status: "open", seated: ["p1"] });
});

test("the built library opens a socket, and lets its process end when the loop does", async () => {
  const { url, server } = await testServer();
  const upgraded = new Promise((resolve) => server.once("upgrade", () => resolve(true)));
  const program = `
    import { BattleshipClient } from "serverless-battleship";
    const { game } = await new BattleshipClient("${url}").createGame({ name: "Ada" });
    setTimeout(() => game.addBot("random"), 500);
    for await (const { players } of game.watch()) if (players.length === 2) break;`;
  expect(await runNode(["--input-type=module"], { input: program })).toMatchObject({ status: 0, stderr: "" });
  expect(await Promise.race([upgraded, false])).toBe(true);
});
