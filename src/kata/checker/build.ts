import { describeEnding } from "../../system/child.ts";
import { decodeText } from "../../text/decoding.ts";
import { clipped } from "../../text/printable.ts";
import { linesOf } from "./lines.ts";
import { run } from "./run.ts";
import { faultIn, type SolutionFault } from "./solution-fault.ts";

const BUILD_MINUTES = 10;
/** The log keeps both ends: a compiler's first error is the one to read, while a build tool prints its error last. */
const LOG = { first: 20, last: 10, lineLength: 200 };

/** Runs a build, and tells what went wrong, if anything. A single text is a command for the shell. */
export async function build(
  command: string | readonly string[],
  folder: string,
  signal: AbortSignal,
): Promise<SolutionFault | undefined> {
  const options = { folder, timeoutMs: BUILD_MINUTES * 60_000, mergesErrors: true };
  const ran = await run(command, options, signal);
  signal.throwIfAborted();
  const words = typeof command === "string" ? ["sh", "-c", command] : command;
  const fault = faultIn(ran, { ...options, command: words });
  if (!fault) return undefined;
  if (fault.kind === "unstartable") return { ...fault, words: `has a build that ${fault.words}` };

  const log = logOf(decodeText(ran.printed));
  const cause = log.find((line) => /error/i.test(line)) ?? log.at(-1) ?? describeEnding(ran.ending);
  const limit = fault.kind === "late" ? `it took over ${BUILD_MINUTES} minutes` : `it ${fault.words}`;
  return { kind: "unbuilt", words: `failed to build: ${ran.stoppedFor ? limit : cause.trim()}`, log };
}

function logOf(printed: string): string[] {
  const lines = linesOf(printed);
  const isWhole = lines.length <= LOG.first + LOG.last;
  const shown = isWhole ? lines : [...lines.slice(0, LOG.first), "…", ...lines.slice(-LOG.last)];
  return shown.map((line) => clipped(line.replaceAll("\t", " "), LOG.lineLength));
}
