import { expect, test } from "vitest";
import { BattleshipClient } from "../../src/index.ts";
import { SMALL_FLEET_CELLS } from "../support/games.ts";
import { button, cellOf, DESKTOP, inspect, PHONE, startServer, titleOf, visitSeat } from "./support.ts";
import { table } from "./table.ts";

/** Makes every pause endless, so that what is still to be played out stays so. */
async function holdPauses(page) {
  await page.clock.setFixedTime(Date.now());
  await page.evaluate(() => {
    const later = setTimeout;
    const held = [];
    globalThis.setTimeout = (task, ms) => (ms > 200 ? -held.push(task) : later(task, ms));
    const cancel = clearTimeout;
    globalThis.clearTimeout = (id) => (id < 0 ? delete held[-id - 1] : cancel(id));
    globalThis.endPauses = () => {
      globalThis.setTimeout = later;
      for (const task of held) task?.();
    };
  });
}

const endPauses = (page) => page.evaluate(() => globalThis.endPauses());

const fallBehind = (page) => page.locator(".news[aria-busy=true]").waitFor();
const labelOf = (page, cell) => cellOf(page, cell).getAttribute("aria-label");

async function fire(page, cell) {
  await cellOf(page, cell).click();
  await expect.poll(() => labelOf(page, cell)).toMatch(/miss|hit|sunk/);
}

/** Ada, on the page, and Bo take turns. */
async function trade({ page, seats }, adasCells, bosCells) {
  for (const [index, cell] of adasCells.entries()) {
    await fire(page, cell);
    if (!bosCells[index]) return;
    await seats[1].fire({ cells: [bosCells[index]] });
    await page.locator(`.news[aria-busy=true], .news:has-text("Bo: ${bosCells[index]}")`).waitFor();
  }
}

test("a salvo lands one shot at a time, and the news and the turn keep step", async () => {
  const { page, seats } = await table(DESKTOP, ["Bo"], { salvo: true });
  await seats[0].fire({ cells: ["J1", "J2"] });
  await page.getByText("You: misses at J1, J2.").first().waitFor();
  await page.evaluate(() => {
    globalThis.screens = new Set();
    const text = (selector) => document.querySelector(selector).textContent;
    new MutationObserver(() => {
      const shots = document.querySelectorAll(".side .shot").length;
      screens.add([shots, text("h1"), text(".side header span"), text(".news p:last-child")].join(" | "));
    }).observe(document.body, { subtree: true, childList: true });
  });
  await seats[1].fire({ cells: ["A8", "B8"] });
  await expect.poll(() => titleOf(page)).toBe("Your turn");
  expect(await page.evaluate(() => [...screens].filter((screen) => !screen.startsWith("0")))).toEqual([
    "1 | Waiting for Bo | 2 of 2 afloat | Bo: A8 hit.",
    "2 | Your turn | 1 of 2 afloat | Bo: A8 hit, B8 Destroyer sunk.",
  ]);
});

test("the answer waits for its beat, but a tap does not", async () => {
  const { page, seats } = await table(PHONE, ["Bo"]);
  await holdPauses(page);
  await fire(page, "J1");
  await seats[1].fire({ cells: ["E5"] });
  await fallBehind(page);
  expect([await titleOf(page), await page.getByText("Bo: E5").count()]).toEqual(["Waiting for Bo", 0]);

  await cellOf(page, "J2").tap();
  await page.locator(".news").getByText("You: J2 miss.").waitFor();
  expect(await page.locator(".dispatches .shot").count()).toBe(1);
});

test("resigning waits for no shot to play out", async () => {
  const game = await table(DESKTOP, ["Bo"]);
  await holdPauses(game.page);
  await trade(game, ["J1"], ["J1"]);
  await button(game.page, "Resign").click();
  await expect.poll(() => titleOf(game.page)).toBe("Bo wins");
});

test("whoever resigns against three bots is told so before any of their shots plays out", async () => {
  const url = await startServer();
  const bots = ["random", "hunter", "hunter"];
  const { game } = await new BattleshipClient(url).createGame({ name: "Ada", bots });
  await game.start();
  const page = await visitSeat(url, game, PHONE);
  await cellOf(page, "A1").waitFor();
  await page.evaluate(() => {
    globalThis.hasPlayedOut = false;
    new MutationObserver(() => {
      if (document.querySelector(".battle .shot")) globalThis.hasPlayedOut = true;
    }).observe(document.body, { subtree: true, childList: true });
  });
  await button(page, "Resign").tap();
  await page.locator("main header").getByText("You resigned.").waitFor();
  expect(await page.evaluate(() => [hasPlayedOut, scrollY])).toEqual([false, 0]);
  await inspect(page, "resigned-phone");
});

test("whoever resigns from a game that goes on is told so in the heading", async () => {
  const { page } = await table(PHONE, ["Bo", "Cy"]);
  await button(page, "Resign").tap();
  await expect.poll(() => page.locator(".status p").textContent()).toContain("You resigned.");
});

test("a volley that is skipped sounds its best result, and not its last", async () => {
  const { page, seats } = await table(PHONE, ["Bo"], { salvo: true });
  await page.evaluate(() => {
    globalThis.vibrations = [];
    navigator.vibrate = (pattern) => vibrations.push(pattern);
  });
  await holdPauses(page);
  await cellOf(page, "J1").tap();
  await cellOf(page, "J2").tap();
  await page.locator(".move-picker .shot").first().waitFor();
  await seats[1].fire({ cells: ["A8", "J1"] });
  await fallBehind(page);
  // Until Bo's move has reached the page, a tap has only Ada's own misses to skip.
  await expect
    .poll(async () => {
      await cellOf(page, "J1").dispatchEvent("click");
      return page.locator(".side .shot").count();
    })
    .toBe(2);
  expect(await page.evaluate(() => vibrations)).toEqual([[50]]);
});

