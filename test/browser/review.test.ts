import { expect, test } from "vitest";
import { BattleshipClient } from "../../src/index.ts";
import { duel, sweep } from "../support/games.ts";
import {
  button,
  DESKTOP,
  downloadBy,
  inspect,
  isInView,
  lobbyOfTwo,
  PHONE,
  startServer,
  visitSeat,
} from "./support.ts";

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("the review tells skill and luck, and its worst shot leads to the replay: %s", async (name, device) => {
  const url = await startServer();
  const { game } = await new BattleshipClient(url).createGame({ name: "Ada", bots: ["hunter"] });
  await sweep(game);
  const { shots, hits, expectedHits } = await game.review("p1");
  const page = await visitSeat(url, game, device);
  await button(page, "Review").click();
  const yours = page.locator(".review article").first();
  await yours.getByText(`in ${shots.length} shots, against ${expectedHits.toFixed(1)} expected.`).waitFor();
  await yours.getByRole("img", { name: new RegExp(`^${hits} hit`) }).waitFor();
  await expect.poll(() => page.locator(".chart").count()).toBe(2);
  await inspect(page, `review-${name}`);
  await yours.getByText("Every shot").click();
  await expect.poll(() => yours.locator("tbody tr").count()).toBe(shots.length);

  const worst = yours.locator(".worst button").first();
  await worst.click();
  await page
    .locator(".replay")
    .getByText(`Among the worst: ${await worst.textContent()}`)
    .waitFor();
  for (const shown of [".boards .frame.better", ".replay"]) {
    const { y, height } = await page.locator(shown).boundingBox();
    expect([y >= 0, y + height <= device.viewport.height]).toEqual([true, true]);
  }
  expect(await page.locator('[aria-label$="one of the worst shots"]').count()).toBeGreaterThan(0);
  await inspect(page, `review-worst-${name}`);
});

test("the review says why, of a lucky hit too, compares luck, and gives the frames a key", async () => {
  const url = await startServer();
  const { host, guest } = await duel(new BattleshipClient(url));
  for (const [ada, bo] of [
    ["B10", "E5"],
    ["A8", "F6"],
  ]) {
    await host.fire({ cells: [ada] });
    await guest.fire({ cells: [bo] });
  }
  await guest.resign();
  const page = await visitSeat(url, host, PHONE);
  await page.getByText("You were very lucky. Luck was about even for Bo.").waitFor();
  expect(await page.locator('dt:text("Luck") + dd').allTextContents()).toEqual([
    expect.stringMatching(/^Very lucky:/),
    expect.stringMatching(/^About even:/),
  ]);
  await page.getByText("The biggest loss came from 1 shot that left a wounded ship alone.").waitFor();
  await page.getByText("2 of 2 shots had the best chance on offer, or nearly.").waitFor();
  const why = "It left a wounded ship alone. It hit, but needed more luck than the other cell.";
  await page.getByRole("button", { name: why }).click();
  await page.locator(".replay").getByText(why).waitFor();

  const key = page.getByRole("list", { name: "Key to the frames" });
  expect(await key.locator("li").allTextContents()).toEqual(["Latest move", "Worst shot", "Likelier cell"]);
  const lookOf = (frame) =>
    frame.evaluate((rect) =>
      ["stroke", "stroke-dasharray"].map((name) => getComputedStyle(rect).getPropertyValue(name)),
    );
  for (const [index, frame] of [".latest", ".poor rect", ".better rect"].entries()) {
    const onBoard = page.locator(`.boards ${frame}`).last();
    expect(await lookOf(key.locator("rect").nth(index))).toEqual(await lookOf(onBoard));
  }
  const controls = await page.locator(".replay").boundingBox();
  const framed = await page.locator(".frame.current").boundingBox();
  expect([await isInView(key), framed.y >= controls.y + controls.height]).toEqual([true, true]);
});

test("a failed review says so, and can be tried again", async () => {
  const url = await startServer();
  const { host, guest } = await duel(new BattleshipClient(url));
  await host.fire({ cells: ["A10"] });
  const page = await visitSeat(url, guest);
  const error = { code: "bad_request", message: "Not now." };
  await page.route("**/review/*", (route) => route.fulfill({ status: 400, json: { error } }));
  await guest.resign();
  await page.getByText("The review could not be fetched. Not now.").waitFor();
  await page.unroute("**/review/*");
  await button(page, "Try again").click();
  await page.getByText("1 hit in 1 shot, against").waitFor();
  expect(await page.locator(".review h3").allTextContents()).toEqual(["Your shots", "Ada"]);
  expect(await page.locator(".review article").first().textContent()).toContain("No shots to review.");
});

test("a resignation is told as one, and a download bears the player's name, made safe", async () => {
  const { url, host, guest } = await lobbyOfTwo();
  await guest.rename("../Zoë: <b>");
  await host.start();
  await guest.resign();
  const page = await visitSeat(url, host);
  const { name } = await downloadBy(page, button(page, "Download as a scenario: ../Zoë: <b>"));
  expect(name).toBe(`battleship-${host.id.slice(0, 8)}-Zoë-b.txt`);
  expect(await page.locator(".ending p").textContent()).toBe("../Zoë: <b> resigned.");
});

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("a hopeless shot says which ship could not lie there: %s", async (name, device) => {
  const url = await startServer();
  const { host, guest } = await duel(new BattleshipClient(url));
  for (const cell of ["I1", "J3", "A10", "B8", "J1"])
    for (const player of [host, guest]) await player.fire({ cells: [cell] });
  await guest.resign();
  const page = await visitSeat(url, host, device);
  const why =
    "No ship could lie there. The gap was too small for the Cruiser (3 cells). " +
    "With the Destroyer there, too few ships were left for the hits at A10 and B8.";
  await expect.poll(() => page.locator(".chart").count()).toBe(2);
  await inspect(page, `review-hopeless-${name}`);
  await page.getByRole("button", { name: why }).first().click();
  await page.locator(".replay").getByText(why).waitFor();
  const controls = await page.locator(".replay").boundingBox();
  const framed = page.locator(".frame.current");
  expect((await framed.boundingBox()).y).toBeGreaterThanOrEqual(controls.y + controls.height);
  expect(await isInView(framed)).toBe(true);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/replay-${name}.png` });
});
