import { expect, test } from "vitest";
import { BattleshipClient } from "../../src/index.ts";
import {
  button,
  DEVICES,
  inspect,
  isInView,
  PHONE,
  press,
  remember,
  startServer,
  titleOf,
  visit,
} from "./support.ts";

const GAME_ROUTE = /\/games\/\w+(\?|$)/;
const listOn = (page, name = "Your games") =>
  page
    .getByRole("list", { name })
    .getByRole("link")
    .evaluateAll((links) =>
      links.map((link) => [...link.children].flatMap((part) => part.textContent || []).join(" | ")),
    );
const lookAgain = (page) => page.evaluate(() => dispatchEvent(new Event("online")));
const seatsIn = (games) => Object.fromEntries(games.map(({ id, token }) => [`seat.${id}`, token]));

async function guestOf(client, name, choice = {}) {
  const { game: host } = await client.createGame({ name, ...choice });
  return { host, guest: (await client.joinGame(host.id, "Me")).game };
}

test.each(DEVICES)(
  "seats as the released page stored them are listed, my turn first: %s",
  async (name, device) => {
    const url = await startServer();
    const client = new BattleshipClient(url);
    const [waiting, lobby, over, freed] = await Promise.all([
      guestOf(client, "Ada", { preset: "salvo" }),
      guestOf(client, "Bartholomew Featherstonehaugh II", { bots: ["random"], width: 12 }),
      guestOf(client, "Cy"),
      guestOf(client, "Di"),
    ]);
    const { game: mine } = await client.createGame({ name: "Me", bots: ["random"] });
    await Promise.all([mine.start(), waiting.host.start(), over.host.start(), freed.host.remove("p2")]);
    await over.host.resign();
    const expired = { id: mine.id.replace(/^.{8}/, "00000000"), token: "gone" };
    const page = await visit(url, device);
    await remember(page, {
      ...seatsIn([waiting.guest, lobby.guest, over.guest, freed.guest, expired, mine]),
      open: over.guest.id,
    });
    const list = [
      "Against Random bot | Your turn | Classic, 10 × 10, turn 1 | sank 0, lost 0",
      "Against Bartholomew Featherstonehaugh II, Random bot | In the lobby | Classic, 12 × 10",
      "Against Ada | Waiting for Ada | Salvo, 10 × 10, turn 1 | sank 0, lost 0",
    ];
    await expect.poll(() => listOn(page)).toEqual(list);
    await inspect(page, `my-games-${name}`);

    const asked = new Set();
    await page.route(GAME_ROUTE, (route) => {
      asked.add(route.request().url());
      return route.abort();
    });
    await page.reload();
    await page.getByText("this may be out of date").waitFor();
    expect([await listOn(page), asked.size]).toEqual([list, 4]);

    await page.unrouteAll();
    await waiting.host.resign();
    await lookAgain(page);
    await expect.poll(() => listOn(page)).toEqual(list.slice(0, 2));
    expect(await page.getByText("this may be out of date").count()).toBe(0);
    await page.goto(`${url}/#/games/${waiting.guest.id}`);
    await expect.poll(() => titleOf(page)).toBe("You win!");
  },
);

/** A finished game in which each side sinks that many boats before the host gives up, with its note as released. */
async function finished(client, sinkings, day, choice = {}) {
  const { host, guest } = await guestOf(client, "Ada", { fleet: [1, 1, 1], ...choice });
  const ships = (await host.view()).settings.fleet.map(({ name }, x) => ({ name, x, y: 0, direction: "E" }));
  for (const seat of [host, guest]) await seat.place(ships);
  await host.start();
  for (let x = 0; x < sinkings; x++)
    for (const seat of [host, guest]) await seat.fire({ cells: [{ x, y: 0 }] });
  if (sinkings > 0) await host.resign();
  else await guest.resign();
  const note = JSON.stringify({ isClosed: true, seenAt: Date.UTC(2026, 2, day, 9, 30), askedAt: Date.now() });
  return { host, guest, stored: { ...seatsIn([guest]), [`note.${guest.id}`]: note } };
}

