import { expect, test } from "vitest";
import { beat, begin, scoresIn, testClub } from "../../support/clubs.ts";

const MISS = { cells: [{ x: 3, y: 1 }] };
const namesIn = ({ players }) => players.map(({ name }) => name);

async function clubOfTwo(request, program) {
  const club = await testClub(request);
  return { ...club, ada: await club.join("Ada", program), bo: await club.join("Bo", program) };
}

async function letTurnsPass({ clock, look }, turns) {
  for (let turn = 0; turn < turns; turn++) {
    clock.time += 60_000;
    await look();
  }
}

test("one who asks waits in the same seat until another comes, and both fleets start the game", async () => {
  const { id, ada, bo, look } = await clubOfTwo();
  const adas = await ada.ask();
  expect(await ada.ask()).toMatchObject({ status: 201, token: adas.token, game: adas.game });
  expect((await look()).standings[0]).toMatchObject({ waiting: true, challenges: null });
  expect((await adas.send("PUT", "/fleet", { random: true })).game.status).toBe("lobby");

  const bos = await bo.ask();
  expect(bos.game).toMatchObject({ id: adas.game.id, club: { id, members: { p1: ada.id, p2: bo.id } } });
  expect((await look()).playing).toEqual([{ id: adas.game.id, members: [ada.id, bo.id] }]);
  expect((await bos.send("PUT", "/fleet", { random: true, draft: true })).game.status).toBe("lobby");
  expect((await bos.send("PUT", "/fleet", { random: true })).game.status).toBe("playing");
  expect((await ada.ask({ opponent: bo.id })).token).toBe(adas.token);
});

test("the game starts when placing time is up", async () => {
  const { ada, bo, clock } = await clubOfTwo();
  await ada.ask();
  const { game, send } = await bo.ask();
  clock.time = Date.parse(game.deadline) - 1;
  expect((await send("GET")).game.status).toBe("lobby");
  clock.time++;
  expect((await send("GET")).game.status).toBe("playing");
});

test("nobody joins, hosts, renames, leaves, takes hints or has a rematch", async () => {
  const { ada, bo, call } = await clubOfTwo();
  const { game, send } = await ada.ask();
  const replies = [
    await call("POST", `/games/${game.id}/players`, { name: "Cy" }),
    await send("POST", "/players", { bot: "random" }),
    await send("PATCH", "/players/p1", { name: "Bo" }),
    await send("DELETE", "/players/p1"),
    await send("PATCH", "", { open: false }),
    await send("POST", "/host"),
    await send("POST", "/start"),
  ];
  await begin(ada, bo);
  expect((await send("GET", "/hint")).code).toBe("hints_off");
  await send("POST", "/resign");
  replies.push(await send("POST", "/rematch"));
  expect(replies.map(({ code }) => code)).toEqual(replies.map(() => "club_game"));
});

test("a challenge is shown, is for that member alone, and comes before other games", async () => {
  const { ada, bo, join, look } = await clubOfTwo({ bots: ["random"] }, true);
  const challenge = await ada.ask({ opponent: bo.id });
  expect(namesIn((await (await join("Cy")).ask()).game)).toEqual(["Cy"]);
  expect((await look()).standings.find(({ id }) => id === ada.id).challenges).toBe(bo.id);
  expect((await bo.ask()).game.id).toBe(challenge.game.id);
});

test("a wait lapses unless renewed, or is ended, and its lobby goes with it", async () => {
  const { ada, bo, clock, store } = await clubOfTwo();
  const adas = await ada.ask();
  for (let renewal = 0; renewal < 3; renewal++) {
    clock.time += 50_000;
    expect((await ada.ask()).token).toBe(adas.token);
  }
  clock.time += 60_000;
  expect(namesIn((await bo.ask()).game)).toEqual(["Bo"]);
  expect((await adas.send("GET")).code).toBe("unknown_game");
  expect((await bo.send("DELETE", "/wait")).club.standings.filter(({ waiting }) => waiting)).toEqual([]);
  expect(store.objects.size).toBe(1);
});

