import { LRUCache } from "lru-cache";
import { requireLevel } from "../../bots/built-in.ts";
import type { ChanceAndClock } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { GameView } from "../../game/view.ts";
import type { ObjectStore } from "../../storage/object-store.ts";
import type { HeavyWork } from "../heavy-work.ts";
import type { PublicChange } from "../push/turn-push.ts";
import { apiError, refusalFor } from "../refusals.ts";
import { LostRace, saveOrSayBusy } from "../retry-lost-races.ts";
import type { Receipt } from "./game-record.ts";
import { isUnguessable, unguessable } from "./secure-random.ts";
import { StoredGame } from "./stored-game.ts";

/** Each round of a race has a winner, so this lets every seat of a full table join and place at once. */
const SAVE_ATTEMPTS = 24;
const BOT_BUDGET_MS = 500;
/** The size is in characters of stored text. The longest game has several million. */
const WARM_GAMES = { max: 1000, maxSize: 16_000_000 };

export interface SaveHooks {
  /** Called once after each write of a game, and awaited, since Lambda freezes whatever outlives a reply. */
  afterSave?(id: string, change?: PublicChange): void | Promise<void>;
  /** Hears why `afterSave` failed. The game is saved by then, so the request still succeeds. */
  onAfterSaveFault?(error: unknown): void;
}

export interface KeeperOptions extends SaveHooks {
  /** Where bots think. */
  readonly work: HeavyWork;
  /** When the server started, if it can be down. No clock runs from before that. */
  readonly upSince?: number;
  /** Called, and awaited, after the write that ends a game. It must not fail. */
  afterEnd?(view: GameView): Promise<void>;
}

/** One request's dealings with a game. Neither function may hold on to the game, which the next request changes. */
export interface Update<Answer> {
  /** It may alter receipts only along with an event or a seat. It runs again if the save loses a race. */
  change?(stored: StoredGame): unknown;
  answer(stored: StoredGame): Answer;
  readonly receipt?: Receipt;
}

/** Keeps games in a store: load, apply a change, let bots answer, and save unless someone else has. */
export class GameKeeper {
  readonly #store: ObjectStore;
  readonly #chanceAndClock: Required<ChanceAndClock>;
  readonly #options: KeeperOptions;
  /** The games last used, so that a move need not replay the whole game. */
  readonly #warmGames = new LRUCache<string, { text: string; stored: StoredGame }>(WARM_GAMES);

  constructor(store: ObjectStore, chanceAndClock: Required<ChanceAndClock>, options: KeeperOptions) {
    this.#store = store;
    this.#chanceAndClock = chanceAndClock;
    this.#options = options;
  }

  /** False where the game is there already. It then comes from an earlier try, and is left as it is. */
  async add(stored: StoredGame): Promise<boolean> {
    const isNew = await this.#store.write(keyOf(stored.game.id), stored.print(), { replaces: null });
    await this.#afterSave(stored.game.id);
    return isNew;
  }

  /** Answers only from a state that is stored. The receipt shows whether a write that seemed to fail has landed. */
  async update<Answer>(
    id: string,
    { change, answer, receipt = { id: unguessable() } }: Update<Answer>,
  ): Promise<Answer> {
    const botsStopAt = this.#chanceAndClock.now() + BOT_BUDGET_MS;
    let isWriteInDoubt = false;
    const attempt = async (): Promise<Answer> => {
      const object = isUnguessable(id) ? await this.#store.read(keyOf(id)) : undefined;
      if (!object) throw apiError("unknown_game", "There is no such game. Check the id; idle games expire.");
      const stored = this.#open(id, object.text);
      const isChanged = stored.watchForChange();
      const before = stored.viewFor();

      const isDone = stored.receipts.has(receipt);
      await this.#catchUp(stored.game, botsStopAt);
      // What the clock and the bots did is saved even if the change is refused.
      const refusal = change && !isDone ? await refusalOf(() => change(stored)) : undefined;
      if (change && !isDone && !refusal && isChanged()) {
        stored.receipts.add(receipt);
        await this.#catchUp(stored.game, botsStopAt);
      }

      if (before.status !== "over" && stored.game.events.at(-1)?.type === "won")
        stored.endedAt = this.#chanceAndClock.now();

      const text = isChanged() ? stored.print() : object.text;
      if (isChanged() && !(await this.#store.write(keyOf(id), text, { replaces: object.version }))) {
        isWriteInDoubt ||= change !== undefined && !isDone;
        throw new LostRace();
      }
      // A write that seemed to lose a race may have landed after all.
      const isNews = isChanged() || (isDone && isWriteInDoubt);
      this.#warmGames.set(id, { text, stored }, { size: text.length });
      try {
        if (refusal) throw refusal;
        return answer(stored);
      } finally {
        const hasEnded = isNews && stored.game.events.at(-1)?.type === "won";
        const after = isNews && stored.viewFor();
        const { rematchOf } = stored;
        await Promise.all([
          after && this.#afterSave(id, { before, after }),
          // The game before tells who is in its rematch and whether that has started, so its view has changed too.
          after &&
            rematchOf &&
            (isWriteInDoubt || hasTableChanged(before, after)) &&
            this.#afterSave(rematchOf),
          hasEnded && this.#options.afterEnd?.(stored.viewFor()),
        ]);
      }
    };
    return saveOrSayBusy("game", SAVE_ATTEMPTS, attempt);
  }

  /** Reads a game as it is stored, if it is. No clock runs and no bot moves. `read` may not hold on to the game. */
  async peek<Answer>(id: string, read: (game: Game | undefined) => Answer): Promise<Answer> {
    const object = await this.#store.read(keyOf(id));
    if (!object) return read(undefined);
    const stored = this.#open(id, object.text);
    this.#warmGames.set(id, { text: object.text, stored }, { size: object.text.length });
    return read(stored.game);
  }

  async remove(id: string): Promise<void> {
    await this.#store.remove(keyOf(id));
    await this.#afterSave(id);
  }

  /** A warm game leaves the cache while it is in use, so that no other request can meet changes that are not saved. */
  #open(id: string, text: string): StoredGame {
    const warm = this.#warmGames.get(id);
    this.#warmGames.delete(id);
    return warm?.text === text
      ? warm.stored
      : StoredGame.parse(keyOf(id), text, this.#chanceAndClock, this.#options.upSince);
  }

  async #afterSave(id: string, change?: PublicChange): Promise<void> {
    try {
      await this.#options.afterSave?.(id, change);
    } catch (error) {
      this.#options.onAfterSaveFault?.(error);
    }
  }

  /** One bot moves even when the time is spent, so that slow storage cannot stall a game. */
  async #catchUp(game: Game, botsStopAt: number): Promise<void> {
    const { now } = this.#chanceAndClock;
    game.execute({ type: "checkClock" });
    for (let mover = game.mover; mover?.bot; mover = game.mover) {
      requireLevel(mover.bot);
      const move = await this.#options.work.move(mover.bot, game.view(mover.id));
      game.execute({ ...move, type: "fire", player: mover.id });
      if (now() >= botsStopAt) return;
    }
  }
}

/** Runs the action, and returns the refusal of it if there is one. */
async function refusalOf(action: () => unknown): Promise<unknown> {
  try {
    await action();
    return undefined;
  } catch (error) {
    if (refusalFor(error as Error)) return error;
    throw error;
  }
}

/** Whether somebody joined or left a lobby, or the game started or ended. */
function hasTableChanged(before: GameView, after: GameView): boolean {
  return after.status !== before.status || after.players.length !== before.players.length;
}

function keyOf(id: string): string {
  return `${id}.json`;
}
