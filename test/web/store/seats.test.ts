import { expect, test, vi } from "vitest";
import { hang, losePostReplies, openTab, show, until } from "./browser.ts";

async function lobby(choice) {
  const tab = await openTab();
  const { game: host } = await tab.client.createGame({ name: "Ada", ...choice });
  return { tab, host, id: host.id };
}

async function finishedGame() {
  const { tab, host, id } = await lobby();
  const { game: guest } = await tab.client.joinGame(id, "Bo");
  await host.start();
  await host.resign();
  tab.memory.keepSeat(guest);
  return { tab, host, guest };
}

test("readers share one game, which is asked about only while one of them is shown", async () => {
  const { tab, id } = await lobby();
  const screens = [show(() => tab.seatIn(id)), show(() => tab.seatIn(id))];
  await until(() => expect(screens[0].now.view?.status).toBe("lobby"));
  expect(screens[1].now.view).toBe(screens[0].now.view);
  for (const screen of screens) screen.close();
  tab.fetch.mockClear();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(tab.fetch).not.toHaveBeenCalled();
  expect(show(() => tab.seatIn(id)).now.view).toBeUndefined();
});

test("a seat that another tab takes is followed, and once it is given up the game is watched", async () => {
  const { tab, id } = await lobby();
  const screen = show(() => tab.seatIn(id));
  await until(() => expect(screen.now.view?.you).toBeNull());
  const { game } = await tab.client.joinGame(id, "Bo");
  tab.localStorage.setItem(`battleship.seat.${id}`, game.token);
  tab.tell("storage", { key: `battleship.seat.${id}` });
  await until(() => expect(screen.now.view?.you).toBe("p2"));
  await screen.now.leave("p2");
  await until(() => expect(screen.now).toMatchObject({ loss: { reason: "left" }, view: { you: null } }));
});

test("a join whose reply was lost gives the same seat after a reload, under the newer name", async () => {
  const { tab, host, id } = await lobby();
  losePostReplies(tab);
  void tab.seatIn(id).join("Bo");
  await until(async () => expect((await host.view()).players).toHaveLength(2));
  const reloaded = await openTab(tab);
  await reloaded.seatIn(id).join("Bob");
  expect((await host.view()).players.map(({ name }) => name)).toEqual(["Ada", "Bob"]);
});

test("a private link leaves the address, displaces a seat only by consent, and not at all if it is dead", async () => {
  const { tab, host, id } = await lobby();
  const { game: guest } = await tab.client.joinGame(id, "Bo");
  const screen = show(() => tab.seatIn(id));
  async function open(token) {
    tab.goTo(`#/games/${id}?token=${token}`);
    expect([tab.address.value, screen.now.link]).toEqual([`#/games/${id}`, "untried"]);
    await until(() => expect(screen.now.link).not.toBe("untried"));
    return [tab.memory.tokenFor(id), screen.now.link];
  }
  tab.confirm.mockReturnValue(false);
  expect(await open(guest.token)).toEqual([guest.token, undefined]);
  expect(await open("mistaken")).toEqual([guest.token, "dead"]);
  expect(await open(host.token)).toEqual([guest.token, undefined]);
  expect(tab.confirm).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("Switch to Ada?"));
  tab.confirm.mockReturnValue(true);
  expect(await open(host.token)).toEqual([host.token, undefined]);
});

test.each([
  [undefined, 20_000],
  [12, 7500],
])("with %s seconds a turn, dropped traffic is told within %i ms", async (secondsPerTurn, limit) => {
  const { tab, host, id } = await lobby({ secondsPerTurn });
  await tab.client.joinGame(id, "Bo");
  await host.start();
  const screen = show(() => tab.seatIn(id));
  await until(() => expect(screen.now.view).toBeDefined());
  tab.fetch.mockImplementation(hang);
  await vi.advanceTimersByTimeAsync(limit);
  expect(tab.describeConnectionFault(screen.now.error)).toBe(tab.NO_ANSWER);
  tab.fetch.mockReset();
  tab.tell("online");
  await until(() => expect(screen.now.error).toBeUndefined());
});

test("a seat that was taken by the rematch's invite link is the one that the offer leads to", async () => {
  const { tab, host, guest } = await finishedGame();
  const { game: rematch } = await host.rematch();
  await tab.seatIn(rematch.id).join("Bo");
  const { view } = await tab.takeRematchSeat(guest, await guest.view());
  expect([view.you, view.players.length]).toEqual(["p2", 2]);
});

test("the list shows an offer, and fetches the seat that another device took in it", async () => {
  const { tab, host, guest } = await finishedGame();
  const { game: rematch } = await host.rematch();
  const list = show(() => tab.myGames());
  await until(() => expect(list.now.current[0].summary?.offer).toMatchObject({ id: rematch.id, by: "Ada" }));
  const { game: elsewhere } = await guest.rematch();
  tab.document.dispatchEvent(new Event("visibilitychange"));
  await until(() => expect(tab.memory.tokenFor(rematch.id)).toBe(elsewhere.token));
});

test("a game that is removed from the list stays there until the list is closed", async () => {
  const { tab, host } = await lobby();
  tab.memory.keepSeat(host);
  const list = show(() => tab.myGames());
  list.now.toggleListing(list.now.current[0]);
  expect(list.now.current).toMatchObject([{ isUnlisted: true }]);
  list.close();
  expect(show(() => tab.myGames()).now.current).toEqual([]);
});

test("a lost connection keeps a game on the list, and the server's own word takes it off", async () => {
  const tab = await openTab();
  const id = "f".repeat(32);
  tab.memory.keepSeat({ id, token: "token" });
  tab.fetch.mockRejectedValue(new TypeError("Failed to fetch"));
  const [screen, list] = [show(() => tab.seatIn(id)), show(() => tab.myGames())];
  await vi.advanceTimersByTimeAsync(3000);
  expect(tab.describeConnectionFault(screen.now.error)).toContain("connection is lost");
  expect(list.now).toMatchObject({ isStale: true, current: [{ id }] });
  tab.fetch.mockReset();
  tab.tell("online");
  await until(() => expect(screen.now.error?.code).toBe("unknown_game"));
  expect(list.now.current).toEqual([]);
});

test("a spectator's view uses no seat that the browser holds", async () => {
  const { tab, host, id } = await lobby();
  tab.memory.keepSeat(host);
  const screen = show(() => tab.spectatorView(id));
  await until(() => expect(screen.now?.you).toBeNull());
  expect(tab.memory.noteOn(id).summary).toBeUndefined();
});
