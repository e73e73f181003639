import { expect, test } from "vitest";
import { BattleshipClient } from "../../src/index.ts";
import { beat, crowded, smallClub, startGame, visitAs, visitMadeUp } from "./club-support.ts";
import { button, cellOf, PHONE, startServer, visit, visitSeat } from "./support.ts";

/** As long as a name may be, in the widest letter, and with nowhere to break. */
const longName = (last) => "W".repeat(31) + last;

/** With all that is folded away laid open. */
async function expectToFit(page, screen) {
  const width = await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    return new Promise((resolve) => setTimeout(() => resolve(document.documentElement.scrollWidth), 100));
  });
  expect.soft(width, screen).toBe(PHONE.viewport.width);
}

test("long names of players, ships and weapons widen no screen of a game", async () => {
  const url = await startServer();
  const client = new BattleshipClient(url);
  const fleet = [{ name: longName("S"), length: 3 }];
  const weapons = [{ name: longName("X"), cells: [{ x: 1, y: 0 }], ammo: 2 }];
  const { game: host } = await client.createGame({
    name: longName("A"),
    fleet,
    weapons,
    secondsPerTurn: 120,
  });
  const seats = [host];
  for (const last of "BC") seats.push((await client.joinGame(host.id, longName(last))).game);
  for (const seat of seats) await seat.place([{ name: fleet[0].name, x: 0, y: 9, direction: "E" }]);
  const page = await visitSeat(url, seats[1], PHONE);
  const watcher = await visit(page.url(), PHONE);
  const expectBothToFit = async (selector) => {
    for (const each of [page, watcher]) {
      await each.locator(selector).first().waitFor();
      await expectToFit(each, `${selector}, for a ${each === page ? "player" : "watcher"}`);
    }
  };
  await expectBothToFit(".roster");
  await seats[1].claimHost();
  await page.getByText("over as host").waitFor();
  await expectToFit(page, "a claim to host");

  await host.start();
  await expectBothToFit(".news");
  for (const [turn, cell] of ["A1", "B1", "C1"].entries()) {
    await host.fire({ cells: [cell], target: "p3" });
    if (turn === 0) {
      await page.getByRole("radio", { name: longName("X") }).tap();
      await cellOf(page, "E5").tap();
      await page.getByText("Fire the").waitFor();
      await expectToFit(page, "a weapon that is aimed");
    }
    await seats[1].fire({ cells: [`J${8 + turn}`], target: "p1" });
    if (turn < 2) await seats[2].fire({ cells: [cell], target: "p2" });
  }
  await expectBothToFit(".moves :text('J10')");
  await page.goto(`${url}/#/`);
  await page.getByText(longName("A")).first().waitFor();
  await expectToFit(page, "home, with a game under way");
  await page.goBack();

  await seats[1].resign();
  await expectBothToFit(".review-cards > :nth-child(3) details");
  await host.rematch();
  await expectBothToFit(".notice");
  await button(page, "Join the rematch").press("Enter");
  await page.locator(".roster").waitFor();
  await expectToFit(page, "the rematch's lobby");
  await page.goto(`${url}/#/`);
  await page.getByText(longName("A")).first().waitFor();
  await expectToFit(page, "home, with a finished game");
});

test("long names of a club and its members widen none of its screens", async () => {
  const { url, club, view } = await smallClub({ name: longName("K") });
  const members = [];
  for (const last of "ABCD") members.push(await club.join(longName(last)));
  const [ada, bo, cy, di] = members;
  const finished = await beat(ada, bo);
  const [running] = await startGame(cy, di);

  const organiser = await visitAs(club, PHONE);
  await organiser.locator(".standings").first().waitFor();
  await expectToFit(organiser, "the organiser's page");
  const challenger = await visitAs(bo.club, PHONE);
  await challenger.locator(".standings").first().waitFor();
  await expectToFit(challenger, "a challenger's page");
  await button(challenger, `Challenge ${longName("A")}`).press("Enter");
  await challenger.locator(".awaited").getByText(longName("A")).waitFor();
  await expectToFit(challenger, "a challenger's lobby");

  const page = await visitAs(ada.club, PHONE);
  await page.getByText("challenges you").first().waitFor();
  await expectToFit(page, "a member's page");
  for (const [path, words] of [
    [`clubs/${view.id}/games/${ada.member}/${bo.member}`, "Games of"],
    [`games/${finished}`, "Back to the club"],
    [`games/${running.id}`, "You are watching"],
    ["", longName("K")],
  ]) {
    await page.goto(`${url}/#/${path}`);
    await page.getByText(words).first().waitFor();
    await expectToFit(page, words);
  }
});

test("long names widen no final table", async () => {
  const names = [..."ABCDE"].map(longName);
  const final = (view) => ({
    ...crowded(view, [...names, "Fay", "Gus"]),
    ended: true,
    final: true,
    playing: [],
  });
  const page = await visitMadeUp(final, PHONE);
  await page.locator(".final-places").waitFor();
  await expectToFit(page, "the final places");
});
