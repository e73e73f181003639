import { strictEqual } from "node:assert";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { median, sum } from "../../src/arena/statistics.ts";
import { pairsOf } from "../../src/arena/tournament/schedule.ts";
import { BattleshipClient, Random } from "../../src/index.ts";
import { CLUB_LIMITS } from "../../src/protocol/club-wire.ts";
import { createApp } from "../../src/server/app.ts";
import { createServices } from "../../src/server/services.ts";
import { MemoryStore } from "../support/memory-store.ts";
import { battleship, row } from "./measure.ts";
import { beside } from "./serving.ts";

/** For a shorter run: `CLUB_BOTS=6 CLUB_GAMES=1 npm run bench -- clubs`. */
const BOTS = Number(process.env.CLUB_BOTS ?? 30);
const GAMES_PER_PAIR = Number(process.env.CLUB_GAMES ?? 4);
const LOOKS = 21;

/** The command, made to add its processor time and the requests that it served to a file. */
function metered(file, [node, ...args]) {
  const preload = new URL(`usage.mjs?${new URLSearchParams({ file })}`, import.meta.url);
  return [node, "--import", preload.href, ...args];
}

function usageIn(file) {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Each bot is a `club enter` of its own. All join first, so that none finds the club empty and leaves. */
async function playSchedule(url, usageFile) {
  const client = new BattleshipClient(url);
  const { club } = await client.createClub({ name: "Bench", bots: [], gamesPerPair: GAMES_PER_PAIR });
  const commands = [];
  while (commands.length < BOTS) {
    const name = `Bot ${commands.length + 1}`;
    const { token } = (await club.join({ name, program: true })).club;
    const flags = ["--name", name, "--token", token, "--as", "hunter", "--until-done"];
    commands.push(metered(usageFile, battleship("club", "enter", club.link, ...flags)));
  }
  const start = performance.now();
  await Promise.all(commands.map((command) => beside(command, (_, lines) => once(lines, "close"))));
  return { seconds: (performance.now() - start) / 1000, view: await club.view() };
}

export async function clubs(folder) {
  const data = mkdtempSync(join(folder, "data-"));
  const [serverFile, botsFile] = ["server", "bots"].map((name) => `${data}-${name}.jsonl`);
  process.env.BATTLESHIP_HOME = `${data}-home`;
  const serve = metered(serverFile, battleship("serve", "--port", "0", "--data", data));
  const { seconds, view } = await beside(serve, (first) =>
    playSchedule(first.match(/http:\S+/)[0], botsFile),
  );

  const games = sum(view.pairs.flatMap(({ wins }) => wins));
  strictEqual(games, (GAMES_PER_PAIR * BOTS * (BOTS - 1)) / 2, "The schedule was not played to its end");
  const forfeits = sum(view.standings.map((standing) => standing.forfeits));
  const [server] = usageIn(serverFile);
  const each = (total) => (total / games).toFixed(1);
  row(
    `${BOTS} hunters, ${GAMES_PER_PAIR} games a pair, on \`battleship serve\``,
    `${games} games in ${Math.round(seconds)} s, ${(games / seconds).toFixed(2)} a second; ${forfeits} forfeits`,
  );
  const botsMs = sum(usageIn(botsFile).map(({ ms }) => ms));
  row("Processor time a game", `server ${each(server.ms)} ms, bots ${each(botsMs)} ms`);
  row("Requests a game", each(sum(Object.values(server.requests))));
  for (const [route, count] of Object.entries(server.requests)) {
    if (count >= games) row(`of which \`${route}\``, each(count));
  }
}

/** The results are written into the record, since playing 99,000 games would take hours. */
async function fullClub(client, store) {
  const { club } = await client.createClub({ name: "Bench", bots: [] });
  const members = [];
  while (members.length < CLUB_LIMITS.members)
    members.push((await club.join(`Member ${members.length}`)).member);

  const random = Random.seeded("club-table");
  const [[key, { text, version }]] = store.objects;
  const record = JSON.parse(text);
  record.club.pairs = pairsOf([...members.keys()]).map(([one, other]) => {
    // Neighbours are ten points apart.
    const chance = 1 / (1 + 10 ** ((one - other) / 40));
    const winner = () => (random.below(1000) < 1000 * chance ? "a" : "b");
    const results = Array.from({ length: record.club.gamesPerPair }, winner).join("");
    return { members: [members[one], members[other]], results, movedFirst: members[one] };
  });
  await store.write(key, JSON.stringify(record), { replaces: version });
  return club.id;
}

export async function clubTable() {
  const store = new MemoryStore();
  const app = createApp({ ...createServices(store), onFault: console.error });
  const client = new BattleshipClient("http://localhost", {
    fetch: async (url, init) => app.request(url, init),
  });
  const id = await fullClub(client, store);

  const times = [];
  while (times.length < LOOKS) {
    const before = process.cpuUsage();
    const text = await (await app.request(`/clubs/${id}`)).text();
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    strictEqual(JSON.parse(text).club.pairs.length, (CLUB_LIMITS.members * (CLUB_LIMITS.members - 1)) / 2);
  }
  row(
    `Processor time of \`GET /clubs/{id}\`, for ${CLUB_LIMITS.members} members with every pair played`,
    `median ${Math.round(median(times))} ms; ${Math.round(times[0])} ms for the first`,
  );
}
