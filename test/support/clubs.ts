// Clubs driven by bare requests, so that a test sees each route's own status and body.
import { testApp } from "./api.ts";

/** On this board the ship lies in the first two cells, so a test decides who wins. */
export const SMALL = { width: 4, height: 2, fleet: [2] };
const FLEET = { ships: [{ name: "Destroyer", x: 0, y: 0, direction: "E" }] };

/** A club with no built-in bots, unless the request names some. `anyone` and each member send requests about it. */
export async function testClub(request = {}, api = testApp()) {
  const caller =
    (base, token) =>
    async (method, path = "", body, key) => {
      const headers = {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key && { "Idempotency-Key": key }),
      };
      const response = await api.fetch(base + path, { method, headers, body: JSON.stringify(body) });
      const reply = { status: response.status, ...(await response.json()) };
      return { ...reply, code: reply.error?.code };
    };
  const call = caller("");
  const { club, token } = await call("POST", "/clubs", { name: "Class 9", bots: [], ...SMALL, ...request });
  const holding = (token) => caller(`/clubs/${club.id}`, token);
  const anyone = holding();
  const askWith = (token) => async (body) => {
    const reply = await holding(token)("POST", "/games", body);
    return { ...reply, send: caller(`/games/${reply.game?.id}`, reply.token) };
  };
  async function join(name, program) {
    const { member, token } = await anyone("POST", "/members", { name, program });
    return { id: member, token, send: holding(token), ask: askWith(token) };
  }
  const look = async () => (await anyone("GET")).club;
  return {
    api,
    ...api,
    id: club.id,
    token,
    call,
    holding,
    askWith,
    anyone,
    organiser: holding(token),
    join,
    look,
  };
}

/** Pairs two members and places their fleets. The seats come in the order of the members. */
export async function begin(one, other) {
  const seats = [await one.ask({ opponent: other.id }), await other.ask({ opponent: one.id })];
  for (const seat of seats) await seat.send("PUT", "/fleet", FLEET);
  return seats;
}

/** Plays until the first seat can win with its next shot. */
export async function playToLastShot([winner, loser]) {
  const { game } = await winner.send("GET");
  if (game.turn !== game.you) await loser.send("POST", "/shots", { cells: [{ x: 3, y: 0 }] });
  await winner.send("POST", "/shots", { cells: [{ x: 0, y: 0 }] });
  await loser.send("POST", "/shots", { cells: [{ x: 2, y: 0 }] });
  return () => winner.send("POST", "/shots", { cells: [{ x: 1, y: 0 }] });
}

/** Plays a whole game, and gives its last view. */
export async function beat(winner, loser) {
  const lastShot = await playToLastShot(await begin(winner, loser));
  return (await lastShot()).game;
}

export const scoresIn = ({ standings }) =>
  Object.fromEntries(standings.map(({ name, wins, games }) => [name, `${wins}/${games}`]));

/** Every game that a club lists for a query, however many requests it takes. */
export async function allGames({ anyone }, query = "") {
  const games = [];
  for (let before = ""; before !== null; ) {
    const reply = await anyone("GET", `/games?${query}&before=${before}`);
    if (reply.error) throw new Error(reply.error.message);
    games.push(...reply.games);
    before = reply.next;
  }
  return games;
}
