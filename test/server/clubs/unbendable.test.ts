import fc from "fast-check";
import { expect, test } from "vitest";
import { allGames, beat, begin, testClub } from "../../support/clubs.ts";

/** All that Mal can do with a member's token and a seat, and what honest Ada and the clock do meanwhile. */
const ACTS = {
  ask: (play) => play.sit(),
  challenge: (play) => play.sit({ opponent: play.ada.id }),
  challengeBot: (play) => play.sit({ opponent: "random" }),
  accept: (play) => play.sit({ opponent: play.ada.id, accept: true }),
  decline: ({ mal, ada }) => mal.send("DELETE", `/challenges/${ada.id}`),
  withdraw: ({ mal }) => mal.send("DELETE", "/wait"),
  fresh: ({ mal }) => mal.send("POST", `/members/${mal.id}/fresh`),
  leave: ({ mal }) => mal.send("DELETE", `/members/${mal.id}`),
  rejoin: ({ club }) => club.anyone("POST", "/members", { name: "Mal", program: true }),
  async actAsOrganiser({ mal, ada }) {
    await mal.send("PATCH", "", { open: true });
    await mal.send("POST", `/members/${ada.id}/fresh`);
    await mal.send("POST", `/members/${mal.id}/token`);
    await mal.send("DELETE", `/members/${ada.id}`);
    await mal.send("DELETE");
  },
  place: ({ seat }) => seat.send("PUT", "/fleet", { random: true }),
  draft: ({ seat }) => seat.send("PUT", "/fleet", { random: true, draft: true }),
  fire: ({ seat }) => fire(seat),
  resign: ({ seat }) => seat.send("POST", "/resign"),
  leaveSeat: ({ seat }) => seat.send("DELETE", `/players/${seat.game.you}`),
  rematch: ({ seat }) => seat.send("POST", "/rematch"),
  async adaPlays({ ada, mal }) {
    const seat = await ada.ask({ opponent: mal.id });
    await seat.send("PUT", "/fleet", { random: true });
    await fire(seat);
  },
  timePasses: ({ club }) => passTurn(club),
};

async function fire(seat) {
  const { game } = await seat.send("GET");
  const fired = game?.shots.filter(({ by }) => by === game.you).length ?? 0;
  await seat.send("POST", "/shots", { cells: [{ x: fired % 4, y: Math.floor(fired / 4) }] });
}

function passTurn({ clock, look }) {
  clock.time += 60_000;
  return look();
}

/** A closed club in which Mal has lost one game, and has turned up for another. */
async function setUp(isProgram) {
  const club = await testClub({ gamesPerPair: 3, bots: ["random"] });
  const [ada, mal] = [await club.join("Ada"), await club.join("Mal", isProgram)];
  await club.organiser("PATCH", "", { open: false });
  await beat(ada, mal);
  const [, seat] = await begin(ada, mal);
  const play = {
    ...{ club, ada, mal, seat, seats: [seat] },
    async sit(request) {
      const reply = await mal.ask(request);
      if (!reply.game) return;
      play.seat = reply;
      play.seats.push(reply);
    },
  };
  return play;
}

function expectTableToShow(games, { standings }) {
  for (const { id, wins, games: played } of standings) {
    const [won, lost] = ["winner", "loser"].map((side) => games.filter((game) => game[side] === id).length);
    expect([wins, played]).toEqual([won, won + lost]);
  }
}

test("whatever one member of a closed club does, no counted game leaves the table", async () => {
  const acts = fc.array(fc.constantFrom(...Object.keys(ACTS)), { minLength: 10, maxLength: 40, size: "max" });
  const property = fc.asyncProperty(fc.boolean(), acts, async (isProgram, names) => {
    const play = await setUp(isProgram);
    const { club, seats } = play;
    let counted = await allGames(club);
    for (const name of [...names, ...Array(7).fill("timePasses")]) {
      await ACTS[name](play);
      const games = await allGames(club);
      expect(games.slice(-counted.length)).toEqual(counted);
      expectTableToShow(games, await club.look());
      counted = games;
    }

    const ids = counted.map(({ id }) => id);
    expect(ids).toContain(seats[0].game.id);
    for (const seat of seats) {
      const { game } = await seat.send("GET");
      expect(ids.includes(seat.game.id)).toBe(game?.status === "over" && game.club.rating === "rated");
    }
    expect(club.onFault).not.toHaveBeenCalled();
  });
  await fc.assert(property, { seed: 30, numRuns: 40 });
});
