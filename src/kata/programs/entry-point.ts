import { basename, dirname, sep } from "node:path";
import type { SolutionFault } from "../checker/solution-fault.ts";

/** One way to start a program. */
export interface Start {
  readonly command: readonly string[];
  /** The folder to run it in. */
  readonly folder: string;
}

/** A file of a submission that may be its program. */
export interface EntryPoint {
  /** Its path from the submission's top. */
  readonly file: string;
  /** Builds it, if it needs that, and gives the ways to start it in a copy of the submission, the likeliest first. */
  prepare(top: string, scratch: string, signal: AbortSignal): Promise<Start[] | SolutionFault>;
}

const LIKELY_NAMES = [/^run\.sh$/, /^(__)?main(__)?\./i, /^(solution|battleships?|index|app|cli)\b/i];
const SIDE_WORDS =
  /(^|[^a-z])(tests?|spec|old|backup|bak|draft|copy|archive|demo|examples?|setup|config)([^a-z]|$)/;

/** The order in which to try them, which also breaks ties: what is not named like a test or a draft, then by name and depth. */
export function likeliestFirst(entries: readonly EntryPoint[]): EntryPoint[] {
  const rankOf = ({ file }: EntryPoint): number => {
    const rank = LIKELY_NAMES.findIndex((name) => name.test(basename(file)));
    return rank < 0 ? LIKELY_NAMES.length : rank;
  };
  const depthOf = ({ file }: EntryPoint): number => file.split(sep).length;
  return entries.toSorted(
    (a, b) =>
      Number(looksLikeDraft(a.file)) - Number(looksLikeDraft(b.file)) ||
      rankOf(a) - rankOf(b) ||
      depthOf(a) - depthOf(b),
  );
}

/** Whether a path suggests a test, a draft or a library, and not the work that was meant to be marked. */
export function looksLikeDraft(file: string): boolean {
  const words = file.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return SIDE_WORDS.test(words) || words.endsWith(".jar");
}

/** The folders from the top down to a file's own. Its author may have run it from any of them. */
export function foldersDownTo(file: string): string[] {
  const parent = dirname(file);
  return parent === "." ? ["."] : [...foldersDownTo(parent), parent];
}
