import { median } from "../../src/arena/statistics.ts";
import { BOT_LEVELS } from "../../src/bots/levels.ts";
import { BattleshipClient } from "../../src/index.ts";
import { createApp } from "../../src/server/app.ts";
import { createServices } from "../../src/server/services.ts";
import { sweep } from "../support/games.ts";
import { MemoryStore } from "../support/memory-store.ts";
import { longGame } from "./long-game.ts";
import { row } from "./measure.ts";
import { whileServing } from "./serving.ts";

const SIMULTANEOUS_GAMES = 200;

async function costOfAMove(bot) {
  const store = new MemoryStore();
  const app = createApp({ ...createServices(store), onFault: console.error });
  const moves = [];
  const fetch = async (url, init) => {
    const [start, reads, writes] = [performance.now(), store.reads, store.writes];
    const response = await app.request(url, init);
    const cost = { ms: performance.now() - start, reads: store.reads - reads, writes: store.writes - writes };
    if (new URL(url).pathname.endsWith("/shots")) moves.push(cost);
    return response;
  };
  const client = new BattleshipClient("http://localhost", { fetch });
  for (let game = 0; game < 50; game++)
    await sweep((await client.createGame({ name: "Ada", bots: [bot] })).game);

  const ms = moves.map((move) => move.ms).sort((a, b) => a - b);
  const most = (field) => Math.max(...moves.map((move) => move[field]));
  const spread = `median ${median(ms).toFixed(1)} ms, 99th percentile ${ms[Math.floor(0.99 * ms.length)].toFixed(1)} ms`;
  row(
    `A classic move with the answer of \`${bot}\``,
    `${spread}; ${most("reads")} read, ${most("writes")} write`,
  );
}

function manyGames(folder) {
  return whileServing(folder, async (url) => {
    const count = { requests: 0, errors: 0 };
    const counting = async (...request) => {
      const response = await fetch(...request).catch(() => new Response(null, { status: 599 }));
      count.requests++;
      if (!response.ok) count.errors++;
      return response;
    };
    const client = new BattleshipClient(url, { fetch: counting });
    const start = performance.now();
    const play = async () =>
      sweep((await client.createGame({ name: "Ada", bots: [BOT_LEVELS.at(-1)] })).game);
    await Promise.all(Array.from({ length: SIMULTANEOUS_GAMES }, play));
    const rate = Math.round(count.requests / ((performance.now() - start) / 1000));
    row(
      `${SIMULTANEOUS_GAMES} simultaneous games to the end, on \`battleship serve\``,
      `${count.errors} errors in ${count.requests} requests, ${rate} a second`,
    );
  });
}

export async function games(folder) {
  for (const bot of BOT_LEVELS) await costOfAMove(bot);
  await longGame(folder);
  await manyGames(folder);
}
