import fc from "fast-check";
import { expect, test } from "vitest";
import { asMove } from "../../src/bots/bot.ts";
import { LatestView } from "../../src/client/latest-view.ts";
import { viewReplyIn } from "../../src/client/view-reply.ts";
import { BOTS, PRESET_NAMES, playAsBot, Random } from "../../src/index.ts";
import { GameService } from "../../src/server/games/game-service.ts";
import { MAX_PUSH_BYTES, turnMessageFor } from "../../src/server/push/turn-push.ts";
import { duel } from "../support/games.ts";
import { MemoryStore } from "../support/memory-store.ts";
import { openSocket, testServer } from "../support/sockets.ts";

const replyOf = (game) => viewReplyIn({ text: JSON.stringify({ game }), headers: new Headers() });

/** A started game for three, whose pushes gather in `messages`. */
async function table(settings, seed = 0) {
  const [messages, clock] = [[], { time: 0 }];
  const service = new GameService(new MemoryStore(), {
    random: Random.seeded(seed),
    now: () => clock.time,
    afterSave: (_, change) => void messages.push(turnMessageFor(change)),
  });
  const { token, game } = await service.create({ name: "Ada" }, [], { secondsPerTurn: 10, ...settings });
  const { id } = game;
  const tokens = { p1: token };
  for (const name of ["Bo", "Cy"]) {
    const joined = await service.join(id, { name });
    tokens[joined.game.you] = joined.token;
  }
  await service.start({ id, token });
  messages.length = 0;
  return { service, id, tokens, messages, clock };
}

const steps = fc.array(
  fc.record({
    act: fc.constantFrom(...Array(8).fill("fire"), "dawdle", "resign"),
    delivery: fc.constantFrom("at once", "at once", "at once", "twice", "late"),
  }),
  { minLength: 10, maxLength: 30 },
);

test("a view built from pushes is the server's, however they arrive, and no push shows a fleet early", async () => {
  let built = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...PRESET_NAMES), fc.nat(), steps, async (preset, seed, script) => {
      const { service, id, tokens, messages, clock } = await table({ preset }, seed);
      const random = Random.seeded(seed);
      const watchers = [undefined, tokens.p1, tokens.p3].map((token) => ({
        token,
        latest: new LatestView(),
      }));
      const look = ({ token, latest }) => latest.track("poll", service.view(id, token).then(replyOf));
      await Promise.all(watchers.map(look));

      for (const { act, delivery } of script) {
        const { turn } = await service.view(id);
        if (turn === null) break;
        const seat = { id, token: tokens[turn] };
        if (act === "fire")
          await service.fire(seat, asMove(BOTS.hunter(await service.view(id, seat.token), random)));
        if (act === "resign") await service.resign(seat);
        if (act === "dawdle") clock.time += 10_001;
        await service.view(id);
        if (delivery === "late") continue;

        const arrived = messages.splice(0).reverse();
        for (const message of delivery === "twice" ? [...arrived, ...arrived] : arrived) {
          const push = JSON.parse(message);
          if (push.game.status !== "over")
            expect(push.game.players.flatMap(({ ships }) => ships)).toEqual([]);
          for (const { latest } of watchers) latest.hearOfTurn(JSON.parse(message));
        }
        for (const watcher of watchers) {
          if (arrived.length === 1) expect(watcher.latest.isInDoubt).toBe(false);
          if (watcher.latest.isInDoubt) await look(watcher);
          else built++;
          expect(watcher.latest.reply).toEqual(replyOf(await service.view(id, watcher.token)));
        }
      }
    }),
    { numRuns: 25 },
  );
  expect(built).toBeGreaterThan(100);
});

test("a reply that a pushed turn has overtaken neither undoes it nor calls for a look", async () => {
  const { service, id, tokens, messages } = await table({});
  const latest = new LatestView();
  await latest.track("poll", service.view(id, tokens.p1).then(replyOf));
  const slowReply = async () => {
    const view = await service.fire({ id, token: tokens.p1 }, { cells: ["A1"] });
    await service.fire({ id, token: tokens.p2 }, { cells: ["A1"] });
    for (const message of messages) latest.hearOfTurn(JSON.parse(message));
    return replyOf(view);
  };
  await latest.track("action", slowReply());
  expect([latest.reply.view.turn, latest.isInDoubt]).toEqual(["p3", false]);
});

test("a change within a turn, and a turn too large for a frame, are told as changed", async () => {
  const { service, id, tokens, messages } = await table({});
  const before = await service.view(id);
  await service.resign({ id, token: tokens.p3 });
  expect(messages).toEqual(["changed"]);

  const after = await service.fire({ id, token: tokens.p1 }, { cells: ["A1"] }).then(() => service.view(id));
  const withShots = (count) => ({ ...after, shots: Array(count).fill(after.shots[0]) });
  expect(turnMessageFor({ before, after: withShots(200) }).length).toBeGreaterThan(MAX_PUSH_BYTES / 4);
  expect(turnMessageFor({ before, after: withShots(1000) })).toBe("changed");
});

test("a socket that did not ask for turns hears only changed", async () => {
  const { client, socketUrl } = await testServer();
  const { host } = await duel(client);
  const [plain, asking] = await Promise.all(
    ["", "&turns=true"].map((wish) => openSocket(socketUrl, host.id + wish)),
  );
  await host.fire({ cells: ["A1"] });
  await expect.poll(() => [plain.heard.length, asking.heard.length]).toEqual([1, 1]);
  expect(plain.heard).toEqual(["changed"]);
  expect(JSON.parse(asking.heard[0])).toEqual({ after: 0, game: await client.game(host.id).view() });
});

test("two programs in a club take a request a move, all by the programs' route", async () => {
  const { client, requests } = await testServer();
  const { club } = await client.createClub({ name: "Club", bots: [] });
  const seats = [];
  for (const name of ["One", "Two"])
    seats.push(await (await club.join({ name, program: true })).club.askForGame());
  requests.length = 0;
  for (const { game } of seats) await game.place("random");
  const [end] = await Promise.all(seats.map(({ game }) => playAsBot(game, BOTS.hunter, Random.seeded(1))));

  expect(end.status).toBe("over");
  expect(requests.filter((request) => !request.includes(" /programs/games/"))).toEqual([]);
  // The first moves may be made before the sockets are open.
  expect(requests.filter((request) => request.startsWith("GET")).length).toBeLessThan(end.shots.length / 3);
});
