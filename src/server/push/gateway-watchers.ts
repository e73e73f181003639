import { MESSAGES } from "../../protocol/push.ts";
import type { ObjectStore } from "../../storage/object-store.ts";
import { type PublicChange, turnMessageFor } from "./turn-push.ts";
import { type Watcher, WatcherRegistry } from "./watcher-registry.ts";
import { HANDSHAKE, isStoredGame, WATCHERS_PER_GAME } from "./watching.ts";

/** The longest that a move waits for its push. It must wait, since Lambda freezes whatever outlives a reply. */
export const PUSH_PATIENCE_MS = 300;

/** Sends a message through the gateway. A fault throws; a connection that has closed is no fault. */
export type Post = (connection: string, message: string) => Promise<"sent" | "gone">;

/**
 * Watchers whose sockets a gateway holds.
 *
 * The gateway calls a connection gone until its handshake is over, so a watcher is listed only at its first hello.
 * Nothing is missed: a watcher is listed before it is told to look, and a move is saved before the list is read.
 */
export class GatewayWatchers {
  readonly #games: ObjectStore;
  readonly #registry: WatcherRegistry;
  readonly #post: Post;

  constructor(games: ObjectStore, post: Post, now?: () => number) {
    this.#games = games;
    this.#registry = new WatcherRegistry(games, now);
    this.#post = post;
  }

  /** The status that answers a handshake. */
  async connect(connection: string, game: string, wantsTurns = false): Promise<number> {
    if (!(await isStoredGame(this.#games, game))) return HANDSHAKE.unknownGame;
    if ((await this.#registry.watchersOf(game)).length >= WATCHERS_PER_GAME) return HANDSHAKE.full;
    await this.#registry.noteSubscription(connection, { game, wantsTurns });
    return HANDSHAKE.accepted;
  }

  async receive(connection: string, message: string): Promise<void> {
    const subscription = message === MESSAGES.hello && (await this.#registry.subscriptionOf(connection));
    if (!subscription) return;
    const outcome = await this.#registry.add(subscription, connection);
    // Others took the last places since the handshake. Without an answer, the client gives the socket up.
    if (outcome === "full") return;
    const answer = outcome === "added" ? MESSAGES.changed : MESSAGES.pong;
    await this.#tell(subscription.game, [{ connection }], () => answer);
  }

  async disconnect(connection: string): Promise<void> {
    const subscription = await this.#registry.subscriptionOf(connection);
    if (subscription) await this.#registry.remove(subscription.game, [connection]);
  }

  /** Tells a game's watchers that it has changed. It rejects if any could not be told, or if that takes too long. */
  notify(game: string, change?: PublicChange): Promise<void> {
    const turnMessage = turnMessageFor(change);
    const messageFor = ({ wantsTurns }: Watcher): string => (wantsTurns ? turnMessage : MESSAGES.changed);
    const push = this.#registry.watchersOf(game).then((all) => this.#tell(game, all, messageFor));
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new Error(`The push took more than ${PUSH_PATIENCE_MS} ms`));
      const timer = setTimeout(giveUp, PUSH_PATIENCE_MS);
      push.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  /** Sends to all watchers in parallel, so that a slow or broken connection delays no other. */
  async #tell(
    game: string,
    watchers: readonly Watcher[],
    messageFor: (watcher: Watcher) => string,
  ): Promise<void> {
    const gone: string[] = [];
    const posts = await Promise.allSettled(
      watchers.map(async (watcher) => {
        const { connection } = watcher;
        if ((await this.#post(connection, messageFor(watcher))) === "gone") gone.push(connection);
      }),
    );
    if (gone.length > 0) await this.#registry.remove(game, gone);
    for (const post of posts) if (post.status === "rejected") throw post.reason;
  }
}
