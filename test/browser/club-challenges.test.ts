import { expect, test } from "vitest";
import { backToClub, setHidden, smallClub, visitAs } from "./club-support.ts";
import { button, inspect, PHONE, titleOf } from "./support.ts";

/** Ada's page, and Bo, who acts through the API. */
async function adaAndBo() {
  const { club } = await smallClub();
  const [ada, bo] = [await club.join("Ada"), await club.join("Bo")];
  const page = await visitAs(ada.club, PHONE);
  await page.getByText("You are Ada").waitFor();
  const waiting = async () => (await club.view()).standings.filter((member) => member.waiting);
  return { page, ada, bo, waiting };
}

/** Lets the page's time pass until its tab says this. */
const expectTab = (page, words) =>
  expect.poll(() => page.clock.runFor(20_000).then(() => page.title())).toBe(`${words} · Battleship`);

test("a challenge is declined, and the challenger is told, in a hidden tab too", async () => {
  const { page, bo, waiting } = await adaAndBo();
  const challenger = await visitAs(bo.club);
  await button(challenger, "Challenge Ada").click();
  await challenger.getByText("Waiting for Ada").waitFor();
  await setHidden(challenger, true);
  await button(page, "Decline: Bo").waitFor();
  await inspect(page, "club-challenge-phone");
  await button(page, "Decline: Bo").tap();
  await page.getByText("Bo challenges you.").waitFor({ state: "hidden" });
  await expect.poll(() => challenger.title()).toBe("Challenge declined · Battleship");
  expect(await titleOf(challenger)).toBe("Ada declined your challenge");
  expect(await waiting()).toEqual([]);
  await backToClub(challenger);
  await challenger.locator(".notice").getByText("Ada declined your challenge.").waitFor();
});

test("a challenge is withdrawn from the club's page", async () => {
  const { page, waiting } = await adaAndBo();
  await button(page, "Challenge Bo").tap();
  await page.getByText("Waiting for Bo").waitFor();
  await page.goBack();
  await page.getByText("You are Ada, and challenge Bo").waitFor();
  await inspect(page, "club-withdraw");
  await button(page, "Withdraw the challenge").press("Enter");
  await button(page, "Play anyone").waitFor();
  expect(await waiting()).toEqual([]);
});

test("accepting a challenge that was withdrawn makes no new one", async () => {
  const { page, ada, bo, waiting } = await adaAndBo();
  await bo.club.askForGame({ opponent: ada.member });
  await page.route("**/games", (route) => bo.club.stopWaiting().then(() => route.continue()));
  await button(page, "Accept: Bo").tap();
  await page.getByRole("alert").getByText("Bo is no longer challenging you.").waitFor();
  await button(page, "Accept: Bo").waitFor({ state: "hidden" });
  expect(await waiting()).toEqual([]);
  expect(page.url()).toBe(ada.club.link);
});

test("a member's hidden tab tells of a challenge, and stops asking after two hours", async () => {
  const { page, ada, bo } = await adaAndBo();
  await page.clock.install();
  await Promise.all([page.waitForResponse(/clubs\/\w+$/), setHidden(page, true)]);
  await bo.club.askForGame({ opponent: ada.member });
  await expectTab(page, "You are challenged");
  await bo.club.stopWaiting();
  await expectTab(page, "Year 9");

  await page.clock.fastForward("02:00:01");
  let looks = 0;
  page.on("request", () => looks++);
  for (let minute = 0; minute < 5; minute++) await page.clock.runFor(60_000);
  expect(looks).toBe(0);
});

test("the club's page tells of an acceptance in its hidden tab", async () => {
  const { page, ada, bo } = await adaAndBo();
  await ada.club.askForGame({ opponent: bo.member });
  await page.clock.install();
  await Promise.all([page.waitForResponse(/clubs\/\w+$/), setHidden(page, true)]);
  await bo.club.askForGame({ opponent: ada.member, accept: true });
  await expectTab(page, "Your opponent is here");
});
