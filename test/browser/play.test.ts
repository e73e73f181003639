import { expect, test } from "vitest";
import { BattleshipClient, cellsOf, formatCell, resolveScenario } from "../../src/index.ts";
import {
  button,
  cellOf,
  downloadBy,
  inspect,
  PHONE,
  seatOf,
  startServer,
  titleOf,
  visit,
} from "./support.ts";

const ODD_NAME = '<b>&"';

async function createGame(page, { preset = "Classic", opponents = "Friends", clock = "None" }) {
  await page.getByLabel("Your name").fill("Ada");
  await page.getByRole("radio", { name: preset }).check();
  await page.getByLabel("Opponents").selectOption(opponents);
  await page.getByLabel("Turn clock").selectOption(clock);
  await button(page, "Create the game").click();
  await expect.poll(() => titleOf(page)).toBe("Place your ships");
}

test("two browsers play a whole game while a third watches, and then replay it", async () => {
  const url = await startServer();
  const ada = await visit(url);
  await inspect(ada, "home");
  await createGame(ada, { clock: "120 s" });
  const invitation = await ada.getByLabel("Invite link").inputValue();
  expect(invitation).not.toContain((await seatOf(ada, url)).token);

  const bo = await visit(invitation, PHONE);
  await bo.getByLabel("Your name").fill(ODD_NAME);
  await inspect(bo, "invited-phone");
  await button(bo, "Join the game").tap();
  await button(bo, "Shuffle").tap();
  await button(bo, "Ready").tap();
  await bo.getByText("Your fleet is set").waitFor();
  await inspect(bo, "lobby-phone");
  await ada.getByText("✓ Ready").waitFor();
  await inspect(ada, "lobby");
  const watcher = await visit(invitation);
  await button(ada, "Start the game").click();

  const { settings, players } = await (await seatOf(bo, url)).view();
  const targets = players[1].ships.flatMap(cellsOf).map((cell) => formatCell(settings, cell));
  for (const [move, target] of targets.entries()) {
    await expect.poll(() => titleOf(ada)).toBe("Your turn");
    if (move === 12) {
      await inspect(ada, "battle");
      await inspect(bo, "battle-phone");
      await inspect(watcher, "watching");
      expect(await watcher.locator(".hull:not(.wreck)").count()).toBe(0);
      expect(await ada.getByRole("timer").textContent()).toMatch(/^\d:\d\d left$/);
      await bo.reload();
    }
    await cellOf(ada, target).click();
    if (move === targets.length - 1) break;
    await expect.poll(() => titleOf(bo)).toBe("Your turn");
    await cellOf(bo, formatCell(settings, { x: (3 * move) % 10, y: move >> 1 })).tap();
    await expect.poll(() => titleOf(bo)).toBe("Waiting for Ada");
    await ada
      .getByRole("listitem")
      .filter({ hasText: `${ODD_NAME}: ` })
      .nth(move)
      .waitFor();
  }

  await expect
    .poll(() => Promise.all([ada, bo, watcher].map(titleOf)))
    .toEqual(["You win!", "Ada wins", "Ada wins"]);
  expect([await watcher.locator(".hull").count(), await watcher.locator("b").count()]).toEqual([10, 0]);
  // Back lies where the board was, so for a second a click on it counts as a late shot, and is ignored.
  await button(ada, "Back").press("Enter");
  await expect.poll(() => ada.locator(".shot").count()).toBe(32);
  await inspect(ada, "replay");
  await inspect(bo, "replay-phone");
  const { text } = await downloadBy(ada, button(ada, `Download as a scenario: ${ODD_NAME}`));
  expect((await resolveScenario(text)).totals).toMatchObject({ sunk: 5, shots: 17 });
  await button(ada, "Play again").click();
  await expect.poll(() => titleOf(ada)).toBe("Place your ships");
});

test("a game against a bot is played by keyboard alone", async () => {
  const page = await visit(await startServer());
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await expect.poll(focused).toContain("Find their fleet");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(focused).toBe("Your turn");
  await page.keyboard.press("Tab");

  for (let move = 0; !/win/.test(await titleOf(page)); move++) {
    const label = "ABCDEFGHIJ"[move % 10] + (1 + Math.floor(move / 10));
    // The ending may come at any moment, once the last shot has played out.
    expect(await focused()).toMatch(new RegExp(`^${label}$|win`));
    await page.keyboard.press(move % 2 ? "Enter" : "Space");
    await expect.poll(focused).toMatch(/, (miss|hit|.* sunk)$|win/);
    for (const key of move % 10 === 9 ? ["Home", "ArrowDown"] : ["ArrowRight"])
      await page.keyboard.press(key);
  }
  await expect.poll(focused).toMatch(/win/);
});

