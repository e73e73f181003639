import { expect, test } from "vitest";
import { beat, FLEET, rowOf, smallClub, startGame, unfold, visitAs } from "./club-support.ts";
import { button, inspect, isInView, PHONE, startServer, titleOf, visit } from "./support.ts";

async function adaAndBo(choice) {
  const { club } = await smallClub(choice);
  return { club, ada: await club.join("Ada"), bo: await club.join("Bo") };
}

async function visitGame(member, device) {
  const page = await visitAs(member.club, device);
  await button(page, "Back to your game").press("Enter");
  await button(page, "Resign").waitFor();
  return page;
}

test("a club is founded with an end in the founder's time zone, and without the built-in bots", async () => {
  const page = await visit(await startServer(), { ...PHONE, timezoneId: "Asia/Kolkata" });
  await page.getByLabel("Club name").fill("Year 9");
  await page.getByRole("combobox", { name: "Ends" }).selectOption("In 45 minutes");
  await page.getByLabel("With the built-in bots").uncheck();
  await inspect(page, "club-founding");
  await button(page, "Found the club").press("Enter");
  await page.getByText("0 members").waitFor();
  expect(await page.getByRole("timer").textContent()).toMatch(/^4[456]:\d\d left$/);
  await inspect(page, "club-empty");

  await unfold(page, "Organiser's tools");
  await page.getByLabel("Time of the end").fill("2099-06-01T12:00");
  const [request] = await Promise.all([
    page.waitForRequest((sent) => sent.method() === "PATCH"),
    button(page, "Set the end").press("Enter"),
  ]);
  expect(request.postDataJSON()).toEqual({ endsAt: "2099-06-01T06:30:00.000Z" });
  await page.getByText(/days left/).waitFor();
  await page.getByRole("combobox", { name: "Ends" }).selectOption("Never");
  await button(page, "Set the end").press("Enter");
  await page.getByRole("timer").waitFor({ state: "hidden" });
});

test("at the end no game is offered, the last one finishes, and then the places are final", async () => {
  const { club, ada, bo } = await adaAndBo({ gamesPerPair: 1 });
  const [, seat] = await startGame(ada, bo);
  await club.setEnd(new Date(Date.now() + 2000).toISOString());
  const page = await visitAs(ada.club, PHONE);
  await page.getByText("Time is up.").waitFor();
  await button(page, "Back to your game").waitFor();
  await seat.resign();
  await page.getByRole("heading", { name: "Ada wins" }).waitFor();
  await page.getByText("You finish in place 1.").waitFor();
  await unfold(page, "Your membership");
  expect(await page.getByRole("button", { name: /Play|Challenge|Leave/ }).count()).toBe(0);
  await inspect(page, "club-final-of-two");
  const visitor = await visit(club.link);
  await visitor.getByText("This club has ended.").waitFor();
  expect(await button(visitor, "Join the club").count()).toBe(0);
});

test("both players are told beforehand that a game is friendly, and it gives no new rating", async () => {
  const { ada, bo } = await adaAndBo({ gamesPerPair: 1 });
  await beat(ada, bo);
  const pages = [await visitAs(ada.club, PHONE), await visitAs(bo.club)];
  await button(pages[0], "Challenge Bo").tap();
  await button(pages[1], "Accept: Ada").click();
  for (const page of pages) {
    await page.getByText("Friendly: it will not count.").waitFor();
    expect(await isInView(page.getByText("Friendly: it will not count."))).toBe(true);
  }
  await inspect(pages[0], "club-friendly-lobby");
  for (const page of pages) await button(page, "Ready").press("Enter");
  for (const page of pages) await page.locator(".turn").getByText("Friendly").waitFor();
  await button(pages[0], "Resign").press("Enter");
  for (const page of pages) {
    await page.getByText("Friendly; this game does not count.").waitFor();
    await button(page, "Play again").waitFor();
    expect(await page.getByText("Your rating").count()).toBe(0);
  }
});

