import { TURNS_PARAMETER } from "../../protocol/push.ts";
import type { ObjectStore } from "../../storage/object-store.ts";
import { isUnguessable } from "../games/secure-random.ts";

/** A full table with two tabs each, and as many spectators again. Whoever finds no room polls. */
export const WATCHERS_PER_GAME = 32;

/** The statuses that can answer a handshake. */
export const HANDSHAKE = { accepted: 200, outsider: 403, unknownGame: 404, full: 429, failed: 500 } as const;

/** What a watcher asked for in its handshake. */
export interface Subscription {
  readonly game: string;
  readonly wantsTurns: boolean;
}

export function subscriptionIn(query: Readonly<Record<string, string | undefined>>): Subscription {
  return { game: query.game ?? "", wantsTurns: query[TURNS_PARAMETER] === "true" };
}

/** Asks only whether the record is there, so that a handshake neither downloads nor replays a game. */
export async function isStoredGame(games: ObjectStore, id: string): Promise<boolean> {
  return isUnguessable(id) && (await games.tagOf(`${id}.json`)) !== undefined;
}
