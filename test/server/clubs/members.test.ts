import { expect, test } from "vitest";
import { testApp } from "../../support/api.ts";
import { beat, begin, scoresIn, testClub } from "../../support/clubs.ts";

const KEY = "a-key-that-nobody-could-guess";

test("a new club has two built-in members, a clock and no hints", async () => {
  const { look } = await testClub({ bots: undefined });
  expect(await look()).toMatchObject({
    open: true,
    gamesPerPair: 20,
    settings: { hints: false, secondsPerTurn: 60 },
    standings: [
      { id: "hunter", bot: "hunter", rating: null, interval: null, games: 0 },
      { id: "expert", bot: "expert", seenAt: null },
    ],
  });
});

test("founding needs the access code, and joining does not", async () => {
  const accessCode = "open sesame, please";
  const api = testApp({ accessCode });
  expect((await api.fetch("/clubs", { method: "POST", body: '{"name":"A"}' })).status).toBe(401);
  const headers = { "Battleship-Access-Code": accessCode };
  const { club } = await (
    await api.fetch("/clubs", { method: "POST", body: '{"name":"A"}', headers })
  ).json();
  const joined = await api.fetch(`/clubs/${club.id}/members`, { method: "POST", body: '{"name":"Ada"}' });
  expect(joined.status).toBe(201);
});

test("each refusal has its code, and changes nothing", async () => {
  const { call, anyone, organiser, holding, join, store } = await testClub({ bots: ["hunter"] });
  const [ada, bo] = [await join("Ada"), await join("Bo")];
  const stranger = holding("0".repeat(32));
  const refusals = [
    ["bad_name", call, "POST", "/clubs", { name: " " }],
    ["bad_settings", call, "POST", "/clubs", { name: "A", hints: true }],
    ["bad_settings", call, "POST", "/clubs", { name: "A", secondsPerTurn: null }],
    ["bad_request", call, "POST", "/clubs", { name: "A", gamesPerPair: 0 }],
    ["unknown_club", call, "GET", `/clubs/${"0".repeat(32)}`],
    ["unknown_club", call, "GET", "/clubs/..%2Fx"],
    ["name_taken", anyone, "POST", "/members", { name: " aDA\u200b" }],
    ["name_taken", anyone, "POST", "/members", { name: "hunter bot" }],
    ["bad_name", anyone, "POST", "/members", { name: "\x1b[2J" }],
    ["bad_request", anyone, "POST", "/members", { name: "Cy" }, "short"],
    ["no_token", anyone, "POST", "/games"],
    ["no_token", anyone, "DELETE", ""],
    ["wrong_token", stranger, "GET", ""],
    ["wrong_token", stranger, "POST", "/games"],
    ["wrong_token", stranger, "DELETE", `/members/${bo.id}`],
    ["not_organiser", ada.send, "PATCH", "", { open: false }],
    ["not_organiser", ada.send, "DELETE", ""],
    ["not_organiser", ada.send, "DELETE", `/members/${bo.id}`],
    ["not_organiser", ada.send, "POST", `/members/${bo.id}/fresh`],
    ["not_organiser", ada.send, "POST", `/members/${bo.id}/token`],
    ["not_organiser", ada.send, "POST", `/members/${ada.id}/token`],
    ["not_organiser", ada.send, "POST", `/members/${ada.id}/fresh`],
    ["bad_settings", call, "POST", "/clubs", { name: "A", endsAt: "2020-01-01T00:00:00Z" }],
    ["bad_request", organiser, "PATCH", "", { endsAt: "2030-01-01T00:00:00" }],
    ["bad_request", anyone, "GET", "/games?before=yesterday"],
    ["unknown_member", anyone, "GET", "/games?member=m9"],
    ["bad_request", ada.send, "POST", "/games", { accept: true }],
    ["challenge_gone", ada.send, "POST", "/games", { accept: true, opponent: bo.id }],
    ["not_member", organiser, "POST", "/games"],
    ["not_member", organiser, "DELETE", "/wait"],
    ["unknown_member", organiser, "DELETE", "/members/constructor"],
    ["bad_request", organiser, "POST", "/members/hunter/token"],
    ["unknown_member", ada.send, "POST", "/games", { opponent: "m9" }],
    ["bad_opponent", ada.send, "POST", "/games", { opponent: ada.id }],
  ];
  const before = store.texts;
  for (const [code, send, ...request] of refusals)
    expect([(await send(...request)).code, ...request]).toEqual([code, ...request]);
  expect(store.texts).toEqual(before);
});

test("a token tells whom it stands for", async () => {
  const { anyone, organiser, join } = await testClub();
  const ada = await join("Ada");
  const replies = await Promise.all([anyone, organiser, ada.send].map((send) => send("GET")));
  expect(replies.map(({ you }) => you)).toEqual([
    undefined,
    { role: "organiser" },
    { role: "member", member: ada.id },
  ]);
});

test("a closed club and a full one take nobody, though the last to join may ask again", async () => {
  const { anyone, organiser, join } = await testClub({ bots: ["random"] });
  for (let number = 0; number < 98; number++) await join(`Pupil ${number}`);
  const last = await anyone("POST", "/members", { name: "Last" }, KEY);
  expect((await anyone("POST", "/members", { name: "Late" })).code).toBe("club_full");
  expect((await organiser("PATCH", "", { open: false })).club.open).toBe(false);
  expect((await anyone("POST", "/members", { name: "Late" })).code).toBe("club_closed");
  expect(await anyone("POST", "/members", { name: "Last" }, KEY)).toMatchObject({
    token: last.token,
    member: last.member,
  });
});

