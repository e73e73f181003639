import { expect, test, vi } from "vitest";
import { beat, begin, playToLastShot, scoresIn, testClub } from "../../support/clubs.ts";

async function clubOf(names, request, program) {
  const club = await testClub(request);
  const members = [];
  for (const name of names) members.push(await club.join(name, program));
  return { ...club, members };
}

const rowOf = ({ standings }, { id }) => standings.find((standing) => standing.id === id);
const placesIn = ({ standings }) => standings.map(({ name, place }) => `${name} ${place}`);
const namesIn = ({ game }) => game.players.map(({ name }) => name).sort();

test("both players are told in the lobby that a game is friendly", async () => {
  const { members } = await clubOf(["Ada", "Bo", "Cy"], { gamesPerPair: 1 });
  const [ada, bo, cy] = members;
  await beat(ada, bo);
  const ratingFor = async (member, opponent) =>
    (await member.ask({ opponent: opponent?.id })).game.club.rating;
  expect([
    await ratingFor(ada, bo),
    await ratingFor(ada, cy),
    await ratingFor(ada),
    await ratingFor(bo),
  ]).toEqual(["friendly", "rated", "rated", "friendly"]);
});

test.each([
  ["to resign before moving", ({ seat }) => seat.send("POST", "/resign")],
  ["to leave", ({ ada }) => ada.send("DELETE", `/members/${ada.id}`)],
])("once both have placed, %s is a loss", async (_, giveUp) => {
  const { members, look } = await clubOf(["Ada", "Bo"]);
  const [seat] = await begin(...members);
  await giveUp({ seat, ada: members[0] });
  expect(scoresIn(await look())).toEqual({ Ada: "0/1", Bo: "1/1" });
});

test("to leave while the other has not placed ends the game as a no-show", async () => {
  const { members, look } = await clubOf(["Ada", "Bo"]);
  const [ada, bo] = members;
  await (await ada.ask()).send("PUT", "/fleet", { random: true });
  const seat = await bo.ask();
  await ada.send("DELETE", `/members/${ada.id}`);
  expect((await seat.send("GET")).game).toMatchObject({ status: "over", club: { rating: "no_show" } });
  expect(await look()).toMatchObject({ playing: [], pairs: [] });
});

test("one who leaves keeps their results and their name, and cannot be challenged", async () => {
  const { members, look, anyone } = await clubOf(["Ada", "Bo"]);
  const [ada, bo] = members;
  await beat(bo, ada);
  await ada.send("DELETE", `/members/${ada.id}`);
  expect(rowOf(await look(), ada)).toMatchObject({ left: true, games: 1, place: null });
  const replies = [
    await ada.ask(),
    await anyone("POST", "/members", { name: "Ada" }),
    await bo.ask({ opponent: ada.id }),
  ];
  expect(replies.map(({ code }) => code)).toEqual(["wrong_token", "name_taken", "bad_opponent"]);
});

test.each([{ open: false }, { endsAt: "2020-01-01T00:00:00Z" }])(
  "after %o only the organiser starts a program afresh",
  async (change) => {
    const { members, organiser } = await clubOf(["Ada"], {}, true);
    const path = `/members/${members[0].id}/fresh`;
    await organiser("PATCH", "", change);
    expect((await members[0].send("POST", path)).status).toBe(403);
    expect((await organiser("POST", path)).club.standings[0].version).toBe(2);
  },
);

test("a place takes ten games or all that are due, and equal ratings share one", async () => {
  const { members, look } = await clubOf(["Ada", "Bo", "Cy"]);
  const [ada, bo, cy] = members;
  for (let round = 0; round < 4; round++) await beat(ada, bo).then(() => beat(bo, ada));
  await beat(ada, bo);
  expect(placesIn(await look())).toEqual(["Ada null", "Bo null", "Cy null"]);
  await beat(bo, ada);
  expect(placesIn(await look())).toEqual(["Ada 1", "Bo 1", "Cy null"]);
  await beat(cy, bo);
  expect(placesIn(await look())).toEqual(["Ada 1", "Bo 2", "Cy null"]);

  const small = await clubOf(["Di", "Ed"], { gamesPerPair: 1 });
  await beat(...small.members);
  expect(placesIn(await small.look())).toEqual(["Di 1", "Ed 2"]);
});

test("no game is due between two built-in bots, which never meet", async () => {
  const { members, look } = await clubOf(["Ada"], { gamesPerPair: 1, bots: ["hunter", "expert"] });
  const seat = await members[0].ask({ opponent: "expert" });
  await seat.send("PUT", "/fleet", { random: true });
  await seat.send("POST", "/resign");
  expect(placesIn(await look())).toEqual(["Expert bot 1", "Ada null", "Hunter bot null"]);
});

