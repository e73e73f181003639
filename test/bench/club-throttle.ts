// A club at work behind a model of the gateway's default throttles, in real time.
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "../../src/arena/statistics.ts";
import { BattleshipClient, BOTS, playAsBot, Random } from "../../src/index.ts";
import { CLUB_LIMITS } from "../../src/protocol/club-wire.ts";
import { firstPauseMs } from "../../src/web/store/first-pause.ts";
import { throttled } from "../support/throttles.ts";
import { row } from "./measure.ts";
import { whileServing } from "./serving.ts";

/** The default lets 100 programs finish a game each. For a shorter run: `THROTTLE_SECONDS=30`. */
const SECONDS = Number(process.env.THROTTLE_SECONDS ?? 300);
const VISITOR_PAUSE_MS = 500;
const PLAYER_PAUSE_MS = 1000;

/** Plays one game after another, and notes how long each move took to get through. */
async function runProgram(club, signal, tally) {
  const random = Random.seeded(club.token);
  while (!signal.aborted) {
    const { game } = await club.askForGame();
    const renewal = setInterval(() => club.askForGame().catch(() => {}), 1000 * CLUB_LIMITS.secondsToRenew);
    for await (const { players } of game.watch({ signal })) if (players.length === 2) break;
    clearInterval(renewal);
    await game.place("random");
    const fire = game.fire.bind(game);
    game.fire = async (move) => {
      const start = performance.now();
      const view = await fire(move);
      tally.longestMs = Math.max(tally.longestMs, performance.now() - start);
      tally.moves++;
      if (view.players.some(({ lapseTurn }) => lapseTurn !== undefined)) tally.lateGames.add(view.id);
      return view;
    };
    await playAsBot(game, BOTS.hunter, random, { signal });
  }
}

/** Each page starts at a moment of its own, as people's do. */
async function repeat(pauseMs, signal, action) {
  await sleep(Math.random() * pauseMs);
  while (!signal.aborted) await Promise.all([action(), sleep(pauseMs)]);
}

async function playAsPerson(client, signal) {
  while (!signal.aborted) {
    const { game } = await client.createGame({ name: "Ada", bots: ["random"] });
    await game.start();
    const slowly = (view, random) => sleep(PLAYER_PAUSE_MS).then(() => BOTS.hunter(view, random));
    await playAsBot(game, slowly, Random.seeded(game.id), { signal });
  }
}

/** All programs start at once. Each one's owner has the club's page open, while visitors come and a person plays. */
async function clubAtWork(url, programs) {
  const { club } = await new BattleshipClient(url).createClub({ name: "Bench", bots: [] });
  const tokens = [];
  while (tokens.length < programs)
    tokens.push((await club.join({ name: `Bot ${tokens.length + 1}`, program: true })).club.token);

  const gateway = throttled(fetch);
  const tally = { asked: 0, refused: 0, moves: 0, longestMs: 0, lateGames: new Set() };
  const personFetch = async (address, init) => {
    const response = await gateway(address, init);
    tally.asked++;
    if (response.status === 429) tally.refused++;
    return response;
  };
  const signal = AbortSignal.timeout(1000 * SECONDS);
  setMaxListeners(0, signal);
  const person = new BattleshipClient(url, { fetch: personFetch, signal });
  const program = new BattleshipClient(url, { fetch: gateway, signal, program: true });
  const pages = tokens.map(() => person.club(club.id));
  const work = [
    ...tokens.map((token) => runProgram(program.club(club.id, token), signal, tally)),
    ...pages.map((page) => repeat(firstPauseMs(programs), signal, () => page.view())),
    repeat(VISITOR_PAUSE_MS, signal, async () => (await personFetch(url)).arrayBuffer()),
    playAsPerson(person, signal),
  ];
  await Promise.all(work.map((each) => each.catch((error) => signal.aborted || Promise.reject(error))));

  const { pairs, standings } = await club.view();
  const [games, forfeits] = [pairs.flatMap(({ wins }) => wins), standings.map((each) => each.forfeits)].map(
    sum,
  );
  row(
    `${programs} programs and as many open pages, for ${SECONDS} s behind the default throttles`,
    `${tally.refused} of people's ${tally.asked} requests refused; ${games} games, ${forfeits} forfeits, ` +
      `${tally.lateGames.size} games with a missed turn; the slowest of ${tally.moves} moves took ` +
      `${(tally.longestMs / 1000).toFixed(1)} s`,
  );
}

/** Each club has a gateway of its own, so they can run side by side. */
export function clubThrottle(folder) {
  return whileServing(folder, (url) => Promise.all([30, 100].map((programs) => clubAtWork(url, programs))));
}
