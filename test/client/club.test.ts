import { expect, test } from "vitest";
import { BattleshipClient, formatClubLink, parseClubLink } from "../../src/index.ts";
import { restartableServer } from "../support/club-commands.ts";

test.each([
  [{ server: "http://127.0.0.1:3000", id: "a1" }, "http://127.0.0.1:3000/#/clubs/a1"],
  [{ server: "https://a.test/stage", id: "a1", token: "b&c" }, "https://a.test/stage/#/clubs/a1?token=b%26c"],
])("%j is the link %s", (parts, link) => {
  expect(formatClubLink(parts)).toBe(link);
  expect(parseClubLink(link)).toEqual(parts);
  expect(parseClubLink(` ${link.replace("/#", "#")}\n`)).toEqual(parts);
});

test.each([
  "a1",
  "http://a.test/",
  "http://a.test/#/games/a1",
  "file:///x#/clubs/a1",
  "http://a.test/#/clubs/",
])("%s is no club's link", (text) => expect(parseClubLink(text)).toBeUndefined());

test("every write whose first reply is lost is done once", async () => {
  const { url } = await restartableServer();
  let writes = 0;
  async function lossy(address, init) {
    const response = await fetch(address, init);
    if (init.method !== "GET" && writes++ % 2 === 0) throw new Error("lost");
    return response;
  }
  const client = new BattleshipClient(url, { fetch: lossy });
  const { club } = await client.createClub({ name: "Friday", bots: [] });
  const { member } = await club.join("Ada");
  const ada = client.club(club.id, await club.newToken(member));
  expect(await ada.role()).toEqual({ role: "member", member });
  await ada.askForGame();
  expect((await club.view()).standings).toMatchObject([{ name: "Ada", waiting: true }]);
  expect(await club.remove(member)).toMatchObject({ standings: [] });
  await club.delete();
  await expect(club.view()).rejects.toMatchObject({ code: "unknown_club" });
});

test("a club that has not changed is not sent again", async () => {
  const { url } = await restartableServer();
  const { club } = await new BattleshipClient(url).createClub({ name: "Friday" });
  const first = await club.view();
  expect(await club.view()).toBe(first);
  await club.setOpen(false);
  expect(await club.view()).toMatchObject({ open: false });
});

test("an end is set and taken away, and a declined challenge cannot be accepted", async () => {
  const { url } = await restartableServer();
  const { club } = await new BattleshipClient(url).createClub({ name: "Friday", bots: [] });
  const [ada, bob] = [await club.join("Ada"), await club.join("Bob")];
  expect(await club.setEnd("2020-01-01T00:00:00Z")).toMatchObject({ final: true, open: true });
  await expect(ada.club.askForGame()).rejects.toMatchObject({ code: "club_ended" });
  expect(await club.setEnd(null)).toMatchObject({ endsAt: null, ended: false });

  await ada.club.askForGame({ opponent: bob.member });
  const { standings } = await bob.club.decline(ada.member);
  expect(standings.find(({ id }) => id === ada.member)).toMatchObject({ declinedBy: bob.member });
  const accepting = bob.club.askForGame({ opponent: ada.member, accept: true });
  await expect(accepting).rejects.toMatchObject({ code: "challenge_gone" });
});

test("games are listed by member and opponent, latest first", async () => {
  const { url } = await restartableServer();
  const { club } = await new BattleshipClient(url).createClub({ name: "Friday" });
  const { club: ada, member } = await club.join("Ada");
  const ids = [];
  for (const opponent of ["hunter", "expert"]) {
    const { game } = await ada.askForGame({ opponent });
    await game.place("random");
    await game.resign();
    ids.unshift(game.id);
  }
  expect(await club.games({ member })).toMatchObject({ games: ids.map((id) => ({ id })), next: null });
  expect((await club.games({ member, opponent: "hunter" })).games).toMatchObject([{ id: ids[1] }]);
});