test("a key founds one club and admits one member, and is refused for another request", async () => {
  const { call, anyone } = await testClub();
  const founded = await call("POST", "/clubs", { name: "A" }, KEY);
  expect(await call("POST", "/clubs", { name: "A" }, KEY)).toEqual(founded);
  expect((await call("POST", "/clubs", { name: "B" }, KEY)).code).toBe("idempotency_key_reused");
  await anyone("POST", "/members", { name: "Ada" }, KEY);
  expect((await anyone("POST", "/members", { name: "Bo" }, KEY)).code).toBe("idempotency_key_reused");
});

test("a new token replaces the old, in the club and at the member's seat", async () => {
  const { organiser, askWith, join } = await testClub();
  const [ada, bo] = [await join("Ada"), await join("Bo")];
  const [oldSeat] = await begin(ada, bo);
  const { token } = await organiser("POST", `/members/${ada.id}/token`, undefined, "once");
  expect((await organiser("POST", `/members/${ada.id}/token`, undefined, "once")).token).toBe(token);
  expect((await ada.ask()).code).toBe("wrong_token");
  expect((await oldSeat.send("POST", "/resign")).code).toBe("wrong_token");
  const seat = await askWith(token)();
  expect(seat.game).toMatchObject({ id: oldSeat.game.id, you: oldSeat.game.you, status: "playing" });
  expect([(await seat.send("GET")).status, (await oldSeat.send("GET")).status]).toEqual([200, 401]);
});

test("whoever is removed takes their results, resigns their game, and has a dead token", async () => {
  const { join, look, organiser } = await testClub();
  const [ada, bo, cy] = [await join("Ada"), await join("Bo"), await join("Cy")];
  await beat(ada, bo);
  await beat(bo, cy);
  const [, bos] = await begin(ada, bo);
  await cy.ask({ opponent: ada.id });
  expect((await organiser("DELETE", `/members/${ada.id}`)).status).toBe(200);

  const club = await look();
  expect(scoresIn(club)).toEqual({ Bo: "1/1", Cy: "0/1" });
  expect([club.playing, club.recent.length, club.standings[1].waiting]).toEqual([[], 1, false]);
  expect((await bos.send("GET")).game).toMatchObject({ winner: bos.game.you, club: { rating: "removed" } });
  expect((await ada.ask()).code).toBe("wrong_token");
  expect((await join("Ada")).id).toBe("m4");
});

test("starting afresh drops a member's results, once for each key", async () => {
  const { join, look } = await testClub();
  const [ada, bo] = [await join("Ada", true), await join("Bo")];
  const fresh = () => ada.send("POST", `/members/${ada.id}/fresh`, undefined, "once");
  await beat(ada, bo);
  expect(scoresIn((await fresh()).club)).toEqual({ Ada: "0/0", Bo: "0/0" });
  await beat(bo, ada);
  await fresh();
  expect(scoresIn(await look())).toEqual({ Ada: "0/1", Bo: "1/1" });
  expect((await look()).standings.map(({ version }) => version)).toEqual([1, 2]);
});

test("a deleted club is gone with its lobbies, and a game under way can still end", async () => {
  const { organiser, anyone, join, store } = await testClub();
  const [seat] = await begin(await join("Ada"), await join("Bo"));
  await (await join("Cy")).ask();
  expect((await organiser("DELETE")).status).toBe(200);
  expect((await seat.send("POST", "/resign")).game.status).toBe("over");
  expect((await anyone("GET")).code).toBe("unknown_club");
  expect(Object.keys(store.texts)).toEqual([`${seat.game.id}.json`]);
});

test("the table has an ETag, and comes as CSV in which names stay text", async () => {
  const { id, fetch, join } = await testClub();
  const get = (headers) => fetch(`/clubs/${id}`, { headers });
  const unchanged = { "If-None-Match": (await get()).headers.get("ETag") };
  expect((await get(unchanged)).status).toBe(304);
  await beat(await join("=1+1", true), await join('Zoë, "Z"'));
  await join("Cy");
  expect((await get(unchanged)).status).toBe(200);
  const csv = Buffer.from(await (await get({ Accept: "text/csv" })).arrayBuffer()).toString();
  expect(csv.replace(/\d{3,}/g, "N").split("\r\n")).toEqual([
    "\ufeffname,bot,rating,low,high,games,wins,forfeits,place,version,left",
    "'=1+1,program,N,N,N,1,1,0,,1,false",
    '"Zoë, ""Z""",,N,N,N,1,0,0,,1,false',
    "Cy,,,,,0,0,0,,1,false",
    "",
  ]);
});

test("no token is stored, and the club shows neither tokens nor fleets", async () => {
  const { token, join, look, store } = await testClub();
  const members = [await join("Ada"), await join("Bo")];
  const tokens = [token, ...[...members, ...(await begin(...members))].map((holder) => holder.token)];
  const shown = JSON.stringify(await look());
  expect(tokens.filter((one) => (shown + JSON.stringify(store.texts)).includes(one))).toEqual([]);
  expect(shown).not.toMatch(/direction|digest|receipt/i);
});
