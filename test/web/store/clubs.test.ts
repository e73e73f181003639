import { expect, test, vi } from "vitest";
import { losePostReplies, openTab, show, until } from "./browser.ts";

async function newClub() {
  const tab = await openTab();
  const { club, view } = await tab.client.createClub({ name: "Year 9", bots: [] });
  return { tab, club, view, id: club.id };
}

async function openLink(tab, { id, token }) {
  tab.goTo(`#/clubs/${id}?token=${token}`);
  await until(() => expect(tab.memory.untriedToken(id)).toBeUndefined());
}

test("a member's link asks first, and forgetting the member leaves no token and no seat", async () => {
  const { tab, club, id } = await newClub();
  const ada = await club.join("Ada");
  const screen = show(() => tab.clubAt(id));
  tab.confirm.mockReturnValueOnce(false);
  await openLink(tab, ada.club);
  expect(screen.now.note.member).toBeUndefined();
  await openLink(tab, ada.club);
  expect(screen.now.remote.token).toBe(ada.club.token);

  const { game } = await ada.club.askForGame();
  tab.memory.keepSeat(game);
  const seat = show(() => tab.seatIn(game.id));
  await until(() => expect(seat.now.view).toBeDefined());
  tab.forgetMember(id);
  expect(Object.keys(tab.localStorage)).toEqual([]);
  expect((await club.view()).standings).toMatchObject([{ name: "Ada", left: false }]);
});

test("the organiser's link asks once, and a dead link displaces nothing", async () => {
  const { tab, club, id } = await newClub();
  const screen = show(() => tab.clubAt(id));
  for (const token of [club.token, club.token, "mistaken"]) await openLink(tab, { id, token });
  expect(tab.confirm).toHaveBeenCalledOnce();
  expect(screen.now.note.organiserToken).toBe(club.token);
  expect(screen.now.warning).toContain("no longer works");
});

test("a link that is opened in a hidden tab asks when the tab is shown", async () => {
  const { tab, club, id } = await newClub();
  tab.document.hidden = true;
  tab.goTo(`#/clubs/${id}?token=${club.token}`);
  show(() => tab.clubAt(id));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(tab.fetch).not.toHaveBeenCalled();
  tab.document.hidden = false;
  tab.document.dispatchEvent(new Event("visibilitychange"));
  await until(() => expect(tab.confirm).toHaveBeenCalledOnce());
});

test("a join whose reply was lost is finished after a reload, and its key then goes", async () => {
  const { tab, club, view, id } = await newClub();
  losePostReplies(tab);
  void tab.joinClub(view, "Ada");
  await until(async () => expect((await club.view()).standings).toHaveLength(1));
  const reloaded = await openTab(tab);
  const screen = show(() => reloaded.clubAt(id));
  await until(() => expect(screen.now.note.member).toBeDefined());
  reloaded.forgetMember(id);
  await expect(reloaded.joinClub(view, "Ada")).rejects.toThrow(/name/);
  await reloaded.joinClub(view, "Bo");
  expect((await club.view()).standings.map(({ name }) => name).sort()).toEqual(["Ada", "Bo"]);
});

test("a join that never arrived does not claim somebody else of that name", async () => {
  const { tab, club, id } = await newClub();
  tab.memory.keepJoiningName(id, "Ada");
  await club.join("Ada");
  const screen = show(() => tab.clubAt(id));
  await until(() => expect(screen.now.club).toBeDefined());
  expect([screen.now.note.member, tab.memory.joiningName(id)]).toEqual([undefined, undefined]);
});

test("a member whose token dies is told, and goes on as a visitor", async () => {
  const { tab, club, view, id } = await newClub();
  await tab.joinClub(view, "Ada");
  const screen = show(() => tab.clubAt(id));
  await club.remove(screen.now.note.member.id);
  screen.now.refresh();
  await until(() => expect(screen.now).toMatchObject({ club: { standings: [] } }));
  expect(screen.now.warning).toContain("no longer a member");
  expect(screen.now.remote.token).toBeUndefined();
});
