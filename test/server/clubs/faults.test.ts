import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { CLUB_FORMAT } from "../../../src/server/clubs/club-record.ts";
import { createServices } from "../../../src/server/services.ts";
import { beat, begin, playToLastShot, scoresIn, testClub } from "../../support/clubs.ts";
import { MemoryStore } from "../../support/memory-store.ts";

const isClub = (key) => key.startsWith("kept/");

/** Until it is restored, writes of the chosen keys fail as if the process had died before them. */
function failWrites(store, isChosen) {
  const write = store.write.bind(store);
  return vi
    .spyOn(store, "write")
    .mockImplementation((key, ...rest) =>
      isChosen(key) ? Promise.reject(new Error("died")) : write(key, ...rest),
    );
}

test("the last move counts its game, so it may expire unseen", async () => {
  const { join, look, store } = await testClub();
  const { id } = await beat(await join("Ada"), await join("Bo"));
  await store.remove(`${id}.json`);
  expect(scoresIn(await look())).toEqual({ Ada: "1/1", Bo: "0/1" });
});

test("a game that a crash left uncounted is counted once, however many look", async () => {
  const { join, look, store, clock } = await testClub();
  const lastShot = await playToLastShot(await begin(await join("Ada"), await join("Bo")));
  const fault = failWrites(store, isClub);
  expect((await lastShot()).game.status).toBe("over");
  fault.mockRestore();
  clock.time += 60_000;
  for (const club of await Promise.all([look(), look(), look()]))
    expect(scoresIn(club)).toEqual({ Ada: "1/1", Bo: "0/1" });
});

test("a game that a crash left uncounted is counted as soon as one of its players asks for another", async () => {
  const { join, look, store } = await testClub();
  const ada = await join("Ada");
  const lastShot = await playToLastShot(await begin(ada, await join("Bo")));
  const fault = failWrites(store, isClub);
  await lastShot();
  fault.mockRestore();
  expect((await ada.ask()).game.status).toBe("lobby");
  expect(scoresIn(await look())).toEqual({ Ada: "1/1", Bo: "0/1" });
});

test("a pairing whose game a crash left unwritten is completed by asking again, or else dropped", async () => {
  const { join, look, store, clock } = await testClub({ bots: ["random"] });
  const [ada, bo] = [await join("Ada"), await join("Bo")];
  const bot = { opponent: "random" };
  const fault = failWrites(store, (key) => !isClub(key));
  expect([(await ada.ask(bot)).status, (await bo.ask(bot)).status]).toEqual([500, 500]);
  fault.mockRestore();
  const [adas] = (await look()).playing;
  expect((await ada.ask()).game.id).toBe(adas.id);
  clock.time += 60_000;
  expect((await look()).playing).toEqual([adas]);
});

test("where every write lands but seems to lose its race, each thing happens once", async () => {
  const { join, look, store, organiser, holding } = await testClub();
  const write = store.write.bind(store);
  store.write = (...request) => write(...request).then(() => false);
  const [ada, bo, cy] = [await join("Ada"), await join("Bo"), await join("Cy")];
  await beat(ada, bo);
  const { token } = await organiser("POST", `/members/${cy.id}/token`);
  expect((await holding(token)("DELETE", `/members/${cy.id}`)).status).toBe(200);
  expect(scoresIn(await look())).toEqual({ Ada: "1/1", Bo: "0/1", Cy: "0/0" });
});

test("members who join and ask all at once, and twice each, get one seat each", async () => {
  const { join, look, store } = await testClub();
  const members = await Promise.all([..."ABCDEFGH"].map((name) => join(name)));
  const seats = await Promise.all([...members, ...members].map(({ ask }) => ask()));
  expect(new Set(seats.map(({ token }) => token)).size).toBe(8);
  expect(new Set((await look()).playing.flatMap((game) => game.members)).size).toBe(8);
  for (const { send } of seats) expect((await send("GET")).game.players).toHaveLength(2);
  expect(store.objects.size).toBe(5);
});

test("a club that cannot be saved says that it is busy", async () => {
  const { anyone, store } = await testClub();
  store.write = async () => false;
  vi.useFakeTimers();
  const reply = anyone("POST", "/members", { name: "Ada" });
  await vi.advanceTimersByTimeAsync(60_000);
  vi.useRealTimers();
  expect((await reply).code).toBe("busy");
});

