import { expect, test } from "vitest";
import { playerOf } from "../../src/game/view.ts";
import { cellOf, DESKTOP, inspect, isInView, lobbyOfTwo, PHONE, visitSeat } from "./support.ts";
import { table } from "./table.ts";

/** Scrolls each board to its far corner, and tells what a person would find. */
const survey = (page) =>
  page.locator(".sea").evaluateAll((seas) =>
    seas.map((sea) => {
      const boxOf = (selector) => sea.querySelector(selector).getBoundingClientRect();
      const scroller = sea.querySelector(".scroller");
      scroller.scrollTo(10_000, 10_000);
      const [frame, waters, column, row] = [
        ".scroller",
        ".overlay",
        ".column-labels :last-child",
        ".row-labels :last-child",
      ].map(boxOf);
      return {
        scrolls: scroller.scrollLeft + scroller.scrollTop > 0,
        hasCue: sea.textContent.includes("Scroll for more") && sea.querySelector(".more") !== null,
        labelDrift: Math.max(
          ...[
            column.top - frame.top,
            row.left - frame.left,
            column.right - waters.right,
            column.width * sea.querySelector(".column-labels").children.length - waters.width,
            row.bottom - waters.bottom,
          ].map(Math.abs),
        ),
        cell: column.width,
      };
    }),
  );

async function expectSound(page, scrolls, leastCell) {
  const boards = await survey(page);
  expect(boards[0].scrolls).toBe(scrolls);
  expect(boards[0].cell).toBeGreaterThan(leastCell - 0.1);
  for (const board of boards) {
    expect(board.hasCue).toBe(board.scrolls);
    expect(board.labelDrift).toBeLessThan(1.5);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

test.each([
  [12, 12, "phone", false],
  [15, 15, "phone", true],
  [6, 30, "phone", true],
  [26, 26, "desktop", false],
  [50, 12, "desktop", false],
  [50, 50, "desktop", true],
])("%i x %i on a %s, in the lobby, the battle and the replay", async (width, height, device, scrolls) => {
  const { url, host, guest } = await lobbyOfTwo({ width, height });
  const page = await visitSeat(url, host, device === "phone" ? PHONE : DESKTOP);
  await page.locator(".board[aria-busy=false]").waitFor();
  await expectSound(page, scrolls, 24);
  await host.start();
  await page.locator(".move-picker").waitFor();
  await expectSound(page, scrolls, 24);
  await guest.resign();
  await page.getByText("You win!").waitFor();
  await expectSound(page, height > 26, 18);
});

async function cornerOfWideLobby(device) {
  const { url, host, guest } = await lobbyOfTwo({ width: 26, height: 26, fleet: [2] });
  const [{ name }] = (await guest.view()).settings.fleet;
  await guest.place([{ name, x: 0, y: 25, direction: "E" }]);
  const page = await visitSeat(url, guest, device);
  await page.getByText("In view: A1 to").waitFor();
  const shipX = async () => playerOf(await guest.view(), "p2").ships[0].x;
  return { page, host, shipX };
}

test("a ship held at the edge travels to columns that were out of sight, and the keys follow it back", async () => {
  const { page, shipX } = await cornerOfWideLobby(PHONE);
  await inspect(page, "wide-editor-phone");
  const { x, y } = await page.locator(".handle").boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 10, y: y + 10 });
  await touch("touchMove", { x: 345, y: y + 10 });
  await page.getByText(/to Z\d+/).waitFor();
  await touch("touchEnd");
  await expect.poll(shipX).toBe(24);
  for (let step = 0; step < 24; step++) await page.locator(".handle").press("ArrowLeft");
  await page.getByText("In view: A1 to").waitFor();
});

test("a shot at my board is brought into view, and the board that I aim at stays put", async () => {
  const { page, host } = await cornerOfWideLobby(PHONE);
  await host.start();
  await host.fire({ cells: [{ x: 25, y: 0 }] });
  await page.getByText(/In view: \w+ to Z26/).waitFor();
  expect(await page.locator(".move-picker .in-view").textContent()).toContain("A1 to");
});

test("rows that the window cuts off are not said to be in view", async () => {
  const { url, host } = await lobbyOfTwo({ width: 20, height: 20, preset: "arsenal" });
  await host.start();
  const page = await visitSeat(url, host, { ...PHONE, viewport: { width: 360, height: 320 } });
  const note = () => page.locator(".move-picker .in-view").textContent();
  await expect.poll(note).toMatch(/A1 to M5$/);
  await page.evaluate(() => scrollTo(0, 100));
  await expect.poll(note).toMatch(/A1 to M8$/);
});

test.each([
  ["classic", ["Bo"]],
  ["arsenal", ["Bo", "Cy", "Di"]],
])("a phone shows the replies in a 20 x 20 %s game without scrolling", async (preset, names) => {
  const { page, seats } = await table(PHONE, names, { width: 20, height: 20, preset });
  await cellOf(page, "C3").tap();
  await page.locator(".move-picker .shot").waitFor();
  for (const [index, seat] of seats.slice(1).entries())
    await seat.fire({ cells: [`T${20 - index}`], target: "p1" });
  await expect.poll(() => page.locator(".news[aria-busy=false] p").count()).toBe(seats.length);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const part of [".move-picker .scroller", ".news", ".dispatches > svg"])
    expect(await isInView(page.locator(part)), part).toBe(true);
  await inspect(page, `twenty-${preset}-phone`);
});
