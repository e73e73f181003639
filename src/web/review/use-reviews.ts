import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../bots/review/reviewed-shots.ts";
import type { GameClient } from "../../client/game-client.ts";
import type { PlayerId } from "../../game/commands.ts";
import { useTask } from "../use-task.ts";

export interface Reviews {
  readonly byPlayer: ReadonlyMap<PlayerId, Review>;
  /** Why the others are missing; empty while they are on their way. */
  readonly error: string;
  /** Fetches those that are missing. */
  retry(): void;
}

/** Fetched in the given order, one at a time, since each keeps the server busy. */
export function useReviews(game: GameClient, players: readonly PlayerId[]): Reviews {
  const [byPlayer, setByPlayer] = useState<Reviews["byPlayer"]>(new Map());
  const task = useTask();
  const fetchMissing = (): void =>
    task.run(async () => {
      for (const player of players.filter((id) => !byPlayer.has(id))) {
        const review = await game.review(player);
        setByPlayer((known) => new Map(known).set(player, review));
      }
    });
  useEffect(fetchMissing, [game]);
  return { byPlayer, error: task.error, retry: fetchMissing };
}