test("a game whose opponent never turned up does not count", async () => {
  const { ada, bo } = await adaAndBo();
  const { game } = await ada.club.askForGame({ opponent: bo.member });
  await game.place(FLEET);
  await bo.club.askForGame({ opponent: ada.member });
  const page = await visitAs(ada.club);
  await button(page, "Back to your game").click();
  await page.getByText("Your opponent is here.").waitFor();
  await bo.club.remove(bo.member);
  await page.getByText("This game does not count, since one side never turned up.").waitFor();
  expect((await ada.club.view()).recent).toEqual([]);
});

test("a game against a member who is removed does not count", async () => {
  const { club, ada, bo } = await adaAndBo();
  await beat(ada, await club.join("Cy"));
  await startGame(ada, bo);
  const pages = [await visitGame(ada), await visitGame(bo)];
  await club.remove(bo.member);
  for (const [index, words] of [
    "Bo was removed from the club.",
    "You were removed from the club.",
  ].entries()) {
    const page = pages[index];
    await page.getByText("Removed; this game does not count.").waitFor();
    await page.getByText(words).first().waitFor();
    expect(await page.getByText(/Your rating|resigned/i).count()).toBe(0);
    await inspect(page, `removed-member-${index}`);
  }
});

test("a program that has stopped is not offered for another game", async () => {
  const { club, ada } = await adaAndBo();
  const [, seat] = await startGame(ada, await club.join({ name: "Jay", program: true }));
  const page = await visitGame(ada);
  await page.clock.install();
  await seat.resign();
  await button(page, "Play again").waitFor();
  await page.clock.fastForward(70_000);
  await expect.poll(() => button(page, "Play again").count()).toBe(0);
});

test("a member who leaves is told that their results stay, and they do", async () => {
  const { ada, bo } = await adaAndBo();
  await beat(ada, bo);
  const page = await visitAs(bo.club);
  await unfold(page, "Your membership");
  const [question] = await Promise.all([page.waitForEvent("dialog"), button(page, "Leave the club").click()]);
  expect(question.message()).toContain("Your results stay in the table");
  await rowOf(page, "Bo").getByText("left").waitFor();
  await button(page, "Join the club").waitFor();

  const winner = await visitAs(ada.club);
  await winner.getByText("You are Ada").waitFor();
  expect(await rowOf(winner, "Ada").locator(".record").textContent()).toBe("1 of 1");
  expect(await button(winner, "Challenge Bo").count()).toBe(0);
});

test("starting afresh is offered to a program in an open club and to the organiser, and shows", async () => {
  const { club, ada } = await adaAndBo();
  const jay = await club.join({ name: "Jay", program: true });
  const [person, program] = [await visitAs(ada.club), await visitAs(jay.club)];
  for (const page of [person, program]) await unfold(page, "Your membership");
  expect(await button(person, "Start afresh").count()).toBe(0);
  await button(program, "Start afresh").press("Enter");
  await rowOf(program, "Jay").getByText("version 2").waitFor();
  await club.setOpen(false);
  await button(program, "Start afresh").waitFor({ state: "hidden" });

  const organiser = await visitAs(club);
  await unfold(organiser, "Organiser's tools");
  await organiser.getByRole("combobox", { name: "Member" }).selectOption("Jay");
  await button(organiser, "Start afresh").press("Enter");
  await rowOf(organiser, "Jay").getByText("version 3").waitFor();
});

test("a replaced token loses its game in play, and the new one takes that seat", async () => {
  const { club, ada, bo } = await adaAndBo();
  await startGame(ada, bo);
  const old = await visitGame(ada, PHONE);
  const token = await club.newToken(ada.member);
  await old.getByText("This device no longer holds the seat.").waitFor();
  expect(await button(old, "Resign").count()).toBe(0);

  const page = await visitGame({ club: { link: club.link, token } });
  await button(page, "Resign").press("Enter");
  await expect.poll(() => titleOf(page)).toBe("Bo wins");
});
