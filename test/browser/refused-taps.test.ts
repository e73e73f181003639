import { expect, test } from "vitest";
import { button, cellOf, DESKTOP, PHONE, pause, stopClock, titleOf } from "./support.ts";
import { table } from "./table.ts";

const remarkOn = (page) => page.locator(".remark").textContent();

test("taps that were meant for the board do not start another game, but one after a pause does", async () => {
  const { page, seats } = await table(PHONE, ["Bo"]);
  await stopClock(page);
  await cellOf(page, "J1").tap();
  await expect.poll(() => titleOf(page)).toBe("Waiting for Bo");
  const board = await page.locator(".move-picker .cells").boundingBox();
  await seats[1].resign();
  const again = await button(page, "Play again").boundingBox();
  const [x, y] = [again.x + again.width - 10, again.y + again.height / 2];
  expect([x > board.x, y > board.y && y < board.y + board.height]).toEqual([true, true]);
  await page.evaluate(() => document.body.addEventListener("click", () => (globalThis.wasTaken = true)));

  for (const across of [x, x + 150, x + 100, x]) {
    await pause(page);
    await page.touchscreen.tap(across, y);
  }
  expect(await page.evaluate(() => globalThis.wasTaken)).toBeUndefined();
  await pause(page);
  await page.touchscreen.tap(x, y);
  await button(page, "Shuffle").waitFor();
});

test("the replay's Back button ignores a click that was meant for the board, and takes a later one", async () => {
  const { page, seats } = await table(DESKTOP, ["Bo"]);
  await stopClock(page);
  await cellOf(page, "J1").click();
  await expect.poll(() => titleOf(page)).toBe("Waiting for Bo");
  await seats[1].resign();
  const step = () => page.getByLabel("Move", { exact: true }).inputValue();
  await button(page, "Back").click();
  expect(await step()).toBe("1");
  await pause(page);
  await button(page, "Back").click();
  await expect.poll(step).toBe("0");
});

test("Enter that was meant for the board finds no button after the end", async () => {
  const { page, seats } = await table(DESKTOP, ["Bo"]);
  await cellOf(page, "J1").press("Enter");
  await expect.poll(() => titleOf(page)).toBe("Waiting for Bo");
  await seats[1].resign();
  await button(page, "Play again").waitFor();
  await page.keyboard.press("Enter");
  await expect.poll(() => page.locator(":focus").textContent()).toBe("You win!");
});

test("a tap out of turn is told why, until the turn has passed", async () => {
  const { page, seats } = await table(PHONE, ["Bo"]);
  await seats[0].fire({ cells: ["J1"] });
  await expect.poll(() => titleOf(page)).toBe("Waiting for Bo");
  await cellOf(page, "E5").tap({ force: true });
  await expect.poll(() => remarkOn(page)).toBe("No shot at E5: it is Bo's turn.");
  await seats[1].fire({ cells: ["J1"] });
  await expect.poll(() => titleOf(page)).toBe("Your turn");
  expect(await remarkOn(page)).toBe("");
});

test("a tap on clear water costs no turn", async () => {
  const { page, seats } = await table(PHONE, ["Bo"], { noTouching: true, extraShot: true });
  for (const cell of ["A8", "B8"]) await seats[0].fire({ cells: [cell] });
  await page.getByRole("button", { name: "C7, clear water" }).tap();
  await expect.poll(() => remarkOn(page)).toBe("No shot at C7: it is clear water, as ships may not touch.");
  expect((await seats[0].view()).shots).toHaveLength(2);
});
