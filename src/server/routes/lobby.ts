import { REQUEST_SCHEMAS } from "../../protocol/request-schemas.ts";
import { idempotencyKeyOf, idOf, playerIdOf, seatOf, secretKeyOf } from "../caller.ts";
import type { GameService } from "../games/game-service.ts";
import { readJson } from "../json-body.ts";
import {
  GAME_REPLY,
  ONCE_PER_KEY,
  type Route,
  SEAT_REPLY,
  SECRET_KEY,
  STORED_GAME_ERRORS,
} from "../route.ts";
import { sendView } from "../view-reply.ts";

export function lobbyRoutes(service: GameService): Route[] {
  return [
    {
      name: "createGame",
      method: "post",
      path: "/games",
      summary: "Create a game; the caller hosts it and moves first",
      needsAccessCode: true,
      headers: { "Idempotency-Key": `${SECRET_KEY}. Creating again with it gives the same game and token` },
      body: "NewGame",
      replies: SEAT_REPLY,
      errors: [400, 401, 413, 422, 429],
      async handle(context) {
        const { name, program, bots = [], ...settings } = await readJson(context, REQUEST_SCHEMAS.NewGame);
        const seat = await service.create({ name, program }, bots, settings, secretKeyOf(context));
        return sendView(context, seat, 201);
      },
    },
    {
      name: "changeGame",
      method: "patch",
      path: "/games/{id}",
      summary: "Lock the lobby against newcomers, or unlock it, as its host",
      token: "required",
      body: "GameChange",
      replies: GAME_REPLY,
      errors: [400, 401, 403, 409, 413, ...STORED_GAME_ERRORS],
      async handle(context) {
        const seat = seatOf(context);
        const { open } = await readJson(context, REQUEST_SCHEMAS.GameChange);
        return sendView(context, { game: await service.setOpen(seat, open) });
      },
    },
    {
      name: "addPlayer",
      method: "post",
      path: "/games/{id}/players",
      summary: "Join a game; or, as its host, add a bot",
      token: "optional",
      headers: {
        "Idempotency-Key": `${SECRET_KEY}. Joining again with it gives the same seat and token. For a bot any text will do, and adds it once`,
      },
      body: "NewPlayer",
      replies: SEAT_REPLY,
      errors: [400, 401, 403, 409, 413, ...STORED_GAME_ERRORS],
      async handle(context) {
        const player = await readJson(context, REQUEST_SCHEMAS.NewPlayer);
        const reply =
          "bot" in player
            ? { game: await service.addBot(seatOf(context), player.bot, idempotencyKeyOf(context)) }
            : await service.join(idOf(context), player, secretKeyOf(context));
        return sendView(context, reply, 201);
      },
    },
    {
      name: "renamePlayer",
      method: "patch",
      path: "/games/{id}/players/{player}",
      summary: "Change your own name, until the start",
      token: "required",
      body: "NewName",
      replies: GAME_REPLY,
      errors: [400, 401, 403, 409, 413, ...STORED_GAME_ERRORS],
      async handle(context) {
        const seat = seatOf(context);
        const { name } = await readJson(context, REQUEST_SCHEMAS.NewName);
        return sendView(context, { game: await service.rename(seat, playerIdOf(context), name) });
      },
    },
    {
      name: "removePlayer",
      method: "delete",
      path: "/games/{id}/players/{player}",
      summary: "Leave before the start; or, as the host, remove a guest or a bot",
      token: "required",
      headers: ONCE_PER_KEY,
      replies: GAME_REPLY,
      errors: [401, 403, 409, ...STORED_GAME_ERRORS],
      handle: async (context) =>
        sendView(context, {
          game: await service.remove(seatOf(context), playerIdOf(context), idempotencyKeyOf(context)),
        }),
    },
    {
      name: "claimHost",
      method: "post",
      path: "/games/{id}/host",
      summary: "Ask to take over from a host who has gone; or, as the host, show that you are there",
      token: "required",
      headers: ONCE_PER_KEY,
      replies: GAME_REPLY,
      errors: [401, 403, 409, ...STORED_GAME_ERRORS],
      handle: async (context) =>
        sendView(context, { game: await service.claimHost(seatOf(context), idempotencyKeyOf(context)) }),
    },
    {
      name: "placeFleet",
      method: "put",
      path: "/games/{id}/fleet",
      summary: "Place your fleet, by hand or at random; possible again until the start",
      token: "required",
      body: "Fleet",
      replies: GAME_REPLY,
      errors: [400, 401, 409, 413, ...STORED_GAME_ERRORS],
      async handle(context) {
        const seat = seatOf(context);
        const fleet = await readJson(context, REQUEST_SCHEMAS.Fleet);
        const ships = "ships" in fleet ? fleet.ships : "random";
        return sendView(context, { game: await service.place(seat, ships, fleet) });
      },
    },
    {
      name: "startGame",
      method: "post",
      path: "/games/{id}/start",
      summary: "Start the game, as its host; whoever has not placed gets a random fleet",
      token: "required",
      headers: ONCE_PER_KEY,
      replies: GAME_REPLY,
      errors: [401, 403, 409, ...STORED_GAME_ERRORS],
      handle: async (context) =>
        sendView(context, { game: await service.start(seatOf(context), idempotencyKeyOf(context)) }),
    },
    {
      name: "rematch",
      method: "post",
      path: "/games/{id}/rematch",
      summary: "Once the game is over: take your seat in the next, which has the same settings and bots",
      token: "required",
      headers: ONCE_PER_KEY,
      replies: SEAT_REPLY,
      errors: [401, 403, 409, ...STORED_GAME_ERRORS],
      handle: async (context) =>
        sendView(context, await service.rematch(seatOf(context), idempotencyKeyOf(context)), 201),
    },
  ];
}
