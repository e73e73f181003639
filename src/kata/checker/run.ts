import { Child, type Ending } from "../../system/child.ts";
import { MAX_OUTPUT_BYTES } from "./lines.ts";

export interface RunOptions {
  readonly folder: string;
  readonly timeoutMs: number;
  /** Whether standard error is kept with what is printed. Compilers use either. */
  readonly mergesErrors?: boolean;
}

export interface Run {
  readonly ending: Ending;
  readonly stoppedFor: "late" | "flood" | undefined;
  readonly printed: Buffer;
  readonly errorTail: string;
  readonly leftProcesses: boolean;
}

/** Runs a program with no input, until it ends or passes a limit. An abort stops it too. */
export async function run(
  command: string | readonly string[],
  { folder, timeoutMs, mergesErrors }: RunOptions,
  signal: AbortSignal,
): Promise<Run> {
  signal.throwIfAborted();
  const child = new Child(command, { cwd: folder });
  // A program that reads its input finds the end at once, and need not be waited for.
  child.stdin.end();

  let stoppedFor: Run["stoppedFor"];
  const stop = (cause?: Run["stoppedFor"]): void => {
    stoppedFor ??= cause;
    void child.stop();
  };
  const chunks: Buffer[] = [];
  let bytes = 0;
  const keep = (chunk: Buffer): void => {
    bytes += chunk.length;
    if (bytes > MAX_OUTPUT_BYTES) stop("flood");
    else chunks.push(chunk);
  };
  child.stdout.on("data", keep);
  if (mergesErrors) child.stderr.on("data", (text: string) => keep(Buffer.from(text)));
  const timer = setTimeout(stop, timeoutMs, "late");
  const onAbort = (): void => stop();
  signal.addEventListener("abort", onAbort);

  const ending = await child.ended;
  clearTimeout(timer);
  signal.removeEventListener("abort", onAbort);
  const { errorTail, leftProcesses } = child;
  return { ending, stoppedFor, printed: Buffer.concat(chunks), errorTail, leftProcesses };
}