test("no old shot plays again on a change of target, a reload or a step back in the replay", async () => {
  const { page, seats } = await table(DESKTOP, ["Bo", "Cy"], { extraShot: true });
  const playing = () => page.locator(".impact, .sinking").count();
  await fire(page, "A8");
  await fire(page, "B8");
  expect(await playing()).toBe(2);
  await page.getByRole("radio", { name: "Cy" }).check();
  await page.getByRole("radio", { name: "Bo" }).check();
  await page.locator(".move-picker .wreck").waitFor();
  expect(await playing()).toBe(0);
  await page.reload();
  await page.locator(".move-picker .wreck").waitFor();
  expect([await playing(), await page.locator(".move-picker .latest").count()]).toEqual([0, 1]);

  for (const seat of seats.slice(1)) await seat.resign();
  await button(page, "Back").press("Enter");
  await page.getByText("Move 1 of 2").waitFor();
  expect(await playing()).toBe(0);
  await button(page, "Next").press("Enter");
  await expect.poll(playing).toBe(2);
});

test("nothing tells of a defeat before its shot has landed, and the end has the figures", async () => {
  const game = await table(PHONE, ["Bo"]);
  const { page, seats } = game;
  await holdPauses(page);
  await trade(game, ["A8", "B8", "J1", "J2", "J3"], SMALL_FLEET_CELLS.slice(0, -1));
  const look = async () => [
    await page.title(),
    await page.locator("main").textContent(),
    await page.locator(".hull").count(),
  ];
  const before = await look();
  await seats[1].fire({ cells: SMALL_FLEET_CELLS.slice(-1) });
  await fallBehind(page);
  expect(await look()).toEqual(before);

  await cellOf(page, "J4").tap();
  await cellOf(page, "J5").press("Enter");
  expect(await look()).toEqual(before);

  await endPauses(page);
  await expect.poll(() => titleOf(page)).toBe("Bo wins");
  const rows = await page.locator(".ending tr").allInnerTexts();
  expect(rows.map((row) => row.trim().split(/\s+/).join(" "))).toEqual([
    "Place Player Shots Hits Streak Sank",
    "1 Bo 5 5 5 2",
    "2 You 5 2 2 1",
  ]);
  await inspect(page, "defeat-phone");
});

test("the last ship goes down before the win is told", async () => {
  const { page } = await table(DESKTOP, ["Bo"], { extraShot: true });
  await holdPauses(page);
  for (const cell of SMALL_FLEET_CELLS) await fire(page, cell);
  expect([await titleOf(page), await page.locator(".move-picker .sinking").count()]).toEqual([
    "Your turn",
    1,
  ]);
  await endPauses(page);
  await expect.poll(() => titleOf(page)).toBe("You win!");
});

test("a screen that has fallen far behind skips to the present", async () => {
  const { page, seats } = await table(DESKTOP, ["Bo"]);
  await holdPauses(page);
  await fire(page, "J1");
  await seats[1].fire({ cells: ["J1"] });
  await fallBehind(page);
  await page.clock.setFixedTime(Date.now() + 60_000);
  await seats[0].fire({ cells: ["J2"] });
  await page.locator(".news[aria-busy=false]").getByText("You: J2 miss.").waitFor();
  expect(await page.locator(".side .shot").count()).toBe(1);
});

test("a sunk ship looks sunk, and the water round it is marked where ships may not touch", async () => {
  const { page } = await table(DESKTOP, ["Bo"], { extraShot: true, noTouching: true });
  const count = (mark) => page.locator(`.move-picker ${mark}`).count();
  await fire(page, "A8");
  expect([await count(".hit"), await count(".wreck"), await count(".clear")]).toEqual([1, 0, 0]);
  await fire(page, "B8");
  expect([await count(".hit"), await count(".wreck"), await count(".clear")]).toEqual([0, 1, 7]);
  expect(await Promise.all(["A8", "C7", "D8"].map((cell) => labelOf(page, cell)))).toEqual([
    "A8, Destroyer, hit, sunk",
    "C7, clear water",
    "D8",
  ]);
  expect(await page.locator(".rules").textContent()).toContain("Clear water");
  await inspect(page, "wreck");
});

test.each([
  ["no-preference", true],
  ["reduce", false],
])("where the wish for motion is %s, a shot moves: %s", async (reducedMotion, moves) => {
  const { page } = await table({ ...DESKTOP, reducedMotion }, ["Bo"], { extraShot: true });
  await fire(page, "A8");
  await fire(page, "B8");
  const isAnimated = (element) => getComputedStyle(element).animationName !== "none";
  for (const part of [".core", ".sinking path", ".waterscape"])
    expect(await page.locator(`.move-picker ${part}`).evaluate(isAnimated), part).toBe(moves);
});

test("shots are heard and felt until the switch is turned off, which is remembered", async () => {
  const game = await table(PHONE, ["Bo"]);
  const { page } = game;
  await page.addInitScript(() => {
    globalThis.effects = new Set();
    navigator.vibrate = () => effects.add("vibration");
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      effects.add("sound");
      start.call(this, when);
    };
  });
  await page.reload();
  await trade(game, ["A8"], ["J1"]);
  expect(await page.evaluate(() => [...effects].sort())).toEqual(["sound", "vibration"]);

  await page.getByLabel("Sound").uncheck();
  await page.reload();
  await fire(page, "B8");
  expect([await page.getByLabel("Sound").isChecked(), await page.evaluate(() => effects.size)]).toEqual([
    false,
    0,
  ]);
});
