import { expect, test } from "vitest";
import { openTab, show } from "./browser.ts";

test("a link's access code leaves the address, and is there for a new tab", async () => {
  const tab = await openTab({ hash: "#code=sesame" });
  expect(tab.address.value).toBe("#/");
  expect((await openTab(tab)).memory.untriedCode()).toBe("sesame");
});

test("where storage is forbidden, a seat lasts as long as the page", async () => {
  const { memory } = await openTab({ localStorage: null });
  const screen = show(() => memory.seatedGames());
  memory.keepSeat({ id: "game", token: "token" });
  expect([screen.now, memory.tokenFor("game")]).toEqual([["game"], "token"]);
});

test("a reader hears that another tab has cleared the storage", async () => {
  const tab = await openTab();
  tab.memory.keepName("Ada");
  const screen = show(() => tab.memory.name());
  tab.localStorage.removeItem("battleship.name");
  tab.tell("storage", { key: null });
  expect(screen.now).toBe("");
});

test("a new tab has the preferences, but not another tab's unsaved fleet", async () => {
  const tab = await openTab();
  const ships = [{ name: "Boat", x: 0, y: 0, direction: "E" }];
  tab.memory.keepIsMuted(true);
  tab.memory.keepWantsChances(true);
  tab.memory.keepAccessCode("sesame");
  tab.memory.keepUnsavedFleet("seat", ships);
  expect(tab.memory.unsavedFleet("seat")).toEqual(ships);
  const { memory } = await openTab(tab);
  expect([memory.isMuted(), memory.wantsChances(), memory.accessCode()]).toEqual([true, true, "sesame"]);
  expect(memory.unsavedFleet("seat")).toBeUndefined();
});