test("ships are dragged, turned and moved by key, and a clash is explained", async () => {
  const url = await startServer();
  const client = new BattleshipClient(url);
  const page = await visit(url);
  await createGame(page, { opponents: "Bot: hunter" });
  const seat = await seatOf(page, url);
  await expect.poll(async () => (await seat.view()).players[0].ships).toHaveLength(5);
  await page.locator(".board[aria-busy=false]").waitFor();
  await seat.place(
    (await seat.view()).settings.fleet.map(({ name }, row) => ({ name, x: 0, y: 9 - row, direction: "E" })),
  );
  await page.reload();

  const destroyer = page.getByRole("button", { name: "Destroyer" });
  const place = () => destroyer.getAttribute("aria-label");
  const { x, y, height: cell } = await destroyer.boundingBox();
  await page.mouse.move(x + cell / 2, y + cell / 2);
  await page.mouse.down();
  await page.mouse.move(x + 2.5 * cell, y + 1.5 * cell, { steps: 5 });
  await page.mouse.up();
  await expect.poll(place).toBe("Destroyer, C6 to D6");
  await destroyer.click();
  await expect.poll(place).toBe("Destroyer, C6 to C5");
  await page.keyboard.press("ArrowUp");
  await page.getByText("Destroyer would overlap Submarine").waitFor();
  expect(await button(page, "Start the game").isDisabled()).toBe(true);
  await inspect(page, "clash");
  await page.keyboard.press("ArrowRight");
  await button(page, "Start the game").click();
  await expect.poll(() => titleOf(page)).toBe("Your turn");
  expect((await client.game(seat.id, seat.token).view()).players[0].ships.at(-1)).toMatchObject({
    x: 3,
    y: 5,
    direction: "N",
  });
});

test("a player chooses target and weapon, sees the chances, and resigns", async () => {
  const page = await visit(await startServer(), PHONE);
  await inspect(page, "home-phone");
  await createGame(page, { preset: "Arsenal", opponents: "Bot: hunter" });
  await button(page, "Add expert bot").tap();
  await page.getByText("Expert bot", { exact: true }).waitFor();
  await button(page, "Start the game").tap();
  await page.getByRole("radio", { name: "Expert bot" }).check();
  await page.getByRole("radio", { name: "bomb" }).check();
  await cellOf(page, "E5").tap();
  await button(page, "Fire the bomb at E5").tap();
  await page.getByRole("listitem").filter({ hasText: "You at Expert bot (bomb)" }).waitFor();
  expect(await page.getByRole("radio", { name: "bomb" }).isDisabled()).toBe(true);

  await page.getByLabel("Show chances").check();
  await expect.poll(() => cellOf(page, "A1").getAttribute("aria-label")).toMatch(/^A1, \d+%$/);
  await inspect(page, "hint-phone");
  await button(page, "Resign").tap();
  await expect.poll(() => titleOf(page)).toMatch(/bot wins$/);
});

test("a salvo is fired once all its cells are chosen", async () => {
  const page = await visit(await startServer());
  await createGame(page, { preset: "Salvo", opponents: "Bot: random" });
  await button(page, "Start the game").click();
  for (const label of ["A1", "B2", "J9", "J9", "C3", "D4"]) await cellOf(page, label).click();
  await page.getByText("Choose 1 of 5 cells, besides A1, B2, C3, D4").waitFor();
  await cellOf(page, "E5").click();
  await expect.poll(() => page.locator(".move-picker .shot").count()).toBe(5);
});

test("a link to a game that does not exist says so", async () => {
  const page = await visit(`${await startServer()}/#/games/nothing`);
  await expect.poll(() => page.locator("main").textContent()).toContain("no such game");
});

test("a player whose time runs out is told so", async () => {
  const url = await startServer();
  const { game } = await new BattleshipClient(url).createGame({
    name: "Ada",
    bots: ["random"],
    secondsPerTurn: 2,
  });
  const page = await visit(url);
  await page.evaluate(
    ([key, token]) => localStorage.setItem(key, token),
    [`battleship.seat.${game.id}`, game.token],
  );
  await game.start();
  await page.goto(`${url}/#/games/${game.id}`);
  await page.getByText("You ran out of time (").waitFor();
  await expect
    .poll(() => page.locator("main").textContent())
    .toMatch(/3 turns in a row, and lost.*Out of time/);
});
