import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import { attempt } from "../../src/system/errors.ts";
import type { Page } from "../bundle-page.ts";
import { LOOPBACK } from "../stack/loopback.ts";

/** Edited code may be stuck in a loop, so it gets only this long to start and to stop. */
const START_MS = 15_000;
const STOP_MS = 1000;

const NOT_RUNNING =
  "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nConnection: close\r\nRefresh: 1\r\n\r\n" +
  "The server is not running yet. See the terminal of npm run dev.\n";

/**
 * One address for a server whose process is replaced after each edit. It passes connections on as bytes, so sockets
 * work too. One that arrives during a restart waits for the new process.
 */
export class RestartingServer {
  readonly #data: string;
  readonly #front = createServer({ allowHalfOpen: true }, (socket) => void this.#passOn(socket));
  readonly #sockets = new Set<Socket>();
  #child: ChildProcess | undefined;
  #childPort: Promise<number | undefined> = Promise.resolve(undefined);

  constructor(data: string) {
    this.#data = data;
  }

  /** Gives the server's URL. */
  async listen(port: number): Promise<string> {
    await attempt(`listen on ${LOOPBACK}:${port}`, once(this.#front.listen(port, LOOPBACK), "listening"));
    return `http://${LOOPBACK}:${(this.#front.address() as AddressInfo).port}`;
  }

  async restart(script: string, page: Page): Promise<void> {
    this.#childPort = this.#stopChild().then(() => this.#startChild(script, page));
    if (!(await this.#childPort)) throw new Error("The server did not start.");
  }

  async close(): Promise<void> {
    this.#front.close();
    for (const socket of this.#sockets) socket.destroy();
    await this.#stopChild();
  }

  async #passOn(socket: Socket): Promise<void> {
    this.#sockets.add(socket);
    socket.on("close", () => this.#sockets.delete(socket)).on("error", () => socket.destroy());
    const port = await this.#childPort;
    if (!port || !isRunning(this.#child)) return void socket.resume().end(NOT_RUNNING);
    // Either end may hang up at any time, and the other is then closed for it.
    await pipeline(socket, connect({ port, host: LOOPBACK, noDelay: true }), socket.setNoDelay()).catch(
      () => {},
    );
  }

  /** Gives its port, or undefined if it ends first. */
  #startChild(script: string, page: Page): Promise<number | undefined> {
    const child = fork(script, ["--port", "0", "--data", this.#data], {
      execArgv: ["--enable-source-maps"],
      stdio: ["pipe", "inherit", "inherit", "ipc"],
    });
    this.#child = child;
    // A process that fails as it loads never reads its page.
    child.stdin?.on("error", () => {}).end(JSON.stringify(page));
    const timer = setTimeout(() => child.kill("SIGKILL"), START_MS);
    return new Promise<number | undefined>((resolve) => {
      child.once("message", (port) => resolve(Number(port))).once("exit", () => resolve(undefined));
    }).finally(() => clearTimeout(timer));
  }

  async #stopChild(): Promise<void> {
    const child = this.#child;
    if (!child || !isRunning(child)) return;
    const timer = setTimeout(() => child.kill("SIGKILL"), STOP_MS);
    if (child.connected) child.disconnect();
    await once(child, "exit");
    clearTimeout(timer);
  }
}

function isRunning(child: ChildProcess | undefined): boolean {
  return child?.exitCode === null && child.signalCode === null;
}
