// The page says why a seat, a lobby or an offer ended, in the server's own terms.
import { expect, test } from "vitest";
import { BattleshipClient } from "../../src/index.ts";
import {
  button,
  DEVICES,
  inspect,
  isInView,
  lobbyOfTwo,
  PHONE,
  press,
  remember,
  seatOf,
  startServer,
  titleOf,
  visit,
  visitSeat,
} from "./support.ts";

async function finishedGame(choice) {
  const table = await lobbyOfTwo(choice);
  await table.host.start();
  await table.guest.resign();
  return table;
}

test.each(DEVICES)("an offer of a rematch says what became of it: %s", async (name, device) => {
  const { url, host, guest } = await finishedGame();
  const page = await visitSeat(url, guest, device);
  const first = await host.rematch();
  await page.getByText("Ada offers a rematch.").waitFor();

  await first.game.remove(first.view.you);
  await page.getByText("Ada offered a rematch, but everyone has left it.").waitFor();
  await button(page, "Play again").waitFor();
  await expect.poll(() => page.title()).not.toContain("Rematch offered");
  await inspect(page, `offer-left-${name}`);

  const { game: second } = await host.rematch();
  await button(page, "Join the rematch").waitFor();
  await second.addBot("random");
  await second.start();
  await page.getByText("The rematch has started without you.").waitFor();
  await page.getByRole("link", { name: "Watch the rematch" }).waitFor();
  expect(await button(page, "Join the rematch").count()).toBe(0);
  await inspect(page, `offer-started-${name}`);

  await page.goto(url);
  await page.getByRole("list", { name: "Finished games" }).getByText("started without you").waitFor();
  await inspect(page, `offer-listed-${name}`);
});

test("one who joined a rematch by its invite link is not told that it started without them", async () => {
  const { url, host, guest } = await finishedGame();
  const { game: next } = await host.rematch();
  const { game: invited } = await new BattleshipClient(url).joinGame(next.id, "Bo");
  await next.start();
  const page = await visitSeat(url, guest);
  await remember(page, { [`seat.${next.id}`]: invited.token });
  await button(page, "Back to the rematch").click();
  await expect.poll(() => titleOf(page)).toBe("Waiting for Ada");
});

test("leaving on one of two devices says so on both, and after a reload", async () => {
  const { url, guest } = await lobbyOfTwo();
  const [laptop, phone] = await Promise.all([visitSeat(url, guest), visitSeat(url, guest, PHONE)]);
  await button(phone, "Leave").waitFor();
  await button(laptop, "Leave").click();
  for (const page of [laptop, phone]) await page.getByText("You have left this game.").waitFor();
  await phone.reload();
  await phone.getByText("You have left this game.").waitFor();
  await button(phone, "Join the game").waitFor();
  await inspect(phone, "left-phone");
});

test("everyone is told of a new host, who sees it even from the foot of the page", async () => {
  const { url, host, guest } = await lobbyOfTwo();
  const { game: third } = await new BattleshipClient(url).joinGame(host.id, "Cy");
  const [bo, cy] = await Promise.all([visitSeat(url, guest, PHONE), visitSeat(url, third)]);
  for (const page of [bo, cy]) await button(page, "Leave").scrollIntoViewIfNeeded();
  await host.remove("p1");
  await cy.getByText("Bo is the host now.").waitFor();
  await expect.poll(() => isInView(bo.getByText("You are the host now"))).toBe(true);
  await inspect(bo, "new-host-phone");
  await button(cy, "OK").click();
  await cy.getByText("Bo is the host now.").waitFor({ state: "hidden" });
});

test("whoever is typing a name is told that the game has started", async () => {
  const { url, host, guest, link } = await lobbyOfTwo();
  const [bo, newcomer, watcher] = await Promise.all([visitSeat(url, guest), visit(link, PHONE), visit(link)]);
  await newcomer.getByLabel("Your name").fill("Cy");
  await button(bo, "Change name").click();
  await bo.getByLabel("Your name").fill("Bob");
  await button(watcher, "Join the game").waitFor();
  await host.start();
  await bo.getByText("The game started before your new name was saved. You play as Bo.").waitFor();
  const notice = newcomer.getByText("The game started before you joined.");
  await expect.poll(() => isInView(notice)).toBe(true);
  await inspect(newcomer, "late-name-phone");
  await press(button(newcomer, "OK"));
  await notice.waitFor({ state: "hidden" });
  await expect.poll(() => titleOf(watcher)).toBe("Waiting for Ada");
  expect(await watcher.getByText("The game started before").count()).toBe(0);
});

test("a rematch in which you took a new name shows on your other device, under that name", async () => {
  const { url, guest } = await finishedGame();
  const { game: next } = await guest.rematch();
  await next.rename("Commodore");
  const page = await visit(url, PHONE);
  await remember(page, { [`seat.${guest.id}`]: guest.token });
  await page.getByRole("link", { name: "In the lobby" }).tap();
  await page.getByText("Commodore").first().waitFor();
  expect((await seatOf(page, url)).token).toBe(next.token);
  expect((await next.view()).players).toHaveLength(1);
});

test("finished games are ordered by their end, and one whose rematch is over can be played again", async () => {
  const url = await startServer();
  const client = new BattleshipClient(url);
  const begin = async (width) => {
    const { game } = await client.createGame({ name: "Me", bots: ["random"], width });
    await game.start();
    return game;
  };
  const [long, short] = [await begin(11), await begin(12)];
  await short.resign();
  const { game: next } = await short.rematch();
  await next.start();
  await next.resign();
  await long.resign();
  const page = await visit(url);
  const stored = [long, short, next].flatMap(({ id, token }, index) => [
    [`seat.${id}`, token],
    [`note.${id}`, JSON.stringify({ seenAt: 1000 + index })],
  ]);
  await remember(page, Object.fromEntries(stored));
  const rows = page.getByRole("list", { name: "Finished games" }).getByRole("link");
  await expect
    .poll(() => rows.evaluateAll((links) => links.map(({ id }) => id)))
    .toEqual([long.id, next.id, short.id]);

  await rows.last().click();
  await page.getByRole("link", { name: "See the rematch" }).waitFor();
  await inspect(page, "older-game");
  await button(page, "Play again").click();
  await expect.poll(() => titleOf(page)).toBe("Your turn");
  const { id, settings } = await (await seatOf(page, url)).view();
  expect([[short.id, next.id].includes(id), settings.width]).toEqual([false, 12]);
});
