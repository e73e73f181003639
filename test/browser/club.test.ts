import { expect, test } from "vitest";
import { formatCell } from "../../src/index.ts";
import { backToClub, join, newClub, rowOf, unfold } from "./club-support.ts";
import {
  button,
  cellOf,
  declineAt,
  downloadBy,
  inspect,
  isInView,
  PHONE,
  seatOf,
  startServer,
  titleOf,
  visit,
} from "./support.ts";

const ODD_NAME = `<b>O'Neil & "Bo"`;

test("a person plays a whole game against a built-in bot, and the projector follows", async () => {
  const fleet = [{ name: "Boat", length: 3 }];
  const { url, club } = await newClub({ width: 5, height: 5, fleet });
  const projector = await visit(club.link);
  const ada = await join(club.link, ODD_NAME, PHONE);
  await button(ada, "Challenge Hunter bot").tap();
  await button(ada, "Ready").waitFor();
  await inspect(ada, "club-lobby-phone");
  expect(await ada.getByText(/host|Invite link|Add expert bot/i).count()).toBe(0);
  await projector.getByRole("list", { name: "In play" }).getByRole("link").waitFor();
  await button(ada, "Ready").tap();

  const seat = await seatOf(ada, url);
  await expect.poll(() => titleOf(ada)).toBe("Your turn");
  for (let index = 0; (await seat.view()).status !== "over"; index++) {
    const { settings, turnNumber } = await seat.view();
    await cellOf(ada, formatCell(settings, { x: index % 5, y: Math.floor(index / 5) })).press("Enter");
    await expect.poll(seat.view.bind(seat)).not.toMatchObject({ status: "playing", turnNumber });
    await ada.getByText("Firing…").waitFor({ state: "hidden" });
  }
  const { rating } = (await club.view()).standings.find(({ name }) => name === ODD_NAME);
  await ada.getByText(`Your rating is now ${Math.round(rating)},`).waitFor();
  await inspect(ada, "club-result-phone");
  await backToClub(ada);
  await rowOf(ada, ODD_NAME).getByRole("img").waitFor();
  await inspect(ada, "club-of-three-phone");

  const replay = projector.getByRole("list", { name: "Recent games" }).getByRole("link");
  await replay.waitFor();
  await inspect(projector, "club-of-three");
  await replay.click();
  await projector.getByText("Skill and luck").waitFor();
  await projector.route(`**/games/${seat.id}*`, (route) =>
    route.fulfill({ status: 404, json: { error: { code: "unknown_game", message: "No such game." } } }),
  );
  await projector.reload();
  await expect.poll(() => titleOf(projector)).toBe("This replay has expired");
});

test("a wait is renewed and can be ended, and a challenge is seen and accepted", async () => {
  const { club } = await newClub({ bots: [] });
  const [ada, bo] = [await join(club.link, "Ada"), await join(club.link, "Bo", PHONE)];
  await bo.clock.install();
  await button(bo, "Play anyone").press("Enter");
  await button(bo, "Stop waiting").waitFor();
  await button(ada, "Play whoever is waiting").waitFor();
  await Promise.all([bo.waitForResponse(/clubs\/\w+\/games$/), bo.clock.fastForward(20_000)]);
  await button(bo, "Stop waiting").tap();
  await button(bo, "Challenge Ada").press("Enter");
  await bo.getByText("Waiting for Ada").waitFor();
  await ada.getByText("Bo challenges you.").waitFor();
  await expect.poll(() => ada.title()).toBe("You are challenged · Battleship");
  await inspect(ada, "club-challenge");
  await button(ada, "Accept: Bo").click();
  await expect.poll(() => bo.title()).toBe("Your opponent is here · Battleship");
  await Promise.all([ada, bo].map((page) => button(page, "Ready").press("Enter")));
  await button(bo, "Resign").tap();
  await ada.getByText(/Your rating is now \d+, and still provisional/).waitFor();
});

test("a program that has stopped is said to be away, in the lobby and in the table", async () => {
  const { club } = await newClub({ bots: [] });
  await club.join({ name: "Jay", program: true });
  const ada = await join(club.link, "Ada", PHONE);
  await ada.clock.install();
  await button(ada, "Challenge Jay").tap();
  await ada.getByText("Waiting for Jay.").waitFor();
  expect(await isInView(ada.getByText("Waiting for Jay."))).toBe(true);
  await ada.clock.fastForward(61_000);
  await ada.getByText("Jay is not running.").waitFor();
  await inspect(ada, "club-away-lobby");
  await button(ada, "Withdraw the challenge").tap();
  await rowOf(ada, "Jay").getByText("program · away").waitFor();
  expect(await button(ada, "Challenge Jay").count()).toBe(0);
  await inspect(ada, "club-away");
});