test("a final table places all who played, and those with few games last", async () => {
  const { members, look, clock } = await clubOf(["Ada", "Bo", "Cy", "Di"], {
    endsAt: "2026-12-25T11:00:00Z",
  });
  const [ada, bo, cy] = members;
  for (let round = 0; round < 5; round++) await beat(ada, bo).then(() => beat(bo, ada));
  await beat(cy, bo).then(() => beat(cy, bo));
  clock.time += 3_600_000;
  expect(placesIn(await look())).toEqual(["Ada 1", "Bo 2", "Cy 3", "Di null"]);
});

test("a slow request with a replaced token does not take its lobby back", async () => {
  const { members, organiser, store, askWith } = await clubOf(["Ada"]);
  const [ada] = members;
  const old = await ada.ask();
  const read = store.read.bind(store);
  let token = "";
  vi.spyOn(store, "read").mockImplementationOnce(async (key) => {
    const stale = await read(key);
    ({ token } = await organiser("POST", `/members/${ada.id}/token`));
    return stale;
  });
  expect([(await ada.ask()).code, (await old.send("GET")).code]).toEqual(["wrong_token", "wrong_token"]);
  expect((await askWith(token)()).game.id).toBe(old.game.id);
});

test("at its end a club starts no game, lets those in play finish, and is then final", async () => {
  const endsAt = "2026-12-25T11:00:30+01:00";
  const { members, look, clock, anyone } = await clubOf(["Ada", "Bo", "Cy"], { endsAt });
  const [ada, bo, cy] = members;
  const lastShot = await playToLastShot(await begin(ada, bo));
  const lobby = await cy.ask();
  expect(await look()).toMatchObject({ endsAt: "2026-12-25T10:00:30.000Z", ended: false, final: false });
  clock.time += 30_000;
  expect(await look()).toMatchObject({ ended: true, final: false });
  const replies = [
    await cy.ask(),
    await anyone("POST", "/members", { name: "Di" }),
    await lobby.send("GET"),
    await ada.ask(),
  ];
  expect(replies.map(({ code }) => code)).toEqual(["club_ended", "club_ended", "unknown_game", undefined]);

  await lastShot();
  const final = await look();
  expect([final.final, scoresIn(final).Ada]).toEqual([true, "1/1"]);
  clock.time += 3_600_000;
  await ada.ask();
  await bo.send("DELETE", `/members/${bo.id}`);
  expect(await look()).toEqual(final);
});

test("a declined challenge is told to the challenger, and a renewal does not make it anew", async () => {
  const { members, look, clock } = await clubOf(["Ada", "Bo", "Cy"]);
  const [ada, bo, cy] = members;
  const challenge = () => ada.ask({ opponent: bo.id });
  const lobby = await challenge();
  expect(rowOf((await cy.send("DELETE", `/challenges/${ada.id}`)).club, ada).challenges).toBe(bo.id);
  await bo.send("DELETE", `/challenges/${ada.id}`);
  expect([(await lobby.send("GET")).code, (await challenge()).code]).toEqual([
    "unknown_game",
    "challenge_declined",
  ]);
  expect(rowOf(await look(), ada)).toMatchObject({ waiting: false, declinedBy: bo.id });
  clock.time += 60_000;
  const { game } = await challenge();
  expect((await bo.ask({ opponent: ada.id, accept: true })).game.id).toBe(game.id);
});

test("programs meet each other before the built-in bots, but not at the cost of a second wait", async () => {
  const { members, clock } = await clubOf(["Ada", "Bo", "Cy"], { bots: ["random"] }, true);
  const [ada, bo, cy] = members;
  expect([namesIn(await ada.ask()), namesIn(await bo.ask())]).toEqual([["Ada"], ["Ada", "Bo"]]);
  expect(namesIn(await cy.ask())).toEqual(["Cy"]);
  clock.time += 10_000;
  expect(namesIn(await cy.ask())).toEqual(["Cy", "Random bot"]);
});

test("a look is one read until a game's clock may have run out, and a wrong token never costs more", async () => {
  const { members, store, clock, anyone, holding } = await clubOf(["Ada", "Bo", "Cy", "Di"]);
  const seats = [...(await begin(...members.slice(0, 2))), ...(await begin(...members.slice(2)))];
  const readsFor = async (send) => {
    const before = store.reads;
    await send("GET");
    return store.reads - before;
  };
  clock.time += 59_000;
  for (const seat of seats) await seat.send("POST", "/shots", { cells: [{ x: 3, y: 1 }] });
  expect(await readsFor(anyone)).toBe(1);
  clock.time += 1000;
  expect([await readsFor(holding("wrong")), await readsFor(anyone), await readsFor(anyone)]).toEqual([
    1, 4, 1,
  ]);
});