test.each(DEVICES)("finished games are told apart, removed, and brought back: %s", async (name, device) => {
  const url = await startServer();
  const client = new BattleshipClient(url);
  const games = await Promise.all(
    [0, 1, 1, 2].map((score, day) => finished(client, score, day + 1, { width: 5 + day })),
  );
  const page = await visit(url, { ...device, locale: "en-GB", timezoneId: "UTC" });
  // Games that ended under the release have no time of their end, and go by the date in their note.
  await page.route(GAME_ROUTE, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/"endedAt":"[^"]+",/, "");
    await route.fulfill({ status: response.status(), contentType: "application/json", body });
  });
  await remember(page, Object.assign({}, ...games.map(({ stored }) => stored)));
  const rows = [
    "Against Ada | You won | Custom rules, 8 × 10, turn 5 | 4 Mar 2026, 09:30 · sank 2, lost 2",
    "Against Ada | You won | Custom rules, 7 × 10, turn 3 | 3 Mar 2026, 09:30 · sank 1, lost 1",
    "Against Ada | You won | Custom rules, 6 × 10, turn 3 | 2 Mar 2026, 09:30 · sank 1, lost 1",
    "Against Ada | You lost | Custom rules, 5 × 10, turn 1 | 1 Mar 2026, 09:30 · sank 0, lost 0",
  ];
  const shown = () => listOn(page, "Finished games");
  await expect.poll(shown).toEqual(rows.slice(0, 3));
  await press(button(page, "Show all 4"));
  await expect.poll(shown).toEqual(rows);

  await press(button(page, "Remove from the list").first());
  await expect.poll(shown).toEqual(rows.with(0, rows[0].replace("You won", "Removed")));
  await inspect(page, `finished-${name}`);
  await button(page, "Undo the removal").press("Enter");
  await expect.poll(shown).toEqual(rows);
  await page.keyboard.press("Enter");
  await page.reload();
  await expect.poll(shown).toEqual(rows.slice(1));

  await page.goto(`${url}/#/games/${games[3].guest.id}`);
  await expect.poll(() => titleOf(page)).toBe("You win!");
  await page.goBack();
  await expect.poll(shown).toEqual(rows.slice(0, 3));
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test.each([
  [
    "here",
    async (page) => {
      await page.getByRole("link", { name: "Ada offers a rematch" }).click();
      await button(page, "Join the rematch").press("Enter");
      await button(page, "Shuffle").waitFor();
      await page.getByRole("link", { name: "Play", exact: true }).click();
    },
    [expect.stringContaining("In the lobby")],
  ],
  ["by nobody, and is withdrawn", (_, __, next) => next.remove("p1"), []],
  ["on another device", (_, guest) => guest.rematch(), [expect.stringContaining("In the lobby")]],
  [
    "on another device, and left again",
    (_, guest) => guest.rematch().then(({ game, view }) => game.remove(view.you)),
    [],
  ],
  ["by others, who start", (_, __, next) => next.addBot("random").then(() => next.start()), []],
])("an offer of a rematch is listed until it is taken up %s", async (_, takeUp, after) => {
  const url = await startServer();
  const { host, guest, stored } = await finished(new BattleshipClient(url), 1, 1);
  const page = await visit(url);
  await remember(page, stored);
  await page.getByText("You won").waitFor();
  const { game: next } = await host.rematch();
  await lookAgain(page);
  await expect.poll(() => listOn(page)).toEqual([expect.stringContaining("Ada offers a rematch")]);
  await takeUp(page, guest, next);
  await lookAgain(page);
  await expect.poll(() => listOn(page)).toEqual(after);
  expect(await listOn(page, "Finished games")).toEqual([expect.stringContaining("You won")]);
});

test("a rematch against a bot that was begun on another device is listed, and can be played here", async () => {
  const url = await startServer();
  const { game } = await new BattleshipClient(url).createGame({ name: "Me", bots: ["random"] });
  await game.start();
  await game.resign();
  const page = await visit(url);
  await remember(page, seatsIn([game]));
  await page.getByText("You lost").waitFor();
  await (await game.rematch()).game.start();
  await lookAgain(page);
  await page.getByRole("link", { name: "Your turn" }).click();
  await expect.poll(() => titleOf(page)).toBe("Your turn");
});

test("a hundred old seats are looked up a dozen at a time, and a gateway's 404 closes none", async () => {
  const page = await visit(await startServer());
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  let requests = 0;
  await page.route(GAME_ROUTE, (route) => {
    requests++;
    return route.fulfill({ status: 404, body: "Not Found" });
  });
  await remember(
    page,
    seatsIn(Array.from({ length: 100 }, (_, index) => ({ id: `old${index}`, token: "t" }))),
  );
  const noted = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".note.")).length);
  for (const count of [12, 24]) {
    await page.clock.runFor(count === 12 ? 200 : 2000);
    await expect.poll(noted).toBe(count);
    expect(requests).toBe(count);
  }
  await page.getByText("97 more games to look up").waitFor();
});

test("a refused name is told in view, is not remembered, and blocks no game", async () => {
  const url = await startServer();
  const page = await visit(url, PHONE);
  await inspect(page, "home-phone");
  await press(button(page, "Play against a bot"));
  await expect.poll(() => titleOf(page)).toBe("Your turn");

  await page.goto(`${url}/#/`);
  await remember(page, { name: "Ada" });
  await page.getByLabel("Your name").fill("   ");
  await press(button(page, "Create the game"));
  expect(await isInView(page.getByText("cannot be a name"))).toBe(true);
  expect(await page.evaluate(() => localStorage.getItem("battleship.name"))).toBe("Ada");
  await press(button(page, "Play against a bot"));
  await expect.poll(() => titleOf(page)).toBe("Your turn");
  await page.goBack();
  await expect.poll(() => listOn(page)).toEqual(Array(2).fill(expect.stringContaining("Your turn")));
});
