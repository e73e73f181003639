import { join } from "node:path";
import { median } from "../../src/arena/statistics.ts";
import { createApp } from "../../src/server/app.ts";
import { createServices } from "../../src/server/services.ts";
import { FolderStore } from "../../src/storage/folder-store.ts";
import { MemoryStore } from "../support/memory-store.ts";
import { row } from "./measure.ts";

const [EARLY, LATE] = [20, 1000];
/** Each figure is the median of the moves this close to its own, in every game. */
const REACH = 10;
const GAMES = 3;

/** A game against a bot on 50 x 50. Returns a function that makes the next move and tells what it cost. */
async function mover(service, app) {
  const { token, game } = await service.create({ name: "Ada" }, ["random"], {
    width: 50,
    height: 50,
    fleet: [50, 50],
  });
  await service.start({ id: game.id, token });
  let moves = 0;
  return async () => {
    // Sweeping a square leaves part of every ship afloat.
    const body = JSON.stringify({ cells: [{ x: moves % 40, y: Math.floor(moves / 40) }] });
    const headers = {
      Authorization: `Bearer ${token}`,
      "Idempotency-Key": `${moves}`,
      "Accept-Encoding": "gzip",
    };
    const before = process.cpuUsage();
    const response = await app.request(`/games/${game.id}/shots?after=${2 * moves++}`, {
      method: "POST",
      headers,
      body,
    });
    const bytes = (await response.arrayBuffer()).byteLength;
    const { user, system } = process.cpuUsage(before);
    if (!response.ok) throw new Error(`Move ${moves} got status ${response.status}`);
    return { ms: (user + system) / 1000, bytes };
  };
}

async function compare(where, store) {
  const { service, clubs } = createServices(store);
  const app = createApp({ service, clubs, onFault: console.error });
  const [early, late] = [[], []];
  for (let game = 0; game < GAMES; game++) {
    const [young, old] = [await mover(service, app), await mover(service, app)];
    for (let move = 1; move < LATE - REACH; move++) await old();
    for (let move = 1; move < EARLY - REACH; move++) await young();
    // The two take turns, so that a busy moment hurts them alike.
    for (let move = -REACH; move <= REACH; move++) {
      early.push(await young());
      late.push(await old());
    }
  }
  const ratio = (field, digits) => {
    const [cost, base] = [late, early].map((moves) => median(moves.map((move) => move[field])));
    return `${(cost / base).toFixed(2)} x (${cost.toFixed(digits)} / ${base.toFixed(digits)} ${field})`;
  };
  row(`Move 1,000 against move ${EARLY}, ${where}`, `CPU ${ratio("ms", 2)}, reply ${ratio("bytes", 0)}`);
}

export async function longGame(folder) {
  await compare("in memory", new MemoryStore());
  await compare("with the folder store", new FolderStore(join(folder, "long"), join(folder, "scratch")));
}
