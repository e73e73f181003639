import * as z from "zod/mini";
import type { ObjectStore } from "../../storage/object-store.ts";
import { LostRace, retryLostRaces } from "../retry-lost-races.ts";
import { type Subscription, WATCHERS_PER_GAME } from "./watching.ts";

/** The template lets the socket function write only under this prefix, and expires what lies there. */
const PREFIX = "watchers/";
/** The gateway keeps no connection longer, so an older entry is stale even if no `$disconnect` said so. */
const MAX_CONNECTION_MS = 2 * 60 * 60_000;
/** When saves collide, one of them succeeds. This many attempts let all of a game's watchers arrive at once. */
const SAVE_ATTEMPTS = WATCHERS_PER_GAME + 1;

const listSchema = z.array(
  z.object({ connection: z.string(), since: z.number(), wantsTurns: z.optional(z.boolean()) }),
);
type Watchers = z.infer<typeof listSchema>;
export type Watcher = Pick<Watchers[number], "connection" | "wantsTurns">;

/** Follows the game's id, after a space, in the note of a connection that asked for turns. */
const TURNS_NOTE = "turns";

/**
 * Who watches which game, where no process lives long enough to remember. A game's watchers are one small object
 * beside its record, so a push takes one read, and a watcher's coming and going never races with a move.
 */
export class WatcherRegistry {
  readonly #store: ObjectStore;
  readonly #now: () => number;

  constructor(store: ObjectStore, now: () => number = Date.now) {
    this.#store = store;
    this.#now = now;
  }

  /** Only the handshake names the game, so it is noted for the connection's later events. */
  async noteSubscription(connection: string, { game, wantsTurns }: Subscription): Promise<void> {
    const note = wantsTurns ? `${game} ${TURNS_NOTE}` : game;
    await this.#store.write(connectionKey(connection), note, { replaces: null });
  }

  async subscriptionOf(connection: string): Promise<Subscription | undefined> {
    const note = await this.#store.read(connectionKey(connection));
    if (!note) return undefined;
    const [game = "", wish] = note.text.split(" ");
    return { game, wantsTurns: wish === TURNS_NOTE };
  }

  async watchersOf(game: string): Promise<Watcher[]> {
    return (await this.#read(game)).watchers;
  }

  async add({ game, wantsTurns }: Subscription, connection: string): Promise<"added" | "present" | "full"> {
    let outcome: "added" | "present" | "full" = "present";
    await this.#update(game, (watchers) => {
      // After a lost reply to our own write, the entry is there and the outcome stays "added".
      if (watchers.some((watcher) => watcher.connection === connection)) return watchers;
      outcome = watchers.length < WATCHERS_PER_GAME ? "added" : "full";
      return outcome === "added" ? [...watchers, { connection, since: this.#now(), wantsTurns }] : watchers;
    });
    return outcome;
  }

  remove(game: string, gone: readonly string[]): Promise<void> {
    return this.#update(game, (watchers) => watchers.filter(({ connection }) => !gone.includes(connection)));
  }

  /** The change adds or removes watchers. Where it does neither, nothing is written. */
  async #update(game: string, change: (watchers: Watchers) => Watchers): Promise<void> {
    await retryLostRaces(SAVE_ATTEMPTS, async () => {
      const { watchers, version } = await this.#read(game);
      const changed = change(watchers);
      if (changed.length === watchers.length) return;
      if (await this.#store.write(listKey(game), JSON.stringify(changed), { replaces: version })) return;
      throw new LostRace("A game's watchers are changing too quickly to save");
    });
  }

  async #read(game: string): Promise<{ watchers: Watchers; version: string | null }> {
    const object = await this.#store.read(listKey(game));
    if (!object) return { watchers: [], version: null };
    const oldest = this.#now() - MAX_CONNECTION_MS;
    return {
      watchers: watchersIn(object.text).filter(({ since }) => since > oldest),
      version: object.version,
    };
  }
}

/** A damaged list counts as empty, since each watcher's next hello puts it back. */
function watchersIn(text: string): Watchers {
  try {
    return listSchema.parse(JSON.parse(text));
  } catch {
    return [];
  }
}

function listKey(game: string): string {
  return `${PREFIX}games/${game}.json`;
}

function connectionKey(connection: string): string {
  return `${PREFIX}connections/${encodeURIComponent(connection)}`;
}
