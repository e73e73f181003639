import { expect, test } from "vitest";
import { linkWithCode } from "../../src/protocol/access-code.ts";
import { smallClub, unfold } from "./club-support.ts";
import {
  button,
  declineAt,
  inspect,
  isInView,
  lobbyOfTwo,
  PHONE,
  startServer,
  titleOf,
  visit,
  visitSeat,
} from "./support.ts";

const NO_ANSWER = "The server is not answering";

test("joining a rematch by its invite link and then by the button gives the same seat", async () => {
  const { url, host, guest, link } = await lobbyOfTwo();
  await host.start();
  await host.resign();
  const { game: rematch } = await host.rematch();
  const page = await visitSeat(url, guest);
  await page.goto(`${url}/#/games/${rematch.id}`);
  await page.getByLabel("Your name").fill("Bobby");
  await page.keyboard.press("Enter");
  await button(page, "Ready").waitFor();
  await page.goto(link);
  await page.getByRole("button", { name: /(Join|Back to) the rematch/ }).press("Enter");
  await button(page, "Ready").waitFor();
  expect((await rematch.view()).players.map(({ name }) => name)).toEqual(["Ada", "Bobby"]);
});

test.each([
  [undefined, 20],
  [20, 10],
])("with %s seconds a turn, dropped traffic gives a warning within %i s", async (secondsPerTurn, seconds) => {
  const { url, host, guest, link } = await lobbyOfTwo({ secondsPerTurn });
  const page = await visit(url, PHONE);
  await page.clock.install();
  let isDropping = false;
  let hearPong = () => {};
  const isSocketLive = new Promise((resolve) => (hearPong = resolve));
  await page.route("**/games/*", (route) => isDropping || route.continue());
  await page.routeWebSocket(/socket/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      if (!isDropping) socket.send(message);
      hearPong();
    }),
  );
  await page.reload();
  await host.start();
  await page.goto(`${link}?token=${guest.token}`);
  await expect.poll(() => titleOf(page)).toBe("Waiting for Ada");
  await isSocketLive;
  // With the page's clock stopped, only the seconds below can pass.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await page.waitForTimeout(500);

  isDropping = true;
  await page.clock.runFor(1000 * seconds);
  await page.getByText(NO_ANSWER).waitFor();
  expect(await isInView(page.getByText(NO_ANSWER))).toBe(true);
  isDropping = false;
  await page.clock.runFor(15_000);
  await expect.poll(() => page.getByText(NO_ANSWER).count()).toBe(0);
});

test("while requests hang, a lobby's buttons are busy and then say why, until the answers come", async () => {
  const { url, host } = await lobbyOfTwo();
  const page = await visitSeat(url, host, PHONE);
  await button(page, "Lock the lobby").waitFor();
  const held = [];
  await page.route("**/games/**", (route) => held.push(route));
  for (const name of ["Lock the lobby", "Start the game", "Leave"]) {
    await button(page, name).press("Enter");
    expect(await button(page, name).getAttribute("aria-busy")).toBe("true");
  }
  await expect.poll(() => page.locator(".lobby").getByText(NO_ANSWER).count()).toBe(3);
  await inspect(page, "lobby-hanging");
  await page.unrouteAll();
  await Promise.allSettled(held.map((route) => route.continue()));
  await expect.poll(() => page.getByText(NO_ANSWER).count()).toBe(0);
  await expect.poll(() => page.locator("button[aria-busy]").count()).toBe(0);
});

test("somebody's private club link asks first, and forgetting them undoes it", async () => {
  const { url, club } = await smallClub();
  const ada = await club.join("Ada");
  const link = `${club.link}?token=${ada.club.token}`;
  const page = await visit(url, PHONE);
  expect(await declineAt(page, link)).toContain("Play as Ada in Year 9 on this device?");
  await button(page, "Join the club").waitFor();

  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(link);
  await page.getByText("You are Ada").waitFor();
  await unfold(page, "Your membership");
  await inspect(page, "club-forget-me");
  await button(page, "Forget me on this device").click();
  await button(page, "Join the club").waitFor();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    ada.club.token,
  );
  expect(await ada.club.role()).toMatchObject({ member: ada.member });
});

test("after a club join whose reply is lost, a reload makes you the member", async () => {
  const { club } = await smallClub();
  const page = await visit(club.link);
  await page.route("**/members", (route) => route.fetch().then(() => route.abort()));
  await page.getByLabel("Your name").fill("Ada");
  // Otherwise the next look would finish the join before the reload.
  await page.route("**/clubs/*", (route) => route.abort());
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await club.view()).standings.length).toBe(1);
  await page.unroute("**/clubs/*");
  await page.unroute("**/members");
  await page.reload();
  await page.getByText("You are Ada").waitFor();
  expect((await club.view()).standings).toHaveLength(1);
});

test("the access code's link is remembered in a new tab", async () => {
  const url = await startServer("--access-code", "open sesame, please");
  const page = await visit(linkWithCode(url, "open sesame, please"));
  await page.getByLabel("Your name").waitFor();
  const tab = await page.context().newPage();
  await page.close();
  await tab.goto(url);
  await tab.getByLabel("Your name").fill("Ada");
  await button(tab, "Create the game").click();
  await expect.poll(() => titleOf(tab)).toBe("Place your ships");
});