test("the first move alternates, whoever asks first, and a pair counts only its first games", async () => {
  const { ada, bo, look } = await clubOfTwo({ gamesPerPair: 3 });
  const games = [await beat(ada, bo), await beat(ada, bo), await beat(bo, ada), await beat(bo, ada)];
  expect(games.map((game) => namesIn(game)[0])).toEqual(["Ada", "Bo", "Ada", "Bo"]);
  expect(games.map(({ club }) => club.rating)).toEqual(["rated", "rated", "rated", "friendly"]);
  const club = await look();
  expect(club.pairs).toEqual([{ members: [ada.id, bo.id], wins: [2, 1] }]);
  expect(club.standings.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
  expect(club.recent[0]).toEqual({ id: games[2].id, winner: bo.id, loser: ada.id, forfeit: false });
});

test("a program plays the built-in bots in turn until nothing is due", async () => {
  const { join, look, organiser } = await testClub({
    bots: ["random", "hunter"],
    gamesPerPair: 2,
    width: 6,
    height: 6,
  });
  const ada = await join("Ada", true);
  const orders = [];
  for (let seat = await ada.ask({ onlyIfDue: true }); !seat.code; seat = await ada.ask({ onlyIfDue: true })) {
    orders.push(namesIn(seat.game).join());
    await seat.send("PUT", "/fleet", { random: true });
    await seat.send("POST", "/shots", MISS);
    await seat.send("POST", "/resign");
  }
  expect(orders).toEqual(["Ada,Random bot", "Ada,Hunter bot", "Random bot,Ada", "Hunter bot,Ada"]);
  expect(scoresIn(await look()).Ada).toBe("0/4");
  expect(namesIn((await ada.ask()).game)).toEqual(["Ada"]);
  await organiser("POST", "/members/hunter/fresh");
  expect(namesIn((await ada.ask()).game)).toEqual(["Ada", "Hunter bot"]);
});

test("programs with nothing due leave each other alone, but play a person", async () => {
  const { ada, bo, join } = await clubOfTwo({ gamesPerPair: 1 }, true);
  await beat(ada, bo);
  await ada.ask();
  expect(namesIn((await bo.ask()).game)).toEqual(["Bo"]);
  expect(namesIn((await (await join("Cy")).ask()).game)).toEqual(["Ada", "Cy"]);
});

test("a game is due soon only against a program that was seen in the last minute", async () => {
  const { ada, clock } = await clubOfTwo({}, true);
  expect((await ada.ask({ onlyIfDue: true })).status).toBe(201);
  clock.time += 60_000;
  expect(await ada.ask({ onlyIfDue: true })).toMatchObject({ status: 409, code: "nothing_due" });
});

test("a game in which one side never turned up is void, and a time-out after placing is a forfeit", async () => {
  const club = await clubOfTwo();
  const first = await club.ada.ask();
  await first.send("PUT", "/fleet", { random: true });
  await club.bo.ask();
  await letTurnsPass(club, 1);
  await first.send("POST", "/shots", MISS);
  await letTurnsPass(club, 5);
  expect(await club.look()).toMatchObject({ playing: [], pairs: [], recent: [] });
  expect((await first.send("GET")).game.club.rating).toBe("no_show");

  await begin(club.ada, club.bo);
  await letTurnsPass(club, 5);
  expect((await club.look()).standings).toMatchObject([
    { name: "Bo", games: 1, wins: 1, forfeits: 0 },
    { name: "Ada", games: 1, wins: 0, forfeits: 1 },
  ]);
});

test("one who is sunk before their first turn has lost", async () => {
  const { ada, bo, look } = await clubOfTwo({ extraShot: true });
  const [seat] = await begin(ada, bo);
  for (const x of [0, 1]) await seat.send("POST", "/shots", { cells: [{ x, y: 0 }] });
  expect(scoresIn(await look())).toEqual({ Ada: "1/1", Bo: "0/1" });
});

test("a move is one read and one write, as in any game", async () => {
  const { ada, bo, store } = await clubOfTwo();
  const [seat] = await begin(ada, bo);
  const { reads, writes } = store;
  await seat.send("POST", "/shots", MISS);
  expect([store.reads - reads, store.writes - writes]).toEqual([1, 1]);
});

test("friendly games add nothing to the record", async () => {
  const { id, ada, bo, store } = await clubOfTwo({ gamesPerPair: 2 });
  const sizes = [];
  for (let game = 0; game < 6; game++) {
    await beat(ada, bo);
    sizes.push(store.texts[`kept/clubs/${id}.json`].length);
  }
  expect(sizes[5]).toBe(sizes[1]);
});
