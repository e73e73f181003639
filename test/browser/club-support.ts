import { BattleshipClient, formatClubLink } from "../../src/index.ts";
import { startServer, visit } from "./support.ts";

export async function newClub(choice = {}) {
  const url = await startServer();
  const { club, view } = await new BattleshipClient(url).createClub({ name: "Year 9", ...choice });
  return { url, club, view };
}

/** A club of people alone, whose games `beat` can play. */
export const smallClub = (choice = {}) =>
  newClub({ bots: [], width: 5, height: 5, fleet: [{ name: "Boat", length: 3 }], ...choice });

export async function join(link, name, device) {
  const page = await visit(link, device);
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await page.getByText(`You are ${name}`).waitFor();
  return page;
}

/** The club's page, by the private link of a member or the organiser. */
export const visitAs = ({ link, token }, device) => visit(`${link}?token=${token}`, device);

export const FLEET = [{ name: "Boat", x: 0, y: 0, direction: "E" }];

/** Starts a game between two members of a `smallClub`, and gives their seats. */
export async function startGame(one, other) {
  const first = await one.club.askForGame({ opponent: other.member });
  const second = await other.club.askForGame({ opponent: one.member });
  for (const { game } of [first, second]) await game.place(FLEET);
  return [first.game, second.game];
}

/** A game that the loser resigns. Gives its id. */
export async function beat(winner, loser) {
  const [, seat] = await startGame(winner, loser);
  await seat.resign();
  return seat.id;
}

export const unfold = (page, title) => page.getByRole("heading", { name: title }).click();
export const backToClub = (page) => page.getByRole("link", { name: "Back to the club" }).click();
export const rowOf = (page, name) => page.locator(".standings tbody tr").filter({ hasText: name });

export const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

/** A club in which every pair has met, which real games would take too long to make. */
export function crowded(view, names) {
  const standings = names.map((name, index) => ({
    ...view.standings[0],
    id: `m${index}`,
    name,
    place: index + 1,
    bot: index % 3 ? null : "program",
    rating: 1900 - 8 * index,
    interval: [1860 - 8 * index - (index % 5) * 20, 1940 - 8 * index + (index % 5) * 20],
    games: 20 * (names.length - 1),
    wins: 18 * (names.length - index),
    waiting: index % 40 === 1,
  }));
  const ids = standings.map(({ id }) => id);
  const pairs = ids.flatMap((one, place) =>
    ids.slice(place + 1).map((other, gap) => {
      const won = Math.min(20, 9 + gap);
      return { members: [one, other], wins: [won, 20 - won] };
    }),
  );
  const playing = ids.slice(4, 7).map((id) => ({ id, members: [id, ids.at(-2)] }));
  const recent = ids.slice(0, 20).map((id) => ({ id, winner: id, loser: ids.at(-1), forfeit: id === "m1" }));
  return { ...view, standings, pairs, playing, recent };
}

/** The page of a club that the test makes up from a new club's view. */
export async function visitMadeUp(makeUp, device) {
  const { url, view } = await newClub();
  const page = await visit(url, device);
  await page.route(`**/clubs/${view.id}`, (route) => route.fulfill({ json: { club: makeUp(view) } }));
  await page.clock.install();
  await page.goto(formatClubLink({ server: url, id: view.id }));
  await page.locator(".standings").first().waitFor();
  return page;
}
