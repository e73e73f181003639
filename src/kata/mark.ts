// Marks one submission: copies it, builds it, finds its program, and runs the cases. Only a program that ran gets a number.

import { realpath } from "node:fs/promises";
import { basename, isAbsolute, join, relative } from "node:path";
import { reasonFor } from "../system/errors.ts";
import { isFolder, isInside } from "../system/files.ts";
import { type Attempt, attemptCase } from "./checker/attempt.ts";
import { build } from "./checker/build.ts";
import { inScratchFolder } from "./checker/scratch.ts";
import { isBeforeStart, isEndless, type Solution, type SolutionFault } from "./checker/solution-fault.ts";
import { type Policy, type Tried, type Verdict, verdictOn } from "./checker/verdict.ts";
import { type Found, findProgram } from "./programs/find-program.ts";
import { copySubmission } from "./submission/copy.ts";
import { ownFilesIn, unwrapped } from "./submission/files.ts";
import { describeFiles, needsBuild, saveSourcesAsPlainText } from "./submission/sources.ts";
import type { Case } from "./suite/suite.ts";

interface Marking extends Policy {
  readonly suite: readonly Case[];
  /** Empty where the program is to be found. */
  readonly command: readonly string[];
  /** For the shell. */
  readonly build?: string | undefined;
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
  onCase(): void;
}

export interface Marked {
  readonly isMarked: true;
  readonly verdict: Verdict;
  /** The file that was started, where the marker gave no command. */
  readonly program: string | undefined;
  /** What else the marker should know of the submission. */
  readonly notes: readonly string[];
}

export interface NotMarked {
  readonly isMarked: false;
  /** Why, with what was found in it. */
  readonly cause: string;
  readonly fault: SolutionFault;
}

export type Outcome = Marked | NotMarked;

/** A program that hangs or floods its output in this many cases in a row, from the first, is not run again. */
const MAX_ENDLESS_RUNS = 3;

/** `given` is a folder, a ZIP or a source file. An abort stops the program, removes the copy and then rejects. */
export async function mark(given: string, marking: Marking): Promise<Outcome> {
  try {
    return await inScratchFolder((scratch) => markCopy(given, scratch, marking));
  } catch (error) {
    marking.signal.throwIfAborted();
    // One submission that cannot be read must not stop the others from being marked.
    const fault: SolutionFault = { kind: "unreadable", words: `could not be checked: ${reasonFor(error)}` };
    return { isMarked: false, cause: `it ${fault.words}`, fault };
  }
}

async function markCopy(given: string, scratch: string, marking: Marking): Promise<Outcome> {
  const { command, timeoutMs, signal } = marking;
  const original = await realpath(given);
  const home = join(scratch, "copy");
  // A folder keeps its name, since it may be a Python package. A colon would cut a class path in two.
  const copy = join(home, isFolder(original) ? basename(original).replace(/^\.|:/g, "_") : "submission");
  const zipError = await copySubmission(given, copy, signal);
  const files = ownFilesIn(copy);
  saveSourcesAsPlainText(copy, files);
  const top = unwrapped(
    copy,
    [...command, marking.build ?? ""].flatMap((word) => word.split(/[\s'"]+/)),
  );

  const notMarked = (fault: SolutionFault): NotMarked => {
    if (zipError) return { isMarked: false, cause: zipError, fault: { kind: "unreadable", words: zipError } };
    const advice = command.length === 0 ? adviceOn(files) : "";
    return { isMarked: false, cause: `it ${fault.words}; found ${describeFiles(files)}${advice}`, fault };
  };

  const unbuilt = marking.build && (await build(marking.build, top, signal));
  if (unbuilt) return notMarked(unbuilt);
  const inCopy = (word: string): string =>
    isAbsolute(word) && isInside(word, original) && isFolder(original)
      ? join(copy, relative(original, word))
      : word;
  const found: (Pick<Found, "solution"> & Partial<Found>) | SolutionFault =
    command.length > 0
      ? { solution: { command: command.map(inCopy), folder: top, copy: home, timeoutMs } }
      : await findProgram({ home, top, scratch, timeoutMs }, signal);
  if ("kind" in found) return notMarked(found);

  const tried = await runCases(found.solution, marking);
  const firstFault = tried[0]?.attempt?.fault;
  if (firstFault && isBeforeStart(firstFault)) return notMarked(firstFault);
  const verdict = verdictOn(tried, marking);
  // The ZIP that could not be unpacked may have held the real work, so only full marks can stand.
  if (zipError && verdict.failures.length > 0) return notMarked({ kind: "unreadable", words: zipError });
  const notes = [found.note, zipError].filter((note) => note !== undefined);
  return { isMarked: true, verdict, program: found.file, notes };
}

function adviceOn(files: readonly string[]): string {
  if (files.some(needsBuild)) return "; give --build and a command";
  return files.some((file) => /\.(tar|t?gz|7z|rar)$/i.test(file))
    ? "; unpack it first, since only ZIPs are unpacked"
    : "";
}

/** One case after another, since they share the copy. */
async function runCases(solution: Solution, { suite, signal, onCase }: Marking): Promise<Tried[]> {
  const attempts: Attempt[] = [];
  for (const one of suite) {
    if (isHopeless(attempts)) break;
    attempts.push(await attemptCase(solution, one, signal));
    onCase();
  }
  return suite.map((one, index) => ({ case: one, attempt: attempts[index] }));
}

function isHopeless(attempts: readonly Attempt[]): boolean {
  if (isBeforeStart(attempts[0]?.fault)) return true;
  return attempts.length === MAX_ENDLESS_RUNS && attempts.every(({ fault }) => isEndless(fault));
}
