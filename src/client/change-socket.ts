import { MESSAGES, type TurnPush } from "../protocol/push.ts";

/** All that is needed of a WebSocket, which a browser's and that of the package `ws` both offer. */
export interface Socket {
  onopen: (() => void) | null;
  onmessage: ((event: { data: unknown }) => void) | null;
  onclose: (() => void) | null;
  onerror: (() => void) | null;
  send(text: string): void;
  close(): void;
}

export type OpenSocket = (url: string) => Socket | Promise<Socket>;

/**
 * Called with true for each change, along with its turn if the server sent one. Called with false when the socket
 * connects or drops, since a change may have been missed around then.
 */
export type OnNews = (isOneChange: boolean, turn?: TurnPush) => void;

/** Well within the ten idle minutes after which the gateway hangs up. */
const KEEP_ALIVE_MS = 4 * 60_000;
const PATIENCE_MS = 10_000;
const RETRY_MS = { first: 250, longest: 60_000 };
/** After a socket has lasted this long, the pause before reconnecting starts again from the shortest. */
const SOUND_AFTER_MS = 30_000;

/** Node 20 has no WebSocket of its own. */
export async function openSocket(url: string): Promise<Socket> {
  const Socket = globalThis.WebSocket ?? (await import("ws")).WebSocket;
  return new Socket(url) as unknown as Socket;
}

function turnIn(data: unknown): TurnPush | undefined {
  try {
    const message = JSON.parse(String(data));
    return message.game ? message : undefined;
  } catch {
    return undefined;
  }
}

/** Hears from the server that a game has changed, and reconnects for as long as it takes. */
export class ChangeSocket {
  readonly #url: string;
  readonly #open: OpenSocket;
  readonly #onNews: OnNews;
  readonly #closing = new AbortController();
  #socket: Socket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retryMs = RETRY_MS.first;
  #hasAnswered = false;
  #liveSince = 0;
  #awaitsAnswer = false;

  constructor(url: string, open: OpenSocket, onNews: OnNews, signal?: AbortSignal) {
    this.#url = url;
    this.#open = open;
    this.#onNews = onNews;
    // Waking the watcher makes it send a request, which fails with the signal's reason.
    const stop = (): void => {
      this.close();
      onNews(false);
    };
    signal?.addEventListener("abort", stop, { signal: this.#closing.signal });
    void this.#connect();
  }

  /** Whether changes are known to arrive. Otherwise they must be asked for. */
  get isLive(): boolean {
    return this.#hasAnswered && !this.#awaitsAnswer;
  }

  /** Tests that the socket still works, and replaces it if it does not. */
  check(): void {
    if (this.isLive) this.#greet();
  }

  close(): void {
    this.#closing.abort();
    this.#hangUp();
  }

  async #connect(): Promise<void> {
    try {
      const socket = await this.#open(this.#url);
      this.#socket = socket;
      socket.onopen = () => this.#greet();
      socket.onmessage = ({ data }) => this.#hear(data);
      socket.onclose = socket.onerror = () => this.#retry();
      this.#after(PATIENCE_MS, () => this.#retry());
      if (this.#closing.signal.aborted) this.#hangUp();
    } catch {
      this.#retry();
    }
  }

  /** The server answers a greeting, which proves that the socket still carries messages both ways. */
  #greet(): void {
    this.#after(PATIENCE_MS, () => this.#retry());
    this.#awaitsAnswer = true;
    this.#socket?.send(MESSAGES.hello);
  }

  #hear(data: unknown): void {
    const turn = turnIn(data);
    // The gateway also sends its own error messages on the socket, and those do not prove that pushes arrive.
    if (!turn && data !== MESSAGES.changed && data !== MESSAGES.pong) return;
    const isFirst = !this.#hasAnswered;
    if (isFirst) this.#liveSince = Date.now();
    this.#hasAnswered = true;
    // Only what we send keeps the connection and its registration fresh, so news does not put off the next greeting.
    if (this.#awaitsAnswer) this.#after(KEEP_ALIVE_MS, () => this.#greet());
    this.#awaitsAnswer = false;
    if (isFirst) this.#onNews(false);
    else if (data !== MESSAGES.pong) this.#onNews(true, turn);
  }

  #retry(): void {
    const wasLive = this.#hasAnswered;
    this.#hangUp();
    if (this.#closing.signal.aborted) return;
    if (wasLive && Date.now() - this.#liveSince > SOUND_AFTER_MS) this.#retryMs = RETRY_MS.first;
    // The jitter keeps all the watchers of a restarted server from coming back at once.
    this.#after(this.#retryMs * (0.5 + Math.random() / 2), () => void this.#connect());
    this.#retryMs = Math.min(RETRY_MS.longest, 2 * this.#retryMs);
    if (wasLive) this.#onNews(false);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#hasAnswered = false;
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    // Closing a socket that is still connecting raises an error, which must have a listener.
    socket.onerror = () => {};
    socket.close();
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
