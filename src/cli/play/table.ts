import { type GameClient, kindOfError, type WatchOptions } from "../../client/game-client.ts";
import { GameError, type GameErrorCode } from "../../game/game-error.ts";
import { newsBetween } from "../../game/narrator.ts";
import type { GameView } from "../../game/view.ts";
import type { ApiError } from "../../protocol/api-error.ts";
import { printable } from "../../text/printable.ts";
import { untilAnswered } from "../requests.ts";
import type { Terminal } from "../terminal.ts";

/** One game as this terminal follows it, here or on a server. It holds the latest view, and tells the news in each. */
export class Table {
  readonly terminal: Terminal;
  readonly client: GameClient;
  view: GameView;
  /** Nobody is watching, so the news goes untold. */
  isQuiet = false;
  readonly #receive: () => Promise<GameView>;

  private constructor(
    terminal: Terminal,
    client: GameClient,
    view: GameView,
    receive: () => Promise<GameView>,
  ) {
    this.terminal = terminal;
    this.client = client;
    this.view = view;
    this.#receive = receive;
  }

  /** Watches the game while `use` runs. Each view goes through `clean` before anyone sees it. */
  static async open<T>(
    terminal: Terminal,
    client: GameClient,
    use: (table: Table) => Promise<T>,
    clean = (view: GameView): GameView => view,
  ): Promise<T> {
    const ending = new AbortController();
    const watch = client.watch({
      signal: AbortSignal.any([ending.signal, terminal.signal]),
      onTrouble: tellConnectionState(terminal),
    });
    const views = watch[Symbol.asyncIterator]();
    async function receive(): Promise<GameView> {
      const { done, value } = await views.next();
      if (done) throw terminal.signal.reason;
      return clean(value);
    }
    try {
      return await use(new Table(terminal, client, await receive(), receive));
    } finally {
      ending.abort();
    }
  }

  /**
   * Moves on to the next view that `isAwaited`, and says whether it held news. `meanwhile` may prompt the player;
   * its signal aborts when that view has come.
   */
  async next(
    meanwhile?: (overtaken: AbortSignal) => Promise<unknown>,
    isAwaited: (view: GameView) => boolean = () => true,
  ): Promise<boolean> {
    const arrival = new AbortController();
    const awaited = this.#skipTo(isAwaited);
    // Without a reason, aborting would build an exception for every move.
    const abort = (): void => arrival.abort("overtaken");
    awaited.then(abort, abort);
    await meanwhile?.(arrival.signal);
    return this.#tell(await awaited);
  }

  /** Tells all further news in the background, until the watch ends or fails. */
  keepTelling(): void {
    this.#skipTo(() => false).catch(() => {});
  }

  async #skipTo(isAwaited: (view: GameView) => boolean): Promise<GameView> {
    for (;;) {
      const view = await this.#receive();
      if (isAwaited(view)) return view;
      this.#tell(view);
    }
  }

  #tell(view: GameView): boolean {
    const { terminal } = this;
    const paint = terminal.isLive ? terminal.screen.paint : undefined;
    const news = this.isQuiet ? [] : newsBetween(this.view, view, paint);
    this.view = view;
    terminal.say(...news);
    return news.length > 0;
  }
}

/**
 * Repeats a request, which must be safe to repeat, until it is answered. Undefined where the game has moved on.
 * A request that breaks the rules throws a `GameError`, so that the player can correct it.
 */
export async function send<T>(terminal: Terminal, request: () => Promise<T>): Promise<T | undefined> {
  let attempts = 0;
  try {
    return await untilAnswered(terminal, () => {
      attempts++;
      return request();
    });
  } catch (error) {
    const kind = kindOfError(error);
    if (!kind) throw error;
    const { code, message } = error as ApiError | GameError;
    if (kind === "illegal") throw new GameError(code as GameErrorCode, printable(message));
    // On a repeat, "too late" most likely means that the first try arrived after all.
    if (attempts === 1) terminal.say(printable(message));
    return undefined;
  }
}

export function tellConnectionState(terminal: Terminal): WatchOptions["onTrouble"] {
  return (fault) => terminal.say(fault ? "The connection is lost. Trying again…" : "Connected again.");
}