test("a founder's tools work, and no token is on the screen or in the address", async () => {
  const url = await startServer();
  const founder = await visit(url);
  await founder.getByLabel("Club name").fill(ODD_NAME);
  await button(founder, "Found the club").click();
  await unfold(founder, "Organiser's tools");
  const link = await founder.getByLabel("Club link").inputValue();
  expect([founder.url(), await founder.getByLabel("Organiser's link").inputValue()]).toEqual([link, ""]);
  await button(founder, "Show").click();
  const privateLink = await founder.getByLabel("Organiser's link").inputValue();

  const ada = await join(link, "Ada");
  const page = await visit(privateLink);
  expect(await isInView(button(page, "Organiser's tools"))).toBe(true);
  expect(await button(ada, "Organiser's tools").count()).toBe(0);
  await inspect(page, "club-organiser-arrives");
  await button(page, "Organiser's tools").click();
  expect(await isInView(button(page, "Delete the club"))).toBe(true);
  expect(await page.locator(":focus").textContent()).toBe("Organiser's tools");
  await unfold(page, "Enter a bot");
  expect(page.url()).toBe(link);
  expect(await page.content()).not.toContain(privateLink.split("=").at(-1));
  expect(await page.locator(".qr-code").innerHTML()).toBe(await ada.locator(".qr-code").innerHTML());
  await page.getByLabel("Bot's name").fill("it's $HOME");
  expect(await page.getByLabel("Command").inputValue()).toBe(
    `battleship club enter '${link}' --name 'it'\\''s $HOME' --as ./my-bot.mjs`,
  );
  expect(await page.getByLabel("To install").inputValue()).toContain("npm install --global");
  expect((await downloadBy(page, button(page, "Download CSV"))).text).toContain("Ada");

  await page.getByRole("combobox", { name: "Member" }).selectOption("Ada");
  await button(page, "Give a new token").click();
  await page.getByLabel("New private link for Ada").waitFor();
  await inspect(page, "club-organiser");
  await button(page, "Show").last().click();
  await ada.getByText("no longer a member").waitFor();
  await ada.goto(await page.getByLabel("New private link for Ada").inputValue());
  await ada.getByText("You are Ada").waitFor();
  expect(ada.url()).toBe(link);
  await button(page, "Remove").press("Enter");
  await rowOf(page, "Ada").waitFor({ state: "hidden" });
  await button(page, "Close to new members").press("Enter");
  await page.getByText("This club is closed").waitFor();

  await founder.goto(`${link}?token=mistaken`);
  await founder.getByText("That private link no longer works").waitFor();
  await founder.goto(`${url}/#/`);
  await founder.getByRole("link", { name: `${ODD_NAME} Organiser` }).waitFor();
  await inspect(founder, "club-home");
  await button(page, "Delete the club").press("Enter");
  await button(page, "Found the club").waitFor();
  expect(await page.getByText("Your clubs").count()).toBe(0);
});

test("a club's screens are fetched only for a club, and a failure to fetch them is told", async () => {
  const { url, club } = await newClub();
  const page = await visit(url);
  await button(page, "Found the club").waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.join()).not.toContain("club-screens");
  await page.route("**/club-screens.js", (route) => route.abort(), { times: 1 });
  await page.goto(club.link);
  await page.getByText("The club could not be loaded.").waitFor();
  await page.reload();
  await rowOf(page, "Hunter bot").waitFor();
});

test("a membership continues on another device, and another's link displaces it only if asked", async () => {
  const { club } = await newClub();
  const { club: bo } = await club.join("Bo");
  const ada = await join(club.link, "Ada");
  await unfold(ada, "Your membership");
  expect(await ada.getByRole("img", { name: "Your private link" }).count()).toBe(0);
  await button(ada, "Continue on another device").click();
  await ada.getByRole("img", { name: "Your private link" }).waitFor();
  await inspect(ada, "club-other-device");
  const phone = await visit(
    await ada.getByRole("textbox", { name: "Your private link" }).inputValue(),
    PHONE,
  );
  await phone.getByText("You are Ada").waitFor();
  expect(phone.url()).toBe(club.link);

  const linkOfBo = `${club.link}?token=${bo.token}`;
  expect(await declineAt(phone, linkOfBo)).toContain("plays as Ada. Switch to Bo?");
  await phone.reload();
  await phone.getByText("You are Ada").waitFor();
  await ada.goto(linkOfBo);
  await ada.getByText("You are Bo").waitFor();
});
