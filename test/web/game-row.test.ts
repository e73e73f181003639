import { expect, test } from "vitest";
import { openTab } from "./store/browser.ts";

function textOf(node) {
  if (Array.isArray(node)) return node.map(textOf).join(" ");
  if (node?.props) return textOf(node.props.children);
  return typeof node === "string" ? node : "";
}

test.each([
  ["rated", false],
  ["friendly", true],
  ["no_show", true],
  ["removed", true],
  [undefined, false],
])("a won game whose rating is %s is said not to count: %s", async (rating, isSaid) => {
  const tab = await openTab();
  const { GameRow } = await import("../../src/web/home/game-row.tsx");
  const { listedGames, noteView } = await import("../../src/web/store/game-notes.ts");
  const { game } = await tab.client.createGame({ name: "Ada" });
  const { game: rival } = await tab.client.joinGame(game.id, "Bob");
  await game.start();
  await rival.resign();
  tab.memory.keepSeat(game);
  noteView({ ...(await game.view()), club: rating && { id: "club", rating } });

  const text = textOf(GameRow({ game: listedGames().finished[0] }));
  expect(text).toContain("You won");
  expect(text.includes("This game does not count")).toBe(isSaid);
});
