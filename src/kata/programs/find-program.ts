// Names cannot tell which of a submission's files is its program. So each is tried on the exercise's examples.

import { mkdtemp } from "node:fs/promises";
import { join, relative } from "node:path";
import { printable } from "../../text/printable.ts";
import { type Attempt, attemptCase } from "../checker/attempt.ts";
import { holdsResult } from "../checker/lines.ts";
import { isBeforeStart, isEndless, type Solution, type SolutionFault } from "../checker/solution-fault.ts";
import { failureIn } from "../checker/verdict.ts";
import { copyInto } from "../submission/copy.ts";
import { ownFilesIn } from "../submission/files.ts";
import { SizeLimit } from "../submission/size-limit.ts";
import { needsBuild } from "../submission/sources.ts";
import { EXAMPLES } from "../suite/examples.ts";
import type { Case } from "../suite/suite.ts";
import { type EntryPoint, likeliestFirst, looksLikeDraft, type Start } from "./entry-point.ts";
import { javaProgramsIn } from "./java.ts";
import { scriptsIn } from "./scripts.ts";

interface Search {
  /** The folder that holds the copy and nothing else. */
  readonly home: string;
  /** The submission's top within it. */
  readonly top: string;
  /** Where further copies may be made. */
  readonly scratch: string;
  readonly timeoutMs: number;
}

export interface Found {
  readonly solution: Solution;
  readonly file: string;
  /** Why a likelier file was not marked in its place. */
  readonly note?: string | undefined;
}

/** How an entry point did. Without a solution, it could not be built or started. */
type Trial = { readonly file: string } & (
  | { readonly solution: Solution; readonly passes: number; readonly likelihood: number }
  | { readonly solution?: undefined; readonly fault: SolutionFault }
);

const NO_PROGRAM: SolutionFault = { kind: "unstartable", words: "has no program that check can start" };
/** Ranks programs that pass no example, to tell the real one from a helper module. A higher number is a surer sign. */
const LIKELIHOOD = { silent: 0, fails: 1, prints: 2, givesResults: 3 } as const;

export async function findProgram(search: Search, signal: AbortSignal): Promise<Found | SolutionFault> {
  const files = ownFilesIn(search.top);
  const entries = likeliestFirst([...scriptsIn(search.top, files), ...javaProgramsIn(search.top, files)]);
  const trials: Trial[] = [];
  for (const entry of entries) {
    const trial = await tryEntry(entry, search, entries.length > 1, signal);
    trials.push(trial);
    // No later one can pass more, and a tie goes to the earlier.
    if (trial.solution && trial.passes === EXAMPLES.length) break;
  }

  const [best] = trials
    .filter((trial) => trial.solution !== undefined)
    .sort((a, b) => b.passes - a.passes || b.likelihood - a.likelihood);
  const blocked = trials.filter((trial) => trial.solution === undefined);
  const serious = blocked.find(({ file }) => !looksLikeDraft(file));
  if (best?.likelihood !== LIKELIHOOD.givesResults) {
    // What ran gave no result, so the real program may be one that did not run. A zero would then be a guess.
    const cause = best ? serious : (serious ?? blocked[0]);
    if (cause) return { ...cause.fault, words: `has ${printable(cause.file)}, which ${cause.fault.words}` };
    if (!best || files.some(needsBuild)) return NO_PROGRAM;
  }
  return {
    solution: best.solution,
    file: best.file,
    note: noteOn(trials.slice(0, trials.indexOf(best)), best.file),
  };
}

/** The marker may want to look at a file that could not be run, or at one that lost to a draft. */
function noteOn(likelier: readonly Trial[], chosen: string): string | undefined {
  const rivals = likelier.filter(({ file }) => !looksLikeDraft(file));
  const notRun = rivals.find(({ solution }) => !solution);
  const beatenByDraft = looksLikeDraft(chosen) ? rivals[0] : undefined;
  const rival = notRun ?? beatenByDraft;
  if (!rival) return undefined;
  const fate = rival.solution
    ? `passed ${rival.passes} of the ${EXAMPLES.length} examples`
    : rival.fault.words;
  return `${printable(rival.file)} ${fate}`;
}

/**
 * Where there are several entry points, each runs in its own copy, since a script such as `clean.sh` may damage the
 * files.
 */
async function tryEntry(
  entry: EntryPoint,
  search: Search,
  hasRivals: boolean,
  signal: AbortSignal,
): Promise<Trial> {
  const { file } = entry;
  const home = hasRivals ? await mkdtemp(join(search.scratch, "try-")) : search.home;
  if (hasRivals) await copyInto(search.home, home, new SizeLimit(), signal);
  const starts = await entry.prepare(join(home, relative(search.home, search.top)), home, signal);
  if ("kind" in starts) return { file, fault: starts };

  const solutionOf = (start: Start): Solution => ({ ...start, copy: home, timeoutMs: search.timeoutMs });
  const [first, ...others] = EXAMPLES as [Case, ...Case[]];
  const { solution, attempt } = await bestStart(starts.map(solutionOf), first, signal);
  if (isBeforeStart(attempt.fault)) return { file, fault: attempt.fault as SolutionFault };

  const tried = [{ case: first, attempt }];
  const isWorthMore =
    hasRivals && likelihoodOf(attempt) !== LIKELIHOOD.silent && attempt.fault?.kind !== "late";
  for (const one of isWorthMore ? others : [])
    tried.push({ case: one, attempt: await attemptCase(solution, one, signal) });
  const passes = tried.filter((one) => failureIn(one) === null).length;
  const likelihood = Math.max(...tried.map((one) => likelihoodOf(one.attempt)));
  return { file, solution, passes, likelihood };
}

/** The first way to start a program in which it gives a result; or else the first in which it ran at all. */
async function bestStart(
  solutions: readonly Solution[],
  example: Case,
  signal: AbortSignal,
): Promise<{ solution: Solution; attempt: Attempt }> {
  const tries: { solution: Solution; attempt: Attempt }[] = [];
  for (const solution of solutions) {
    const attempt = await attemptCase(solution, example, signal);
    const { fault, answer, delivery } = attempt;
    if (!fault && holdsResult(answer)) return { solution, attempt };
    tries.push({ solution, attempt });
    // Another folder cannot help a program that hangs, or a module that does nothing.
    const didNothing = !fault && !delivery && !attempt.errorTail;
    if (isEndless(fault) || didNothing) break;
  }
  return (
    tries.find(({ attempt }) => !isBeforeStart(attempt.fault)) ?? (tries.at(0) as (typeof tries)[number])
  );
}

function likelihoodOf({ answer, delivery, fault }: Attempt): number {
  if (holdsResult(answer)) return LIKELIHOOD.givesResults;
  if (fault) return LIKELIHOOD.fails;
  return delivery ? LIKELIHOOD.prints : LIKELIHOOD.silent;
}
