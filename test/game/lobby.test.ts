import fc from "fast-check";
import { expect, test } from "vitest";
import { GAME_LIMITS } from "../../src/game/limits.ts";
import { Game, Random } from "../../src/index.ts";
import { codeOf, lobby, SMALL_FLEET, started } from "../support/games.ts";

const WAIT_MS = 1000 * GAME_LIMITS.secondsForHost;
const event = (type, player, rest = {}) => ({ type, player, ...rest });
const claim = event("hostClaimed", "p2", { deadline: WAIT_MS });
const lock = event("openChanged", "p1", { open: false });

/** Ada hosts Bo and Cy, and then the events happen. */
function given(events, time = 0) {
  const { settings, events: joins } = lobby({}, 3);
  return new Game(settings, { history: [...joins, ...events], random: Random.seeded(1), now: () => time });
}

test.each([
  ["a new name", [], event("rename", "p2", { name: " Bob " }), [event("renamed", "p2", { name: "Bob" })]],
  ["the same name", [], event("rename", "p2", { name: "Bo" }), []],
  [
    "a name that looks taken",
    [],
    event("rename", "p2", { name: "ada\u200b" }),
    [event("renamed", "p2", { name: "ada\u200b 2" })],
  ],
  ["a guest leaves", [], event("remove", "p2", { leaver: "p2" }), [event("left", "p2", { by: "p2" })]],
  ["a guest is removed", [], event("remove", "p1", { leaver: "p3" }), [event("left", "p3", { by: "p1" })]],
  [
    "the host leaves",
    [],
    event("remove", "p1", { leaver: "p1" }),
    [event("left", "p1", { by: "p1" }), event("hostChanged", "p2")],
  ],
  [
    "an id is not given again",
    [event("left", "p3", { by: "p2" })],
    { type: "join", name: "Cy" },
    [event("joined", "p4", { name: "Cy", bot: null })],
  ],
  ["a lock", [], event("setOpen", "p1", { open: false }), [lock]],
  ["a second lock", [lock], event("setOpen", "p1", { open: false }), []],
  ["a claim", [], event("claimHost", "p2"), [claim]],
  ["a second claim", [claim], event("claimHost", "p3"), []],
  ["the host answers", [claim], event("claimHost", "p1"), [event("hostStayed", "p1")]],
  ["the host has nothing to answer", [], event("claimHost", "p1"), []],
])("%s", (_, events, command, expected) => {
  expect(given(events).execute(command)).toEqual(expected);
});

test.each([
  ["is early", [claim], WAIT_MS - 1, []],
  ["is due", [claim], WAIT_MS, [event("hostChanged", "p2")]],
  ["met a host who acts", [claim, event("renamed", "p1", { name: "A" })], WAIT_MS, []],
  ["met a new host", [claim, event("joined", "p4", { name: "Di", bot: null, order: 0 })], WAIT_MS, []],
  ["lost its claimant", [claim, event("left", "p2")], WAIT_MS, []],
])("the clock, where a claim %s", (_, events, time, expected) => {
  expect(given(events, time).execute({ type: "checkClock" })).toEqual(expected);
});

test.each([
  [event("rename", "p2", { name: "\u200b" }), "bad_name", "already_started"],
  [event("remove", "p2", { leaver: "p1" }), "not_host", "not_host"],
  [event("remove", "p1", { leaver: "p9" }), "unknown_player", "unknown_player"],
  [event("remove", "p2", { leaver: "p2" }), "accepted", "already_started"],
  [event("claimHost", "p2"), "accepted", "already_started"],
  [event("setOpen", "p1", { open: false }), "accepted", "already_started"],
  [event("setOpen", "p2", { open: false }), "not_host", "not_host"],
  [event("joinRematch", "p1", { game: "next" }), "not_over", "not_over"],
])("%j is %s in the lobby, and %s in play", (command, ...codes) => {
  expect([lobby(), started()].map((game) => codeOf(() => game.execute(command)))).toEqual(codes);
});

const leavers = (...ids) => ids.map((id) => event("left", id));
const cameAndWent = [event("joined", "p4", { name: "Di", bot: null, order: 3 }), ...leavers("p4")];

test.each([
  ["a person", [], [], "game_locked"],
  ["a program", [], ["program"], "game_locked"],
  ["a built-in bot", [], ["random"], "accepted"],
  ["a player whom a rematch expects", [], [undefined, 3], "accepted"],
  ["the same, whose seat was freed", cameAndWent, [undefined, 3], "game_locked"],
  ["a person, once the host has left", leavers("p1"), [], "game_locked"],
  ["a person, once all have left", leavers("p1", "p2", "p3"), [], "accepted"],
])("a locked lobby, to %s", (_, events, how, code) => {
  expect(codeOf(() => given([lock, ...events]).join("Di", ...how))).toBe(code);
});

test("a draft is not ready, but is the fleet that is played with", () => {
  const game = lobby();
  game.execute(event("place", "p2", { ships: SMALL_FLEET, draft: true }));
  expect(game.view().players[1].ready).toBe(false);
  game.execute(event("start", "p1"));
  expect(game.view("p2").players[1].ships).toMatchObject(SMALL_FLEET);
});

test("a latecomer to a rematch does not unseat a host who has taken over", () => {
  const game = given([event("hostChanged", "p2")]);
  game.join("Di", undefined, 0);
  expect(game.view().players.map(({ id }) => id)).toEqual(["p2", "p4", "p1", "p3"]);
});

test("only so many may come and go", () => {
  const game = lobby({}, 1);
  for (let joins = 1; joins < GAME_LIMITS.joins; joins++)
    game.execute(event("remove", "p1", { leaver: game.join("Bo") }));
  expect(codeOf(() => game.join("Bo"))).toBe("game_full");
});

const STEPS = [
  "join",
  "place",
  "rename",
  "remove",
  "setOpen",
  "claimHost",
  "claimHost",
  "checkClock",
  "checkClock",
];
const step = fc.record({
  type: fc.constantFrom(...STEPS),
  seats: fc.tuple(fc.nat(7), fc.nat(7)),
  name: fc.constantFrom("Ada", "Bo", "Cy"),
  bot: fc.constantFrom(undefined, undefined, "program", "random"),
  order: fc.option(fc.nat(3), { nil: undefined }),
  draft: fc.boolean(),
  open: fc.boolean(),
});

test("after any lobby commands, the history is bounded and replays to the same views", () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 80, size: "max" }), (steps) => {
      let time = 0;
      const game = lobby({}, 0, { now: () => time });
      for (const { seats, ...command } of steps) {
        const ids = game.view().players.map(({ id }) => id);
        const [player, leaver] = seats.map((seat) => ids[seat % ids.length]);
        if (command.type === "checkClock") time += WAIT_MS;
        codeOf(() => game.execute({ ...command, player, leaver, ships: SMALL_FLEET }));

        const replayed = new Game(game.settings, { history: game.events, random: Random.seeded(1) });
        expect(JSON.stringify(replayed.view(player))).toBe(JSON.stringify(game.view(player)));
      }
      const kinds = game.events.map(({ type, player }) => `${type} ${player}`);
      expect(new Set(kinds).size).toBe(kinds.length);
    }),
    { numRuns: 200 },
  );
});
