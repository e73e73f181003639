import { existsSync } from "node:fs";
import { join, normalize, resolve } from "node:path";
import { describeEnding } from "../../system/child.ts";
import { isFolder } from "../../system/files.ts";
import { commandToRun } from "../../system/interpreters.ts";
import { inBytes } from "../../text/counts.ts";
import { clipped } from "../../text/printable.ts";
import { shellWord } from "../../text/shell-word.ts";
import { holdsResult, linesOf, MAX_OUTPUT_BYTES } from "./lines.ts";
import type { Run, RunOptions } from "./run.ts";

/** Somebody's program, and how to run it. */
export interface Solution extends RunOptions {
  readonly command: readonly string[];
  /** The folder that holds the whole copy of its submission. */
  readonly copy: string;
}

type Command = Omit<Solution, "copy">;

/** What went wrong with a solution, apart from a wrong answer: it could not be run, or it ran badly. */
export interface SolutionFault {
  readonly kind:
    | "unreadable"
    | "unbuilt"
    | "unstartable"
    | "unloadable"
    | "late"
    | "flood"
    | "crash"
    | "output";
  /** Fits after "it". */
  readonly words: string;
  /** What a failed build or start printed. */
  readonly log?: readonly string[];
}

const MAX_CAUSE_LENGTH = 200;

export const FLOOD: SolutionFault = {
  kind: "flood",
  words: `flooded its output with over ${inBytes(MAX_OUTPUT_BYTES)}`,
};

/** How shells and interpreters say that they were given a script that is not there. */
const NOT_FOUND =
  /no such file|not found|no module named|(cannot|can't|could not|unable to) (open|find|access)/i;

/**
 * How Python, Node, Java and shells say that they could not load a program. For a script, this counts as a failed
 * build.
 */
const LOAD_ERRORS = [
  /^(ModuleNotFoundError|ImportError|IndentationError|TabError): /,
  /^SyntaxError: /,
  /^\w*Error( \[\w+\])?: (Cannot find (module|package)|Unknown file extension)/,
  /Could not find or load main class|Main method not found|no main manifest attribute|UnsupportedClassVersionError/,
  /: (command not found|\S+: not found)$/,
];

/** Whether the program never ran, so that the fault is the same for every case. */
export function isBeforeStart(fault: SolutionFault | undefined): boolean {
  return ["unreadable", "unbuilt", "unstartable", "unloadable"].includes(fault?.kind ?? "");
}

/** Whether the program had to be stopped, because it hung or flooded its output. */
export function isEndless(fault: SolutionFault | undefined): boolean {
  return fault?.kind === "late" || fault?.kind === "flood";
}

export function faultIn(
  { ending, stoppedFor, errorTail, printed }: Run,
  solution: Command,
): SolutionFault | undefined {
  if (stoppedFor === "flood") return FLOOD;
  if (stoppedFor)
    return { kind: "late", words: `did not end within ${solution.timeoutMs / 1000} s (--timeout)` };
  if ("status" in ending && ending.status === 0) return undefined;
  if ("startError" in ending)
    return unstartable(`${describeEnding(ending)} (${solution.command[0]})`, adviceOnProgram(solution));
  const script = missingScript(solution, errorTail);
  if (script) return unstartable(`could not be started: ${script} was not found`, adviceOnPlace(script));
  const loadError = linesOf(errorTail).find(isLoadError);
  if (!loadError || holdsResult(printed.toString())) return { kind: "crash", words: describeEnding(ending) };
  const log = linesOf(errorTail).map((line) => clipped(line, MAX_CAUSE_LENGTH));
  return { kind: "unloadable", words: `could not be started: ${clipped(loadError, MAX_CAUSE_LENGTH)}`, log };
}

/** A program that parses JSON may raise a `SyntaxError` while it runs. */
function isLoadError(line: string): boolean {
  return LOAD_ERRORS.some((pattern) => pattern.test(line)) && !line.includes("JSON");
}

function unstartable(words: string, advice: string | undefined): SolutionFault {
  return { kind: "unstartable", words: advice ? `${words}; ${advice}` : words };
}

/** A word of the command that is no file in the folder, and that an error says was not found. */
function missingScript({ command, folder }: Command, errorTail: string): string | undefined {
  const blamed = linesOf(errorTail)
    .filter((line) => NOT_FOUND.test(line))
    .flatMap((line) => line.split(/[\s'":]+/))
    .map(normalize);
  const isMissing = (word: string): boolean => !existsSync(resolve(folder, word));
  return command
    .slice(1)
    .filter(isMissing)
    .flatMap((word) => word.split(/\s+/))
    .filter((word) => /^[\w./]/.test(word) && isMissing(word))
    .find((word) => blamed.some((name) => name === normalize(word) || name === resolve(folder, word)));
}

function adviceOnProgram({ command: [program = ""], folder }: Command): string | undefined {
  if (isFolder(program)) return "a folder goes after --in";
  if (existsSync(join(folder, program)))
    return commandToRun(program) === program ? undefined : `try ${commandToRun(program)}`;
  return /\s/.test(program)
    ? "give a command's words apart, without quotes round them all"
    : adviceOnPlace(program);
}

function adviceOnPlace(file: string): string | undefined {
  if (!existsSync(file) || file === resolve(file)) return undefined;
  return `the command runs in the solution's folder, so give the full path, ${shellWord(resolve(file))}`;
}
