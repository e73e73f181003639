import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join, sep } from "node:path";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { clipped, printable } from "../text/printable.ts";
import { reasonFor } from "./errors.ts";
import { hasCode } from "./files.ts";
import { behindGate, type Guard, gateError, startGuard } from "./guard.ts";

const HAS_GROUPS = process.platform !== "win32";
/** A descendant that has left the session may hold the pipes open for ever. */
const LAST_OUTPUT_MS = 500;
/** These hold credentials and access codes, or lead to them. */
const PRIVATE_VARIABLE = /^(AWS|BATTLESHIP)_/i;
const ERROR_TAIL = { length: 2000, lines: 8, lineLength: 200 };

interface ChildOptions {
  readonly cwd?: string;
  /** Opens file descriptor 3 for the child to write to, as `channel`. */
  readonly hasChannel?: boolean;
}

/** How a child ended: by itself, by a signal, or by never starting. */
export type Ending =
  { readonly status: number } | { readonly signal: string } | { readonly startError: NodeJS.ErrnoException };

/**
 * Somebody else's program. It leads a session of its own, and the whole session ends when the program does, when
 * it is stopped, and when this process dies in any way, SIGKILL included. Nothing outside it is ever signalled.
 * Only Linux lists a session's members, so elsewhere it is the program's process group that ends.
 */
export class Child {
  /** Settles once the session is gone and its output has been read. It never rejects. */
  readonly ended: Promise<Ending>;
  readonly #process: ChildProcess;
  readonly #guard: Guard | undefined;
  #errorTail = "";
  #hasExited = false;
  #wasStopped = false;
  #leftProcesses = false;

  /** A single text is a command for the shell; a list is a program and its arguments. */
  constructor(command: string | readonly string[], { cwd, hasChannel }: ChildOptions = {}) {
    const [program = "", ...args] = HAS_GROUPS ? behindGate(command) : [command].flat();
    this.#process = spawn(program, args, {
      cwd,
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => !PRIVATE_VARIABLE.test(name))),
      shell: !HAS_GROUPS && typeof command === "string",
      detached: HAS_GROUPS,
      stdio: Array(hasChannel ? 4 : 3).fill("pipe"),
    });
    this.#guard = HAS_GROUPS ? startGuard(this.#process) : undefined;
    // A program may end before it has read its input.
    this.stdin.on("error", () => {});
    this.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#errorTail = (this.#errorTail + text).slice(-ERROR_TAIL.length);
    });
    this.ended = this.#untilEnded();
  }

  get stdin(): Writable {
    return this.#process.stdin as Writable;
  }

  get stdout(): Readable {
    return this.#process.stdout as Readable;
  }

  get stderr(): Readable {
    return this.#process.stderr as Readable;
  }

  get channel(): Readable {
    return this.#process.stdio[3] as Readable;
  }

  /** The end of what it has written to standard error. */
  get errorTail(): string {
    return this.#errorTail;
  }

  /** Whether it ended by itself while others of its session still ran, or one outside it kept its output open. */
  get leftProcesses(): boolean {
    return this.#leftProcesses;
  }

  stop(): Promise<Ending> {
    this.#wasStopped = true;
    // Once the program has ended, its id may be reused by another process. By then its group has been ended anyway.
    if (!this.#hasExited) this.#killGroup();
    return this.ended;
  }

  async #untilEnded(): Promise<Ending> {
    const child = this.#process;
    const closing = new Promise((resolve) => child.once("close", resolve));
    const ending = await new Promise<Ending>((resolve) => {
      child.on("error", (startError) => resolve({ startError }));
      child.on("exit", (status, signal) =>
        resolve(status === null ? { signal: String(signal) } : { status }),
      );
    });
    this.#hasExited = true;
    const wasStopped = this.#wasStopped;
    const leftInGroup = this.#killGroup();
    const leftInSession = (await this.#guard?.sweep()) ?? false;
    this.#leftProcesses = (leftInGroup || leftInSession) && !wasStopped;

    const patience = new AbortController();
    const giveUp = (): void => {
      this.#leftProcesses = true;
    };
    await Promise.race([closing, sleep(LAST_OUTPUT_MS, undefined, patience).then(giveUp, () => {})]);
    patience.abort();
    for (const stream of child.stdio) stream?.destroy();

    const startError = "status" in ending && gateError(ending.status, this.#errorTail);
    if (!startError) return ending;
    // The program never ran, so this output came from the shell, and not from the program.
    this.#errorTail = "";
    return { startError };
  }

  /** Returns whether the group still had a process to kill. */
  #killGroup(): boolean {
    const { pid } = this.#process;
    if (pid === undefined) return false;
    try {
      return HAS_GROUPS ? process.kill(-pid, "SIGKILL") : this.#process.kill("SIGKILL");
    } catch (error) {
      // The group is empty already, or holds only zombies.
      if (!hasCode(error, "ESRCH", "EPERM")) throw error;
      return false;
    }
  }
}

/** Whether a child could be started by this name, or this full path. */
export function isInstalled(program: string): boolean {
  if (program.includes(sep)) return isAbsolute(program) && existsSync(program);
  return (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** Fits after "it": `ended with status 1`. */
export function describeEnding(ending: Ending): string {
  if ("startError" in ending) return `could not be started: ${reasonFor(ending.startError)}`;
  return "signal" in ending ? `was ended by ${ending.signal}` : `ended with status ${ending.status}`;
}

/** Lines that are safe to print; none if the child wrote nothing. */
export function describeErrorTail(tail: string): string[] {
  const lines = tail
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "")
    .slice(-ERROR_TAIL.lines)
    .map((line) => `  ${printable(clipped(line.replaceAll("\t", "  "), ERROR_TAIL.lineLength))}`);
  return lines.length > 0 ? ["The end of its standard error:", ...lines] : [];
}
