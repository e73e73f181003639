import { Game, Random, settingsFrom } from "../../src/index.ts";

/** In a1 notation on 10 x 10: Cruiser on A10 to C10, Destroyer on A8 and B8. */
export const SMALL_FLEET = [
  { name: "Cruiser", x: 0, y: 0, direction: "E" },
  { name: "Destroyer", x: 0, y: 2, direction: "E" },
];
export const SMALL_FLEET_CELLS = ["A10", "B10", "C10", "A8", "B8"];

export function lobby(choice = {}, players = 2, options = {}) {
  const game = new Game(settingsFrom({ fleet: [3, 2], ...choice }), {
    random: Random.seeded("game"),
    ...options,
  });
  for (const name of ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"].slice(0, players)) game.join(name);
  return game;
}

/** Everyone has the small fleet, and p1 is to move. */
export function started(choice = {}, players = 2, options = {}) {
  const game = lobby(choice, players, options);
  for (const { id } of game.view().players) game.execute({ type: "place", player: id, ships: SMALL_FLEET });
  game.execute({ type: "start", player: "p1" });
  return game;
}

/** Fires for whoever is to move, and returns the spectator's view. */
export function fire(game, cells, rest = {}) {
  game.execute({ type: "fire", player: game.view().turn, cells: [cells].flat(), ...rest });
  return game.view();
}

export function codeOf(action) {
  try {
    action();
    return "accepted";
  } catch (error) {
    if (error.name !== "GameError") throw error;
    return error.code;
  }
}

/** Two people at a started game, through a client. */
export async function duel(client, settings = {}) {
  const { game: host } = await client.createGame({ name: "Ada", fleet: [3, 2], ...settings });
  const { game: guest } = await client.joinGame(host.id, "Bo");
  for (const seat of [host, guest]) await seat.place(SMALL_FLEET);
  await host.start();
  return { host, guest };
}

/** Plays a seat against bots to the end, cell by cell. */
export async function sweep(seat) {
  let view = await seat.start();
  for (let index = 0; view.status === "playing"; index++) {
    view = await seat.fire({ cells: [{ x: index % 10, y: Math.floor(index / 10) }] });
  }
  return view;
}