test("a server's downtime ends no wait, placing or turn", async () => {
  const { id, join, look, store, clock } = await testClub();
  const [ada, bo, cy, di, ed] = await Promise.all([..."ABCDE"].map((name) => join(name)));
  const [playing] = await begin(ada, bo);
  const [placing] = [await cy.ask(), await di.ask(), await ed.ask()];
  const before = await look();

  const upSince = clock.time + 3_600_000;
  const restarted = createServices(store, { upSince, now: () => upSince + 59_000 });
  expect((await restarted.clubs.view(id)).club).toEqual(before);
  expect((await restarted.service.view(playing.game.id)).turnNumber).toBe(1);
  expect((await restarted.service.view(placing.game.id)).status).toBe("lobby");
});

test("a damaged game is void and is logged, and does not take its club with it", async () => {
  const { join, look, store, clock, onFault } = await testClub();
  const [{ game }] = await begin(await join("Ada"), await join("Bo"));
  store.objects.get(`${game.id}.json`).text = "{";
  clock.time += 60_000;
  expect(await look()).toMatchObject({ playing: [], pairs: [] });
  await look();
  expect(onFault.mock.calls.map(([fault]) => fault.keyPrefix)).toEqual([game.id.slice(0, 8)]);
});

test.each([
  ["it is not valid JSON", (text) => text.slice(1)],
  ["it has format 99", (text) => text.replace(/"format":\d+/, '"format":99')],
  ["its field club.pairs.0.results", (text) => text.replace('"results":"a"', '"results":"x"')],
  ["someone who is no member", (text) => text.replace('"id":"m1"', '"id":"m9"')],
])("a damaged club is refused, and left as it is: %s", async (reason, damage) => {
  const { id, join, anyone, store, onFault } = await testClub();
  await beat(await join("Ada"), await join("Bo"));
  const object = store.objects.get(`kept/clubs/${id}.json`);
  object.text = damage(object.text);
  const before = store.texts;
  expect((await anyone("POST", "/members", { name: "Cy" })).code).toBe("damaged_club");
  expect(store.texts).toEqual(before);
  const [fault] = onFault.mock.lastCall;
  expect([fault.reason, fault.keyPrefix]).toEqual([
    expect.stringContaining(reason),
    `kept/clubs/${id.slice(0, 8)}`,
  ]);
});

// Users have clubs in every format here. A fixture is never edited: a new format gets a new one.
test.each(Array.from({ length: CLUB_FORMAT }, (_, index) => index + 1))(
  "a club in format %i opens whole, knows its tokens and keys, and plays on",
  async (format) => {
    const fixture = (kind) =>
      JSON.parse(readFileSync(`test/fixtures/clubs/format-${format}${kind}.json`, "utf8"));
    const { now, organiser, tokens, joinKey, club } = fixture(".expected");
    const store = new MemoryStore();
    for (const [key, text] of Object.entries(fixture(""))) await store.write(key, text, { replaces: null });
    const { service, clubs } = createServices(store, { now: () => now });
    const { id } = club;

    // Ratings are computed, not stored.
    const standings = club.standings.map(({ rating, interval, ...stored }) => stored);
    const opened = await clubs.view(id, organiser);
    expect(opened).toMatchObject({ you: { role: "organiser" }, club: { ...club, standings } });
    expect((await clubs.listGames(id, {})).games).toEqual(club.recent);
    expect((await clubs.join(id, { name: "Di" }, joinKey)).token).toBe(tokens.di);
    const { token, game } = await clubs.askForGame({ id, token: tokens.ada }, {});
    if (game.turn === game.you) await service.fire({ id: game.id, token }, { cells: [{ x: 0, y: 0 }] });
    await service.resign({ id: game.id, token });
    expect(scoresIn((await clubs.view(id)).club)).toMatchObject({ Ada: "2/4", Bo: "2/5", Cy: "1/1" });
  },
);

test("a request whose write landed unheard does not offer its game again, once that is over", async () => {
  const { join, look, store } = await testClub();
  const [ada, bo] = [await join("Ada"), await join("Bo")];
  const write = store.write.bind(store);
  let played = null;
  vi.spyOn(store, "write").mockImplementationOnce(async (...request) => {
    await write(...request);
    played = await beat(ada, bo);
    return false;
  });
  expect((await ada.ask()).game.id).not.toBe(played.id);
  await bo.ask();
  expect(scoresIn(await look())).toEqual({ Ada: "1/1", Bo: "0/1" });
});
