import type { Context } from "hono";
import { csvOfClub } from "../../club/club-view.ts";
import { REQUEST_SCHEMAS } from "../../protocol/request-schemas.ts";
import { idempotencyKeyOf, idOf, memberIdOf, seatOf, secretKeyOf, tokenOf } from "../caller.ts";
import type { ClubService } from "../clubs/club-service.ts";
import { readJson } from "../json-body.ts";
import { negotiate, sendJson, sendText } from "../media-types.ts";
import { ONCE_PER_KEY, type Route, SEAT_REPLY, SECRET_KEY, STORED_GAME_ERRORS } from "../route.ts";
import { sendView } from "../view-reply.ts";

const CLUB_REPLY = { 200: { description: "The club", json: "ClubReply" } } as const;

/** Whatever loads a club may load its games in play too. */
const TOKEN_ERRORS = [401, 403, ...STORED_GAME_ERRORS] as const;

export function clubRoutes(clubs: ClubService): Route[] {
  return [...routesOfClub(clubs), ...routesOfMembers(clubs), ...routesOfGames(clubs)];
}

function routesOfClub(clubs: ClubService): Route[] {
  return [
    {
      name: "createClub",
      method: "post",
      path: "/clubs",
      summary: "Found a club; the caller is its organiser",
      needsAccessCode: true,
      headers: { "Idempotency-Key": `${SECRET_KEY}. Founding again with it gives the same club and token` },
      body: "NewClub",
      replies: { 201: { description: "The organiser's token, and the club", json: "NewClubReply" } },
      errors: [400, 401, 413, 422, 429],
      async handle(context) {
        const request = await readJson(context, REQUEST_SCHEMAS.NewClub);
        return sendJson(context, await clubs.create(request, secretKeyOf(context)), 201);
      },
    },
    {
      name: "getClub",
      method: "get",
      path: "/clubs/{id}",
      summary: "A club's table and games; with a token, also whom it stands for",
      token: "optional",
      headers: { "If-None-Match": "The ETag of the club that you have" },
      replies: {
        200: { description: "The club, or its standings as CSV", json: "ClubReply", text: ["text/csv"] },
        304: { description: "Nothing has changed" },
      },
      errors: [401, ...STORED_GAME_ERRORS],
      async handle(context) {
        const type = negotiate(context, ["application/json", "text/csv"]);
        const reply = await clubs.view(idOf(context), tokenOf(context));
        return type === "text/csv"
          ? sendText(context, type, csvOfClub(reply.club))
          : sendJson(context, reply);
      },
    },
    {
      name: "changeClub",
      method: "patch",
      path: "/clubs/{id}",
      summary: "Close a club to new members, open it, or set its end, as its organiser",
      token: "required",
      body: "ClubChange",
      replies: CLUB_REPLY,
      errors: [400, 413, ...TOKEN_ERRORS],
      async handle(context) {
        const change = await readJson(context, REQUEST_SCHEMAS.ClubChange);
        return sendJson(context, await clubs.change(seatOf(context), change));
      },
    },
    {
      name: "deleteClub",
      method: "delete",
      path: "/clubs/{id}",
      summary: "Delete a club for good, as its organiser",
      token: "required",
      replies: { 200: { description: "It is gone", json: "Nothing" } },
      errors: TOKEN_ERRORS,
      async handle(context) {
        await clubs.delete(seatOf(context));
        return context.json({});
      },
    },
  ];
}

