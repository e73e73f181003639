import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { BattleshipClient } from "../../src/index.ts";
import { runCommand, startCommand, urlOf } from "./commands.ts";
import { serveForTest } from "./servers.ts";
import { temporaryFolder } from "./temporary.ts";

export const SMALL = ["--size", "3", "--fleet", "2", "--games-per-pair", "2"];
export const DONE = ["--until-done"];
export const shows = ({ stdout }, words) => expect.poll(() => stdout.text).toMatch(words);

/** `battleship serve` in this process. `restart` brings it back on the same port and data. */
export async function restartableServer() {
  const data = temporaryFolder();
  const start = (port) => startCommand(["serve", "--port", port, "--data", data]);
  let command = start("0");
  const url = await urlOf(command);
  async function restart(meanwhile = async () => {}) {
    await command.interrupt();
    const outcome = await meanwhile();
    command = start(new URL(url).port);
    await urlOf(command);
    return outcome;
  }
  return { url, restart };
}

/** A club made by the command, with its organiser's client and a way to enter bots from one home. */
export async function clubOn(url, flags, name = "Friday") {
  const { stdout } = await runCommand(["club", "create", name, "--server", url, "--json", ...flags]);
  const { id, link, token } = JSON.parse(stdout);
  const home = temporaryFolder();
  const organiser = new BattleshipClient(url).club(id, token);
  const enter = (member, bot, more = [], { at = link, from = home } = {}) =>
    startCommand(["club", "enter", at, "--name", member, "--as", bot, ...more], {
      env: { BATTLESHIP_HOME: from },
    });
  const standingOf = async (member) => (await organiser.view()).standings.find((row) => row.name === member);
  return { id, link, home, organiser, enter, standingOf };
}

export async function smallClub(bots = "hunter", flags = []) {
  const server = await restartableServer();
  return { server, ...(await clubOn(server.url, [...SMALL, "--bots", bots, ...flags])) };
}

/** Stands between a bot and its club. `meddle` gets each request, and a way to pass it on. */
export async function linkThrough({ server, link }, meddle) {
  const url = await serveForTest(async (request, response) => {
    const { method, headers } = request;
    const body = (await text(request)) || undefined;
    const reply = await meddle(request, () => fetch(server.url + request.url, { method, headers, body }));
    response.writeHead(reply.status).end(await reply.text());
  });
  return link.replace(server.url, url);
}
