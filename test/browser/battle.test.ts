import { describe, expect, test } from "vitest";
import { BattleshipClient } from "../../src/index.ts";
import { duel, SMALL_FLEET_CELLS } from "../support/games.ts";
import {
  button,
  cellOf,
  DESKTOP,
  inspect,
  PHONE,
  pause,
  seatOf,
  startServer,
  stopClock,
  titleOf,
  visit,
  visitSeat,
} from "./support.ts";
import { table } from "./table.ts";

const SHOTS = "**/shots*";
const LOOKS_AND_SHOTS = "**/games/**";

const textOf = (page, selector) => page.locator(selector).textContent();
const boardBox = (page) => page.locator(".move-picker .cells").boundingBox();
const ownShots = async (seat) => (await seat.view()).shots.filter(({ by }) => by === "p1");

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function expectWholeInView(locator) {
  const overflow = await locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.max(-top, bottom - innerHeight, element.scrollHeight - element.clientHeight);
  });
  expect(overflow).toBeLessThan(1);
}

describe.each([
  ["mouse", DESKTOP],
  ["touch", PHONE],
])("by %s", (hand, device) => {
  const tapAt = (page, { x, y }) => (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  const tap = async (page, label) => tapAt(page, await middleOf(cellOf(page, label)));

  test("the second half of a double tap does nothing on the next screen, and a later tap counts", async () => {
    const url = await startServer();
    const page = await visit(url, device);
    await stopClock(page);
    const spot = await middleOf(button(page, "Play against a bot"));
    await tapAt(page, spot);
    await cellOf(page, "A1").waitFor();
    const isOverCell = ({ x, y }) => document.elementFromPoint(x, y).matches(".move-picker td button");
    expect(await page.evaluate(isOverCell, spot)).toBe(true);
    const requests = [];
    await page.route(SHOTS, (route) => route.continue(void requests.push(route)));

    await tapAt(page, { x: spot.x + 3, y: spot.y });
    expect([await page.locator(".move-picker[aria-busy=false]").count(), requests.length]).toEqual([1, 0]);
    await pause(page);
    await tapAt(page, spot);
    await page.locator(".move-picker .shot").waitFor();
    await tap(page, "J1");
    const seat = await seatOf(page, url);
    await expect.poll(() => ownShots(seat)).toHaveLength(2);
  });

  test("a target that is sunk or resigns stays on the screen until another is chosen", async () => {
    const { page, seats } = await table(device, ["Bo", "Cy", "Di"], { extraShot: true });
    const [ada, , cy] = seats;
    const box = await boardBox(page);
    for (const label of SMALL_FLEET_CELLS) {
      await tap(page, label);
      await page.locator(".news").getByText(label).waitFor();
    }
    await expect
      .poll(() => textOf(page, ".news"))
      .toMatch(/Destroyer sunk.*Bo has no ship left.*You hit, and fire again/);
    await tap(page, "E5");
    await page.getByText("No shot at E5: Bo is out").waitFor();
    expect(await textOf(page, ".status")).toContain("Choose another target");
    await inspect(page, `target-out-${hand}`);

    await page.getByRole("radio", { name: "Cy" }).check();
    await cy.resign();
    await page.getByText("Cy resigned.").waitFor();
    await tap(page, "E5");
    await page.getByText("No shot at E5: Cy is out").waitFor();
    expect([await boardBox(page), (await ownShots(ada)).length]).toEqual([box, 5]);

    await page.reload();
    await page.getByText("Cy resigned.").waitFor();
    await tap(page, "E5");
    await expect.poll(async () => (await ownShots(ada)).at(-1).target).toBe("p4");
  });

  test("a salvo against three bots counts its cells, and its whole round is in view", async () => {
    const url = await startServer();
    const bots = ["random", "hunter", "expert"];
    const { game } = await new BattleshipClient(url).createGame({ name: "Ada", preset: "salvo", bots });
    await game.start();
    const page = await visitSeat(url, game, device);
    await expect.poll(() => textOf(page, ".status p")).toBe("Salvo · Choose 5 cells to fire at.");
    const box = await boardBox(page);
    for (const label of ["A1", "B2", "C3", "D4"]) await tap(page, label);
    await expect.poll(() => textOf(page, ".status p")).toBe("Salvo · Choose 1 more cell.");
    await tap(page, "E5");
    await expect.poll(() => page.locator(".news[aria-busy=false] p").count()).toBe(4);
    await expectWholeInView(page.locator(".news"));
    expect(await boardBox(page)).toEqual(box);

    const watcher = await visit(page.url(), device);
    await expect.poll(() => watcher.locator(".news p").count()).toBe(4);
    await expectWholeInView(watcher.locator(".news"));
  });

  test("an outage is told without moving the board, and its messages go with it", async () => {
    const { page, seats } = await table(device, ["Bo"]);
    const box = await boardBox(page);
    await page.route(LOOKS_AND_SHOTS, (route) => route.abort());
    await tap(page, "E5");
    await page
      .getByText("Your shot at E5 may or may not have landed. The server cannot be reached")
      .waitFor();
    await page.getByText("The connection is lost").waitFor();
    await expectWholeInView(page.locator(".snag").first());
    expect(await boardBox(page)).toEqual(box);
    await button(page, "Resign").click();
    await expect.poll(() => page.getByText("cannot be reached").count()).toBe(2);

    await page.unroute(LOOKS_AND_SHOTS);
    await expect.poll(() => page.getByText(/cannot be reached|connection is lost/).count()).toBe(0);
    await page.getByText("Your shot at E5 has not landed so far.").waitFor();
    await button(page, "Try again").click();
    await expect.poll(() => titleOf(page)).toBe("Waiting for Bo");
    expect([await ownShots(seats[0]), await page.locator(".alert:not(:empty)").count()]).toMatchObject([
      { length: 1 },
      0,
    ]);
  });
});

test("a finger sees a weapon's shape before it is spent, even in a double tap", async () => {
  const { page, seats } = await table(PHONE, ["Bo"], { preset: "arsenal" });
  await stopClock(page);
  await page.getByRole("radio", { name: "bomb" }).tap();
  await cellOf(page, "A1").tap();
  await expect.poll(() => page.locator(".move-picker .aim").count()).toBe(4);
  await cellOf(page, "E5").tap();
  await cellOf(page, "E5").tap();
  await expectWholeInView(button(page, "Fire the bomb at E5"));
  expect([await page.locator(".move-picker .aim").count(), await ownShots(seats[0])]).toEqual([9, []]);
  await pause(page);
  await inspect(page, "weapon-touch");
  await cellOf(page, "E5").tap();
  await expect.poll(() => ownShots(seats[0])).toHaveLength(9);
});

test("a mouse sees the shape by pointing, and fires with one click", async () => {
  const { page, seats } = await table(DESKTOP, ["Bo"], { preset: "arsenal" });
  await page.getByRole("radio", { name: "cross" }).check();
  await cellOf(page, "E5").hover();
  await expect.poll(() => page.locator(".move-picker .aim").count()).toBe(5);
  expect(await textOf(page, ".rules")).toMatch(/^Custom rules.*cross ×2.*MissHitSunk/);
  await cellOf(page, "E5").dblclick();
  await expect.poll(() => ownShots(seats[0])).toHaveLength(5);
});

test("a double click sends no missile after a weapon that leaves its centre open", async () => {
  const weapons = [{ name: "hook", cells: [{ x: 1, y: 0 }], ammo: 2 }];
  const { page, seats } = await table(DESKTOP, ["Bo"], { weapons, extraShot: true });
  await stopClock(page);
  await page.getByRole("radio", { name: "hook" }).check();
  await cellOf(page, "A8").click();
  await page.getByText("You hit, and fire again.").waitFor();
  await cellOf(page, "A8").click();
  await cellOf(page, "J1").click();
  await expect.poll(() => titleOf(page)).toBe("Waiting for Bo");
  expect((await ownShots(seats[0])).map(({ result }) => result)).toEqual(["hit", "miss"]);
});

test("a weapon is put away once fired, though more of it is left", async () => {
  const { page, seats } = await table(DESKTOP, ["Bo"], { preset: "arsenal" });
  await page.getByRole("radio", { name: "cross" }).check();
  await cellOf(page, "E5").click();
  await expect.poll(() => titleOf(page)).toBe("Waiting for Bo");
  await seats[1].fire({ cells: ["J1"] });
  await expect.poll(() => titleOf(page)).toBe("Your turn");
  expect(await page.getByRole("radio", { name: "missile" }).isChecked()).toBe(true);
  await cellOf(page, "H2").click();
  await page.locator(".news").getByText("You: H2 miss.").waitFor();
  expect(await ownShots(seats[0])).toHaveLength(6);
});

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("the warning of a lost connection keeps clear of the clock: %s", async (size, device) => {
  const { page } = await table(device, ["Bo"], { secondsPerTurn: 120 });
  await page.route(LOOKS_AND_SHOTS, (route) => route.abort());
  await page.evaluate(() => dispatchEvent(new Event("online")));
  const warning = await page.locator(".banner .alert:not(:empty)").boundingBox();
  // Side by side, they cannot meet wherever the page is scrolled to.
  expect(warning.x + warning.width).toBeLessThan((await page.getByRole("timer").boundingBox()).x);
  expect(warning.y + warning.height).toBeLessThan((await page.locator("h1").boundingBox()).y);
  await inspect(page, `lost-with-clock-${size}`);
});

test("a shot that hangs on its way is marked, then told, and is safe to send again", async () => {
  const url = await startServer();
  const { host, guest } = await duel(new BattleshipClient(url));
  const page = await visitSeat(url, host, PHONE);
  await page.route(SHOTS, () => {}, { times: 1 });
  await cellOf(page, "E5").tap();
  await page.locator(".move-picker[aria-busy=true] .aim").waitFor();
  expect(await textOf(page, ".status p")).toContain("Firing…");
  await cellOf(page, "B2").tap();
  await page.getByText("No shot at B2: your last move was still on its way.").waitFor();
  await page.getByText("Your shot at E5 has had no answer yet.").waitFor();
  await inspect(page, "hung-touch");
  await button(page, "Try again").tap();
  await expect.poll(() => titleOf(page)).toBe("Waiting for Bo");
  await guest.fire({ cells: ["A1"] });
  await expect.poll(() => titleOf(page)).toBe("Your turn");
  expect(await ownShots(host)).toHaveLength(1);
});

test("a shot that lands shows, though its answer never comes", async () => {
  const url = await startServer();
  const { host } = await duel(new BattleshipClient(url));
  const page = await visitSeat(url, host, PHONE);
  await page.route(SHOTS, (route) => route.fetch(), { times: 1 });
  await cellOf(page, "E5").tap();
  await expect.poll(() => titleOf(page)).toBe("Waiting for Bo");
  expect(await ownShots(host)).toHaveLength(1);
});

test("a shot that landed before the connection broke is not said to have failed", async () => {
  const { page, seats } = await table(PHONE, ["Bo"]);
  // The socket is cut too, or it would bring the shot's result.
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await page.reload();
  await cellOf(page, "E5").waitFor();
  await page.route(LOOKS_AND_SHOTS, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await cellOf(page, "E5").tap();
  await page.getByText("Your shot at E5 may or may not have landed.").waitFor();
  expect(await ownShots(seats[0])).toHaveLength(1);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await expect.poll(() => titleOf(page)).toBe("Waiting for Bo");
  expect(await textOf(page, ".dispatches")).toBe("You: E5 miss.");
});

test("a shot that fails while the game can still be seen is said not to have landed", async () => {
  const { page } = await table(PHONE, ["Bo"]);
  await page.route(SHOTS, (route) => route.abort());
  await cellOf(page, "E5").tap();
  await page.getByText("Your shot at E5 has not landed so far.").waitFor();
  expect(await page.getByText("cannot be reached").count()).toBe(0);
});

test("a phone shows eight players' targets, the whole board and the worst news, none over another", async () => {
  const names = ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Bartholomew Featherstonehaugh"];
  const { page, seats } = await table(PHONE, names, { preset: "arsenal" });
  for (const [index, seat] of seats.entries())
    await seat.fire({ cells: [`J${1 + index}`], target: index === 0 ? "p2" : "p1" });
  await expect.poll(() => page.locator(".news[aria-busy=false] p").count()).toBe(8);
  await page.getByRole("radio", { name: "Bartholomew" }).tap();
  await page.getByRole("radio", { name: "bomb" }).tap();
  await cellOf(page, "E10").tap();

  let bottom = 0;
  for (const part of [
    ".choice >> nth=0",
    ".move-picker .cells",
    ".dispatches .primary",
    ".news p >> nth=0",
  ]) {
    await expectWholeInView(page.locator(part));
    const { y, height } = await page.locator(part).boundingBox();
    expect(y, part).toBeGreaterThanOrEqual(bottom);
    bottom = y + height;
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await inspect(page, "eight-phone");
});

test("a double click removes one bot, though the next one's button moves under it", async () => {
  const url = await startServer();
  const { game } = await new BattleshipClient(url).createGame({ name: "Ada", bots: ["random", "hunter"] });
  const page = await visitSeat(url, game);
  const { x, y } = await middleOf(button(page, "Remove Random bot"));
  await stopClock(page);
  await page.mouse.click(x, y);
  await button(page, "Remove Random bot").waitFor({ state: "hidden" });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "Add expert bot").click();
  await button(page, "Remove Expert bot").waitFor();
  expect((await game.view()).players.map(({ bot }) => bot)).toEqual([null, "hunter", "expert"]);
});

test("chances say when they fail, and stay on over a reload", async () => {
  const { page } = await table(PHONE, ["Bo"]);
  await page.route("**/hint*", (route) => route.abort());
  await page.getByLabel("Show chances").check();
  await page.getByText("The chances cannot be shown.").waitFor();
  await page.unroute("**/hint*");
  await button(page, "Ask again").tap();
  await page.getByText("Best: ").waitFor();
  await page.reload();
  await page.getByText("Best: ").waitFor();
  expect(await page.getByLabel("Show chances").isChecked()).toBe(true);
});
