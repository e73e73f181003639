import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startGateway } from "../../infra/stack/gateway.ts";
import { BUCKETS } from "../../infra/stack/minio.ts";
import { ratingsOf } from "../../src/club/ratings.ts";
import { ApiError, BattleshipClient, BOTS, playAsBot, Random } from "../../src/index.ts";
import { StoredGame } from "../../src/server/games/stored-game.ts";
import { faultProxy } from "./fault-proxy.ts";
import { functionForTest, minioForTest, objectsIn } from "./support.ts";

const PROGRAMS = 12;
/** With one, a game that was counted twice would only take its own place. */
const GAMES_PER_PAIR = 2;
const GAMES_EACH = (PROGRAMS - 1) * GAMES_PER_PAIR;
const GAMES = (PROGRAMS * GAMES_EACH) / 2;
/** Short games, and a clock that no slow machine runs down. */
const RULES = { width: 2, height: 1, fleet: [1], secondsPerTurn: 3600 };
const FUNCTIONS = 3;
const PAUSE_MS = 500;

const isClub = (key) => key.includes("kept/");

/** Names a fault at every so many chances of it, so that each kind is sure to come up. */
function faultCounter() {
  const chances = {};
  const injected = {};
  function isDue(name, every) {
    chances[name] = (chances[name] ?? 0) + 1;
    if (chances[name] % every !== 0) return false;
    injected[name] = (injected[name] ?? 0) + 1;
    return true;
  }
  return { injected, isDue };
}

async function faultyFunction(minio, { isDue }, onLog) {
  const s3Url = await faultProxy(minio.url, (method, { path, body }) => {
    if (method !== "PUT") return isDue("read refused", 97) && "503";
    const kill = () => lambda.kill();
    if (body.includes('"type":"won"') && isDue("killed after a game's last write", 17)) return kill;
    if (isClub(path) && isDue("killed after a club's write", 101)) return kill;
    if (isDue("write's reply lost", 13)) return "lost";
    return isDue("write in conflict", 41) && "409";
  });
  const lambda = functionForTest({ name: "http", s3Url, onLog });
  return lambda;
}

function faultyFetch({ isDue }) {
  const send = async (url, init) => {
    const response = await fetch(url, init);
    await response.clone().arrayBuffer();
    return response;
  };
  return async (url, init) => {
    const copies = init.method !== "GET" && isDue("request raced by its copy", 7) ? 2 : 1;
    const [response] = await Promise.all(Array.from({ length: copies }, () => send(url, init)));
    if (isDue("reply lost", 23)) throw new TypeError("fetch failed");
    return response;
  };
}

/** What the client's own retries give up on is tried again. Any refusal fails the test. */
async function persistently(action) {
  for (;;) {
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof ApiError && error.isTemporary)) throw error;
    }
  }
}

/** Plays until the table has all of the member's games, so that no timing decides when it ends. */
async function playSchedule({ club, member }, random) {
  async function step() {
    try {
      const { game, view } = await club.askForGame({ onlyIfDue: true });
      if (view.players.length < 2) return await sleep(PAUSE_MS);
      if (view.status === "lobby") await game.place("random");
      await playAsBot(game, BOTS.random, random);
    } catch (error) {
      // The fleet started the game, and was sent again.
      if (error.code === "already_started") return;
      if (error.code !== "nothing_due") throw error;
      const { standings } = await club.view();
      if (standings.find(({ id }) => id === member).games === GAMES_EACH) return "done";
      await sleep(PAUSE_MS);
    }
  }
  while ((await persistently(step)) !== "done");
}

/** The winner and the loser of each finished game in the bucket. */
function resultsIn(objects) {
  return Object.entries(objects)
    .filter(([key]) => !isClub(key))
    .map(([key, text]) => StoredGame.parse(key, text, { random: Random.seeded(1) }).viewFor())
    .filter(({ status }) => status === "over")
    .map(({ id, club: { members }, winner, players }) => ({
      id,
      winner: members[winner],
      loser: members[players.find((player) => player.id !== winner).id],
    }));
}

test("12 programs play a whole schedule, and each game counts once, whatever goes wrong", {
  timeout: 900_000,
}, async () => {
  const faults = faultCounter();
  let logs = "";
  const onLog = (text) => {
    logs += text;
  };
  const minio = await minioForTest();
  const functions = Array.from({ length: FUNCTIONS }, () => faultyFunction(minio, faults, onLog));
  const gateway = await startGateway(await Promise.all(functions));
  onTestFinished(gateway.stop);
  const ending = new AbortController();
  onTestFinished(() => ending.abort());
  const client = new BattleshipClient(gateway.url, { fetch: faultyFetch(faults), signal: ending.signal });

  const { club } = await persistently(() =>
    client.createClub({ name: "Faults", bots: [], gamesPerPair: GAMES_PER_PAIR, ...RULES }),
  );
  const programs = await Promise.all(
    Array.from({ length: PROGRAMS }, (_, number) =>
      persistently(() => club.join({ name: `Program ${number}`, program: true })),
    ),
  );
  await Promise.all(programs.map((program, number) => playSchedule(program, Random.seeded(number))));

  const { standings, pairs, playing, recent } = await persistently(() => club.view());
  const results = resultsIn(await objectsIn(minio, BUCKETS.games));
  const winsOf = (one, other) =>
    results.filter(({ winner, loser }) => winner === one && loser === other).length;
  const recount = pairs.map(({ members: [one, other] }) => ({
    members: [one, other],
    wins: [winsOf(one, other), winsOf(other, one)],
  }));
  const members = programs.map(({ member }) => member);
  const ratings = ratingsOf(members, recount);

  expect(results).toHaveLength(GAMES);
  expect(pairs).toHaveLength(GAMES / GAMES_PER_PAIR);
  expect(pairs).toEqual(recount);
  expect(standings.map(({ id }) => id).sort()).toEqual(members.toSorted());
  expect(standings).toMatchObject(
    standings.map(({ id }) => ({
      games: GAMES_EACH,
      wins: results.filter(({ winner }) => winner === id).length,
      forfeits: 0,
      ...ratings.get(id),
    })),
  );
  expect(playing).toEqual([]);
  expect(new Set(recent.map(({ id }) => id)).size).toBe(recent.length);
  expect(recent).toMatchObject(recent.map(({ id }) => results.find((result) => result.id === id)));

  expect(logs).toContain("Request answered");
  const secrets = [club.id, club.token, ...programs.map((program) => program.club.token)];
  expect(secrets.filter((secret) => logs.includes(secret))).toEqual([]);
  expect(Object.keys(faults.injected)).toHaveLength(7);
  console.log("Faults injected:", faults.injected);
});