function routesOfMembers(clubs: ClubService): Route[] {
  const aboutMember = (context: Context) =>
    [seatOf(context), memberIdOf(context), idempotencyKeyOf(context)] as const;
  return [
    {
      name: "joinClub",
      method: "post",
      path: "/clubs/{id}/members",
      summary: "Join a club, under a name that nobody in it has",
      headers: { "Idempotency-Key": `${SECRET_KEY}. Joining again with it gives the same member and token` },
      body: "NewMember",
      replies: { 201: { description: "The member's token and id, and the club", json: "MemberReply" } },
      errors: [400, 409, 413, ...TOKEN_ERRORS],
      async handle(context) {
        const newcomer = await readJson(context, REQUEST_SCHEMAS.NewMember);
        return sendJson(context, await clubs.join(idOf(context), newcomer, secretKeyOf(context)), 201);
      },
    },
    {
      name: "removeMember",
      method: "delete",
      path: "/clubs/{id}/members/{member}",
      summary: "Leave a club, and your results stay; or, as its organiser, remove a member and their results",
      token: "required",
      headers: ONCE_PER_KEY,
      replies: CLUB_REPLY,
      errors: [400, ...TOKEN_ERRORS],
      handle: async (context) => sendJson(context, await clubs.removeMember(...aboutMember(context))),
    },
    {
      name: "startAfresh",
      method: "post",
      path: "/clubs/{id}/members/{member}/fresh",
      summary: "Drop a member's results, as the organiser; or your own, as a program in an open club",
      token: "required",
      headers: ONCE_PER_KEY,
      replies: CLUB_REPLY,
      errors: [400, ...TOKEN_ERRORS],
      handle: async (context) => sendJson(context, await clubs.startAfresh(...aboutMember(context))),
    },
    {
      name: "replaceMemberToken",
      method: "post",
      path: "/clubs/{id}/members/{member}/token",
      summary: "Give a member a new token in place of the old, as the organiser",
      token: "required",
      headers: ONCE_PER_KEY,
      replies: { 200: { description: "The new token", json: "TokenReply" } },
      errors: [400, ...TOKEN_ERRORS],
      handle: async (context) => sendJson(context, await clubs.replaceToken(...aboutMember(context))),
    },
  ];
}

function routesOfGames(clubs: ClubService): Route[] {
  return [
    {
      name: "askForClubGame",
      method: "post",
      path: "/clubs/{id}/games",
      summary: "Take a seat opposite a member, or in a lobby to wait for one. Asking again renews the wait",
      token: "required",
      body: "GameRequest",
      replies: SEAT_REPLY,
      errors: [409, 413, ...TOKEN_ERRORS],
      async handle(context) {
        // Every field is optional, so the body may be left out.
        const isEmpty = (await context.req.arrayBuffer()).byteLength === 0;
        const request = isEmpty ? {} : await readJson(context, REQUEST_SCHEMAS.GameRequest);
        return sendView(context, await clubs.askForGame(seatOf(context), request), 201);
      },
    },
    {
      name: "listClubGames",
      method: "get",
      path: "/clubs/{id}/games",
      summary: "The games that count in a club's table, latest first",
      query: {
        member: "Only this member's games",
        opponent: "Only those against this member",
        before: "The next of the reply before",
      },
      replies: { 200: { description: "Some games, and how to get earlier ones", json: "ClubGamesReply" } },
      errors: [400, ...STORED_GAME_ERRORS],
      async handle(context) {
        // A parameter that is left empty is taken as left out.
        const [member, opponent, before] = ["member", "opponent", "before"].map(
          (name) => context.req.query(name) || undefined,
        );
        return sendJson(context, await clubs.listGames(idOf(context), { member, opponent, before }));
      },
    },
    {
      name: "declineChallenge",
      method: "delete",
      path: "/clubs/{id}/challenges/{member}",
      summary: "Decline that member's challenge to you, if it still stands",
      token: "required",
      replies: CLUB_REPLY,
      errors: TOKEN_ERRORS,
      handle: async (context) =>
        sendJson(context, await clubs.declineChallenge(seatOf(context), memberIdOf(context))),
    },
    {
      name: "stopWaiting",
      method: "delete",
      path: "/clubs/{id}/wait",
      summary: "Stop waiting for an opponent. A game that already has one goes on",
      token: "required",
      replies: CLUB_REPLY,
      errors: TOKEN_ERRORS,
      handle: async (context) => sendJson(context, await clubs.stopWaiting(seatOf(context))),
    },
  ];
}
