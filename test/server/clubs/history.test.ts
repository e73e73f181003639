import { expect, test } from "vitest";
import { Random } from "../../../src/engine/random.ts";
import { allGames, begin, scoresIn, testClub } from "../../support/clubs.ts";

async function resignTo(winner, loser) {
  const [, seat] = await begin(winner, loser);
  return (await seat.send("POST", "/resign")).game.id;
}

test("every game that counts is listed, from pages that go when the club does", async () => {
  const club = await testClub({ gamesPerPair: 200 });
  const [ada, bo, cy] = [await club.join("Ada"), await club.join("Bo"), await club.join("Cy")];
  const [adas, cys] = [[], []];
  for (let round = 0; round < 105; round++) {
    adas.unshift(await resignTo(ada, bo));
    cys.unshift(await resignTo(bo, cy));
  }
  const idsFor = async (query) => (await allGames(club, query)).map(({ id }) => id);
  expect(await idsFor("")).toEqual(cys.flatMap((id, index) => [id, adas[index]]));
  expect(await idsFor(`member=${ada.id}`)).toEqual(adas);
  expect(await idsFor(`member=${bo.id}&opponent=${cy.id}`)).toEqual(cys);
  expect(club.store.texts[`kept/clubs/${club.id}.json`].length).toBeLessThan(6000);

  await club.organiser("POST", `/members/${cy.id}/fresh`);
  const id = await resignTo(cy, bo);
  expect(await idsFor("")).toEqual([id, ...adas]);
  expect(await allGames(club, `member=${cy.id}`)).toEqual([
    { id, winner: cy.id, loser: bo.id, forfeit: false },
  ]);

  const kept = () => Object.keys(club.store.texts).filter((key) => key.startsWith("kept/"));
  expect(kept()).toHaveLength(3);
  await club.organiser("DELETE");
  expect(kept()).toEqual([]);
});

test("each game counts and is listed exactly once, though writes fail before and after they land", async () => {
  const club = await testClub({ gamesPerPair: 200 });
  const [ada, bo] = [await club.join("Ada"), await club.join("Bo")];
  const random = Random.seeded("faults");
  const write = club.store.write.bind(club.store);
  const pageFaults = ["before", "after"];
  const ids = [];
  function faultFor(key) {
    if (key.includes("club-games")) return pageFaults.shift();
    // The games that fill the first page are counted, so that its own write is reached and can fail.
    const isPageDue = ids.length >= 99 && pageFaults.length > 0;
    return isPageDue ? "" : random.pick(["before", "after", "", ""]);
  }
  async function faultyWrite(key, ...rest) {
    const fault = faultFor(key);
    if (fault === "before") throw new Error("died");
    const hasLanded = await write(key, ...rest);
    if (fault === "after") throw new Error("died");
    return hasLanded;
  }

  while (ids.length < 130) {
    club.store.write = write;
    const [, seat] = await begin(ada, bo);
    club.store.write = faultyWrite;
    while ((await seat.send("POST", "/resign")).status === 500);
    ids.unshift(seat.game.id);
  }
  club.store.write = write;
  club.clock.time += 60_000;
  expect(pageFaults).toEqual([]);
  expect(scoresIn(await club.look())).toEqual({ Ada: "130/130", Bo: "0/130" });
  expect((await allGames(club)).map(({ id }) => id)).toEqual(ids);
});
