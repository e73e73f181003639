import { setMaxListeners } from "node:events";
import { mkdir } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import { RESULT_FILE_CASE } from "../../kata/checker/verdict.ts";
import { mark } from "../../kata/mark.ts";
import { casesIn } from "../../kata/suite/own-cases.ts";
import { type Case, suiteFor } from "../../kata/suite/suite.ts";
import { attempt } from "../../system/errors.ts";
import { replaceFile } from "../../system/replace-file.ts";
import { counted, grouped } from "../../text/counts.ts";
import { printable } from "../../text/printable.ts";
import { shellWord } from "../../text/shell-word.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { ProgressBar } from "../progress.ts";
import { seedFrom } from "../seed.ts";
import { asCsv, asJson, asTable, hasPassed, type Result } from "./class-report.ts";
import { asJunit } from "./junit.ts";
import { describeOutcome } from "./solution-report.ts";
import { anchored, shortNames, submissionsAmong } from "./submissions.ts";

interface CheckOptions {
  readonly in?: readonly string[];
  readonly cases?: string;
  readonly build?: string;
  readonly requireFile?: boolean;
  readonly feedback?: string;
  readonly junit?: string;
  readonly timeout: number;
  readonly strict?: boolean;
  readonly seed?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function check(
  command: readonly string[],
  options: CheckOptions,
  io: ProcessIo,
): Promise<ExitStatus> {
  const submissions = submissionsAmong(options.in ?? ["."], [options.cases, options.feedback, options.junit]);
  const seed = seedFrom(options.seed);
  const suite = await suiteWith(options.cases, seed);
  const signal = io.interruption();
  const limit = pLimit(availableParallelism());
  setMaxListeners(0, signal);

  const progress = new ProgressBar(io.stderr, grouped);
  const doneIn = submissions.map(() => 0);
  const advance = (index: number, cases: number): void => {
    doneIn[index] = Math.min(suite.length, (doneIn[index] ?? 0) + cases);
    progress.update(
      doneIn.reduce((sum, done) => sum + done),
      submissions.length * suite.length,
    );
  };
  const markOne = async (submission: string, index: number): Promise<Result[]> => {
    try {
      const outcome = await mark(submission, {
        ...options,
        suite,
        command: anchored(command, submission),
        timeoutMs: 1000 * options.timeout,
        signal,
        onCase: () => advance(index, 1),
      });
      advance(index, suite.length);
      return [{ submission, outcome }];
    } catch (error) {
      if (signal.aborted) return [];
      throw error;
    }
  };
  const results = (await limit.map(submissions, markOne).finally(() => progress.clear())).flat();

  // If no submission can be started, the error is most likely in the marker's command, and not in the students' work.
  const isNoneStartable =
    !signal.aborted &&
    results.every(({ outcome }) => !outcome.isMarked && outcome.fault.kind === "unstartable");
  const [first] = results;
  const hasOwnCommand = command.length > 0 || Boolean(options.build);
  if (isNoneStartable && hasOwnCommand && first?.outcome.isMarked === false)
    throw new Error(`nothing was marked: in ${first.submission}, ${first.outcome.cause}`);

  if (first) io.stdout.write(reportOn(results, seed, submissions.length > 1, options));
  if (signal.aborted) {
    io.stderr.write(`Stopped after ${results.length} of ${counted(submissions.length, "submission")}.\n`);
    return EXIT.interrupted;
  }
  await saveReports(results, seed, options);
  if (isNoneStartable) return EXIT.usage;
  return results.every(hasPassed) ? EXIT.done : EXIT.refused;
}

async function suiteWith(ownCases: string | undefined, seed: string): Promise<Case[]> {
  const suite = suiteFor(seed);
  if (ownCases === undefined) return suite;
  const taken = [...suite, RESULT_FILE_CASE].map(({ name }) => name);
  return [...suite, ...(await casesIn(ownCases, taken))];
}

function reportOn(results: readonly Result[], seed: string, isClass: boolean, options: CheckOptions): string {
  if (options.json) return asText(results.map((result) => asJson(result, seed)));
  if (options.csv) return asCsv(results, seed);
  if (!isClass) return feedbackOn(results[0] as Result, seed);
  const details =
    options.feedback === undefined
      ? `To see a failure in full, check that submission alone with ${seedFlag(seed)}.`
      : `Each report is in ${printable(options.feedback)}. ${seedFlag(seed)} repeats these cases.`;
  return asText([...asTable(results), details]);
}

function feedbackOn({ outcome }: Result, seed: string): string {
  const repeat = outcome.isMarked ? [`${seedFlag(seed)} repeats these cases.`] : [];
  return asText([...describeOutcome(outcome), ...repeat]);
}

async function saveReports(
  results: readonly Result[],
  seed: string,
  { feedback, junit }: CheckOptions,
): Promise<void> {
  if (junit !== undefined) await save(junit, asJunit(results, seed));
  if (feedback === undefined) return;
  const names = shortNames(results.map(({ submission }) => submission));
  for (const [index, result] of results.entries())
    await save(join(feedback, `${names[index]}.txt`), feedbackOn(result, seed));
}

async function save(path: string, text: string): Promise<void> {
  await attempt(`write ${path}`, mkdir(dirname(path), { recursive: true }));
  await attempt(`write ${path}`, replaceFile(path, text));
}

function seedFlag(seed: string): string {
  return `--seed ${printable(shellWord(seed))}`;
}

function asText(lines: readonly string[]): string {
  return `${lines.join("\n")}\n`;
}
