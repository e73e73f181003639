import { expect, test } from "vitest";
import { backToClub, beat, crowded, rowOf, setHidden, smallClub, visitMadeUp } from "./club-support.ts";
import { button, DESKTOP, DEVICES, inspect, isInView, PHONE, titleOf, visit } from "./support.ts";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const TEAMS =
  `Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike November Oscar Papa
  Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu One Two Three Four`
    .split(/\s+/)
    .map((name) => `Team ${name}`);

/** Thirty teams, with every kind of remark. */
function teams(view) {
  const club = crowded(view, TEAMS);
  Object.assign(club.standings[0], { version: 3, seenAt: "2020-01-01T00:00:00Z" });
  Object.assign(club.standings[3], { version: 12, left: true, forfeits: 14 });
  for (const member of club.standings.slice(-2)) Object.assign(member, { place: null, games: 4, wins: 3 });
  return { ...club, endsAt: new Date(Date.now() + 45 * 60_000).toISOString() };
}

const isCut = (element) => element.scrollWidth > element.clientWidth;

test.each([
  ["projector", PROJECTOR],
  ["desktop", DESKTOP],
])("a %s shows all of 30 teams at once, under heads that tell them apart", async (name, device) => {
  const page = await visitMadeUp(teams, device);
  await rowOf(page, "Team Four").waitFor();
  await inspect(page, `club-of-30-${name}`);
  for (const team of TEAMS) expect(await isInView(rowOf(page, team)), team).toBe(true);
  expect(await isInView(page.locator(".qr-code"))).toBe(true);
  expect(await isInView(page.getByRole("timer"))).toBe(true);
  const heads = await page.locator(".head-to-head thead bdi").all();
  expect(heads).toHaveLength(10);
  for (const head of heads) expect(await head.evaluate(isCut)).toBe(false);
});

test("on a phone the remarks stay clear of the rating, and the heads are whole", async () => {
  const page = await visitMadeUp(teams, PHONE);
  await inspect(page, "club-of-30-phone");
  const row = rowOf(page, "Team Delta");
  const remarks = row.locator(".member small");
  expect(await remarks.textContent()).toBe("program · version\u00a012 · left · 14 forfeits");
  const [words, rating] = [await remarks.boundingBox(), await row.locator(".rating").boundingBox()];
  expect(words.x + words.width).toBeLessThanOrEqual(rating.x);
  expect(await remarks.evaluate(isCut)).toBe(false);
  for (const head of await page.locator(".head-to-head :is(thead bdi, div)").all())
    expect(await head.evaluate(isCut)).toBe(false);
});

test.each([...DEVICES, ["projector", PROJECTOR]])("the final places fill a %s", async (name, device) => {
  const final = (view) => ({ ...teams(view), ended: true, final: true, playing: [] });
  const page = await visitMadeUp(final, device);
  await inspect(page, `club-final-${name}`);
  const places = page.getByRole("region", { name: "Final places" });
  expect(await places.getByRole("heading").textContent()).toBe("Team Alpha wins");
  expect(await places.locator("li bdi").allTextContents()).toEqual(TEAMS.slice(0, 3));
  expect(await isInView(places)).toBe(true);
});

test("members who share first place are not told apart", async () => {
  const page = await visitMadeUp((view) => {
    const club = teams(view);
    club.standings[1].place = 1;
    return { ...club, ended: true, final: true };
  });
  expect(await page.locator(".final-places h2").textContent()).toBe("2 members share first place");
});

test.each(DEVICES)(
  "a club of 100 fits a %s, and a visitor's hidden tab asks nothing",
  async (name, device) => {
    const names = Array.from({ length: 100 }, (_, index) =>
      index === 2 ? "W".repeat(24) : `Sailor ${index + 1}`,
    );
    let looks = 0;
    const page = await visitMadeUp((view) => {
      looks++;
      return crowded(view, names);
    }, device);
    await rowOf(page, "Sailor 12").waitFor();
    await inspect(page, `club-of-100-${name}`);
    if (device !== PHONE) expect(await isInView(page.locator(".qr-code"))).toBe(true);

    await button(page, "Show all 100").click();
    await page.getByLabel("Opponents to show").selectOption("Against rows 91 to 100");
    const lastRow = page.getByRole("region", { name: "Who beats whom" }).locator("tr").last();
    expect((await lastRow.locator("td").allTextContents()).slice(-3)).toEqual(["10–10", "11–9", ""]);

    await setHidden(page, true);
    await page.clock.runFor(1000);
    const before = looks;
    await page.clock.runFor(60_000);
    expect(looks).toBe(before);
    await setHidden(page, false);
    await expect.poll(() => looks).toBeGreaterThan(before);
  },
);

test("provisional members stand below the rest, and a row or a cell leads to its games", async () => {
  const { club } = await smallClub();
  const [ada, bo, cy] = [await club.join("Ada"), await club.join("Bo"), await club.join("Cy")];
  const first = await beat(bo, ada);
  for (let game = 0; game < 9; game++) await beat(ada, bo);
  await beat(cy, ada);
  const page = await visit(club.link, PHONE);
  await rowOf(page, "Cy").waitFor();
  expect(await page.locator(".standings tbody tr > :first-child").allTextContents()).toEqual([
    "1",
    "2",
    "Provisional: too few games for a place",
    "",
  ]);
  await inspect(page, "club-provisional");

  const games = page.getByRole("list", { name: "Games" }).getByRole("link");
  await page.getByRole("link", { name: "1–0, Cy against Ada" }).tap();
  await expect.poll(() => games.allTextContents()).toEqual(["Cy beat Ada Replay"]);
  await expect.poll(() => titleOf(page)).toBe("Games of Cy against Ada");
  await backToClub(page);
  await rowOf(page, "Ada").getByRole("link").tap();
  await expect.poll(() => games.count()).toBe(11);
  await inspect(page, "club-games");
  await games.last().tap();
  await expect.poll(() => titleOf(page)).toBe("Bo wins");
  expect(page.url()).toContain(first);
  await page.goBack();
  await expect.poll(() => titleOf(page)).toBe("Games of Ada");
});

test("earlier games are fetched when asked for, even past a reply that holds none", async () => {
  const page = await visitMadeUp(teams);
  const won = (loser) => ({ id: loser, winner: "m0", loser, forfeit: false });
  const replies = {
    latest: { games: [won("m1")], next: "gap" },
    gap: { games: [], next: "oldest" },
    oldest: { games: [won("m2")], next: null },
  };
  await page.route(/\/games\?/, (route) => {
    const before = new URL(route.request().url()).searchParams.get("before");
    return route.fulfill({ json: replies[before ?? "latest"] });
  });
  await rowOf(page, "Team Alpha").getByRole("link").click();
  await button(page, "Show earlier games").click();
  await expect
    .poll(() => page.getByRole("list", { name: "Games" }).locator("span").allTextContents())
    .toEqual(["Team Alpha beat Team Bravo", "Team Alpha beat Team Charlie"]);
  expect(await button(page, "Show earlier games").count()).toBe(0);
});
