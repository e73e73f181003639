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

/** When saves collide, one of them succeeds. This many attempts let all of a game's players join and place at once. */
const SAVE_ATTEMPTS = 24;
const BOT_BUDGET_MS = 500;
/** `maxSize` counts characters of stored text. The longest game has several million. */
const CACHE_LIMITS = { max: 1000, maxSize: 16_000_000 };

interface SaveHooks {
  /** Called once after each write of a game, and awaited, since Lambda freezes whatever outlives a reply. */
  afterSave?(id: string, change?: PublicChange): void | Promise<void>;
  /** Called with what `afterSave` threw. The game is saved by then, so the request still succeeds. */
  onAfterSaveFault?(error: unknown): void;
}

export interface KeeperOptions extends SaveHooks {
  /** Computes the bots' moves, possibly on another thread. */
  readonly work: HeavyWork;
  /** When the server started, for a server that can be stopped. Time before that counts against no player's clock. */
  readonly upSince?: number;
  /** Called, and awaited, after the write that ends a game. It must not fail. */
  afterEnd?(view: GameView): Promise<void>;
}

/**
 * What one request does to a game. Neither function may keep a reference to the game, since the next request changes
 * that same object.
 */
export interface Update<Answer> {
  /**
   * Changes the game, and runs again if another request saves first. It may add a receipt only along with an event or a
   * seat, since a receipt alone does not cause a save.
   */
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
  readonly #cache = new LRUCache<string, { text: string; stored: StoredGame }>(CACHE_LIMITS);

  constructor(store: ObjectStore, chanceAndClock: Required<ChanceAndClock>, options: KeeperOptions) {
    this.#store = store;
    this.#chanceAndClock = chanceAndClock;
    this.#options = options;
  }

  /** Stores a new game. Returns false, and changes nothing, if an earlier try of the request has stored it already. */
  async add(stored: StoredGame): Promise<boolean> {
    const isNew = await this.#store.write(keyOf(stored.game.id), stored.print(), { replaces: null });
    await this.#afterSave(stored.game.id);
    return isNew;
  }

  /**
   * Loads the game, applies the change, saves, and only then answers. If another request saves first, it starts again.
   * The receipt is saved with the change, so a retry can see that a write which seemed to fail did succeed.
   */
  async update<Answer>(
    id: string,
    { change, answer, receipt = { id: unguessable() } }: Update<Answer>,
  ): Promise<Answer> {
    const botsStopAt = this.#chanceAndClock.now() + BOT_BUDGET_MS;
    let mayHaveSavedEarlier = false;
    const attempt = async (): Promise<Answer> => {
      const object = isUnguessable(id) ? await this.#store.read(keyOf(id)) : undefined;
      if (!object) throw apiError("unknown_game", "There is no such game. Check the id; idle games expire.");
      const stored = this.#open(id, object.text);
      const isChanged = stored.watchForChange();
      const before = stored.viewFor();

      const isAlreadyDone = stored.receipts.has(receipt);
      await this.#catchUp(stored.game, botsStopAt);
      // What the clock and the bots did is saved even if the change is refused.
      const changeToMake = isAlreadyDone ? undefined : change;
      const refusal = changeToMake && (await refusalOf(() => changeToMake(stored)));
      if (changeToMake && !refusal && isChanged()) {
        stored.receipts.add(receipt);
        await this.#catchUp(stored.game, botsStopAt);
      }

      if (before.status !== "over" && hasEnded(stored.game)) stored.endedAt = this.#chanceAndClock.now();

      const text = isChanged() ? stored.print() : object.text;
      if (isChanged() && !(await this.#store.write(keyOf(id), text, { replaces: object.version }))) {
        if (changeToMake) mayHaveSavedEarlier = true;
        throw new LostRace();
      }
      // An earlier attempt's write may have succeeded although it seemed to fail. Its change must be announced too.
      const hasSaved = isChanged() || (isAlreadyDone && mayHaveSavedEarlier);
      this.#cache.set(id, { text, stored }, { size: text.length });
      try {
        if (refusal) throw refusal;
        return answer(stored);
      } finally {
        if (hasSaved) await this.#announce(id, stored, before, mayHaveSavedEarlier);
      }
    };
    return saveOrSayBusy("game", SAVE_ATTEMPTS, attempt);
  }

  /**
   * Reads a game without running its clock or its bots. `read` gets undefined if there is no such game, and must not
   * keep a reference to it.
   */
  async peek<Answer>(id: string, read: (game: Game | undefined) => Answer): Promise<Answer> {
    const object = await this.#store.read(keyOf(id));
    if (!object) return read(undefined);
    const stored = this.#open(id, object.text);
    this.#cache.set(id, { text: object.text, stored }, { size: object.text.length });
    return read(stored.game);
  }

  async remove(id: string): Promise<void> {
    await this.#store.remove(keyOf(id));
    await this.#afterSave(id);
  }

  /**
   * Takes the game out of the cache while it is in use, so that no other request can see changes that are not saved.
   */
  #open(id: string, text: string): StoredGame {
    const cached = this.#cache.get(id);
    this.#cache.delete(id);
    return cached?.text === text
      ? cached.stored
      : StoredGame.parse(keyOf(id), text, this.#chanceAndClock, this.#options.upSince);
  }

  /**
   * Runs the hooks for a saved change. It reads the game before its first `await`, because the game is back in the
   * cache by now and another request may change it. If an earlier attempt saved the change, `before` already shows it.
   */
  async #announce(
    id: string,
    stored: StoredGame,
    before: GameView,
    mayHaveSavedEarlier: boolean,
  ): Promise<void> {
    const { game, rematchOf } = stored;
    const after = stored.viewFor();
    // The previous game's view says who has joined its rematch and whether that has started, so it may change too.
    const affectsPreviousGame = mayHaveSavedEarlier || havePlayersOrStatusChanged(before, after);
    await Promise.all([
      this.#afterSave(id, { before, after }),
      rematchOf && affectsPreviousGame && this.#afterSave(rematchOf),
      hasEnded(game) && this.#options.afterEnd?.(stored.viewFor()),
    ]);
  }

  async #afterSave(id: string, change?: PublicChange): Promise<void> {
    try {
      await this.#options.afterSave?.(id, change);
    } catch (error) {
      this.#options.onAfterSaveFault?.(error);
    }
  }

  /**
   * Ends a turn that is overdue, and lets the bots move until `botsStopAt`. One bot moves even if that time has passed,
   * so that slow storage cannot stall a game.
   */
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

/** Runs the action. A refusal is returned, and a fault is thrown. */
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
function havePlayersOrStatusChanged(before: GameView, after: GameView): boolean {
  return after.status !== before.status || after.players.length !== before.players.length;
}

function hasEnded(game: Game): boolean {
  return game.events.at(-1)?.type === "won";
}

function keyOf(id: string): string {
  return `${id}.json`;
}
