// The front page's list of the games in which this browser has a seat.

import type { RemoteGame } from "../../client/remote-game.ts";
import type { ApiError } from "../../protocol/api-error.ts";
import { client, connection } from "./connection.ts";
import { followedById } from "./followed.ts";
import { listedGames, type NotedGame, noteError, noteView } from "./game-notes.ts";
import { memory } from "./memory.ts";
import { followIntoRematch } from "./offers.ts";
import { type Look, poll } from "./poller.ts";

const GAMES_PER_ROUND = 12;
const FIRST_PAUSE_MS = 2000;
const MAX_PAUSE_MS = 120_000;
/** How many of the latest finished games are watched for an offer of a rematch. */
const WATCHED_FOR_OFFERS = 5;
/** The other finished games are looked at this seldom, for a late offer or their expiry. */
const FINISHED_PAUSE_MS = 24 * 60 * 60 * 1000;

export interface MyGames {
  readonly current: readonly NotedGame[];
  readonly finished: readonly NotedGame[];
  /** Whether the server failed in the last round, so that the list may be out of date. */
  readonly isStale: boolean;
  /** Removes a game from the list, or undoes that. */
  toggleListing(game: NotedGame): void;
}

interface ListState {
  readonly hasFailed: boolean;
  /** The games that were removed while the list was shown. */
  readonly justRemoved: Set<string>;
}

const stateOf = followedById<ListState>(
  () => ({ hasFailed: false, justRemoved: new Set() }),
  (_id, update, stop) => {
    const ask = asker();
    poll(() => beginRounds(ask, (hasFailed) => update({ hasFailed })), stop);
  },
);

/** The games as last noted. They are brought up to date for as long as a component reads this. */
export function myGames(): MyGames {
  const { hasFailed, justRemoved } = stateOf("list").value;
  return {
    ...listedGames(justRemoved),
    isStale: hasFailed || connection.silence.value !== undefined,
    toggleListing({ id, isUnlisted }) {
      justRemoved.add(id);
      memory.amendNote(id, { isUnlisted: !isUnlisted });
    },
  };
}

/**
 * A round asks about the few games that have waited longest. The pause between rounds doubles once all have had their
 * turn, and a hidden tab asks nothing.
 */
function beginRounds(ask: (id: string) => Promise<boolean>, onRound: (hasFailed: boolean) => void): Look {
  const begunAt = Date.now();
  let pause = FIRST_PAUSE_MS;
  return async () => {
    if (document.hidden) return undefined;
    const due = gamesToAsk()
      .sort((one, other) => (one.askedAt ?? 0) - (other.askedAt ?? 0))
      .slice(0, GAMES_PER_ROUND);
    const hasFailed = (await Promise.all(due.map(({ id }) => ask(id)))).includes(false);
    onRound(hasFailed);
    const hasBacklog = !hasFailed && gamesToAsk().some(({ askedAt = 0 }) => askedAt < begunAt);
    if (!hasBacklog) pause = Math.min(2 * pause, MAX_PAUSE_MS);
    return pause;
  };
}

function gamesToAsk(): NotedGame[] {
  const { current, finished } = listedGames();
  const watched = finished
    .filter(({ summary }) => summary?.awaitsOffer && !summary.offer)
    .slice(0, WATCHED_FOR_OFFERS);
  const isOverdue = ({ askedAt = 0 }: NotedGame): boolean => Date.now() - askedAt > FINISHED_PAUSE_MS;
  return [...current, ...finished.filter((game) => watched.includes(game) || isOverdue(game))];
}

/** Asks about a game, notes the answer, and tells whether one came. Clients are kept for their ETags. */
function asker(): (id: string) => Promise<boolean> {
  const clients = new Map<string, RemoteGame>();
  return async (id) => {
    const token = memory.tokenFor(id);
    const known = clients.get(id);
    const game = known && known.token === token ? known : client.game(id, token);
    clients.set(id, game);
    try {
      const view = await game.view();
      await followIntoRematch(game, view);
      noteView(view);
      return true;
    } catch (error) {
      noteError(id, error as ApiError);
      return !(error as ApiError).isTemporary;
    }
  };
}
