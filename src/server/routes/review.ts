import { LRUCache } from "lru-cache";
import { idOf, playerIdOf } from "../caller.ts";
import type { GameService } from "../games/game-service.ts";
import type { HeavyWork } from "../heavy-work.ts";
import { encode, send } from "../media-types.ts";
import { type Route, STORED_GAME_ERRORS } from "../route.ts";

const CACHED_CHARACTERS = 8_000_000;

export function reviewRoute(service: GameService, work: HeavyWork): Route {
  // A review takes seconds and never changes, and everyone at the table asks for it at the same moment.
  const reviews = new LRUCache<string, string, () => Promise<string>>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (text) => text.length,
    fetchMethod: (_key, _stale, { context: review }) => review(),
    // A review that is evicted from the cache while it is being computed must still reach those who wait for it.
    ignoreFetchAbort: true,
  });
  return {
    name: "getReview",
    method: "get",
    path: "/games/{id}/review/{player}",
    summary: "Once the game is over: the chance of each of a player's shots, and their skill and luck",
    headers: { "If-None-Match": "The ETag of the review that you have" },
    replies: {
      200: { description: "The review", json: "Review" },
      304: { description: "You have it already" },
    },
    errors: [409, ...STORED_GAME_ERRORS],
    async handle(context) {
      const [game, player] = [await service.view(idOf(context)), playerIdOf(context)];
      const review = await reviews.forceFetch(`${game.id} ${player}`, {
        context: () => work.review(game, player),
      });
      context.header("Cache-Control", "private, max-age=86400");
      return send(context, "application/json", encode(context, review));
    },
  };
}
