import { clipped } from "../../text/printable.ts";
import type { Case } from "../suite/suite.ts";
import type { Attempt, Delivery } from "./attempt.ts";
import { type Evidence, likelyMistake } from "./diagnosis.ts";
import { differenceBetween } from "./difference.ts";
import { holdsResult, linesOf } from "./lines.ts";

export interface Tried {
  readonly case: Case;
  /** Undefined where the case was not run. */
  readonly attempt: Attempt | undefined;
}

export interface Judged extends Tried {
  /** Why the case failed; null if it passed. */
  readonly reason: string | null;
}

/** How one solution did. */
export interface Verdict {
  /** The cases that count. */
  readonly cases: readonly Judged[];
  /** Those that are only reported. */
  readonly extras: readonly Judged[];
  readonly failures: readonly Judged[];
  /** The failure that is quickest to understand. */
  readonly smallest: Judged | undefined;
  readonly mistake: string | undefined;
  /** Whether it gave any answer at all, right or wrong. */
  readonly hasAnswered: boolean;
  /** The worst way in which an answer arrived. */
  readonly delivery: Delivery | undefined;
  readonly leftProcesses: boolean;
}

export interface Policy {
  /** Whether the extra cases count. */
  readonly strict?: boolean;
  readonly requireFile?: boolean;
}

/** It is judged from the other cases' runs, and has no scenario of its own. */
export const RESULT_FILE_CASE: Case = {
  name: "result-file",
  rule: "The exercise asks for results-TIMESTAMP.txt, with the time in place of TIMESTAMP",
  isExtra: false,
  text: "",
  expected: "",
};

const WORST_FIRST: readonly Delivery["kind"][] = ["misnamed", "printed", "file"];
const MAX_ERROR_LINE_LENGTH = 200;

export function verdictOn(tried: readonly Tried[], { strict, requireFile }: Policy = {}): Verdict {
  const evidence = tried.flatMap(evidenceIn);
  const hasAnswered = tried.some((one) => !one.case.isExtra && answerIn(one)?.length);
  // Giving no result for an invalid file counts as refusing it only if the program gives results for valid files.
  const givesResults = tried.some((one) => one.case.expected !== "" && answerIn(one)?.some(holdsResult));
  const mistake = hasAnswered ? likelyMistake(evidence) : undefined;
  const reasonFor = (one: Tried): string | null => {
    const failure = failureIn(one);
    if (failure === null) return givesResults ? null : "it answers no valid file either";
    const parts = [failure];
    const errorLine = one.attempt?.fault?.kind === "crash" && likeliestErrorLine(one.attempt);
    if (errorLine) parts.push(errorLine);
    const isSettledCase = !one.case.isExtra && one.case.scenario;
    if (isSettledCase && mistake) parts.push(`likely mistake: ${mistake}`);
    return parts.join("; ");
  };
  const judged = tried.map((one): Judged => ({ ...one, reason: reasonFor(one) }));
  const delivery = deliveryIn(tried);
  if (requireFile) judged.push(judgeDelivery(delivery));
  const counts = (one: Judged): boolean => strict || !one.case.isExtra;
  const failures = judged.filter((one) => counts(one) && one.reason !== null);
  const [smallest] = failures
    .filter(({ attempt }) => attempt)
    .sort(
      (a, b) => Number(a.case.isExtra) - Number(b.case.isExtra) || a.case.text.length - b.case.text.length,
    );
  return {
    cases: judged.filter(counts),
    extras: judged.filter((one) => !counts(one)),
    failures,
    smallest,
    mistake,
    hasAnswered,
    delivery,
    leftProcesses: tried.some(({ attempt }) => attempt?.leftProcesses),
  };
}

/** A run with a fault may have printed only an error message, so such runs count only if there are no others. */
function deliveryIn(tried: readonly Tried[]): Delivery | undefined {
  const attempts = tried.flatMap(({ case: { isExtra, expected }, attempt }) =>
    attempt?.delivery && !isExtra && expected !== "" ? attempt : [],
  );
  const cleanRuns = attempts.filter(({ fault }) => !fault);
  return (cleanRuns.length > 0 ? cleanRuns : attempts.filter(({ answer }) => holdsResult(answer)))
    .flatMap(({ delivery }) => delivery ?? [])
    .sort((a, b) => WORST_FIRST.indexOf(a.kind) - WORST_FIRST.indexOf(b.kind))[0];
}

function judgeDelivery(delivery: Delivery | undefined): Judged {
  const reason = delivery?.kind === "file" ? null : `it ${delivery?.words ?? "wrote no results file"}`;
  return { case: RESULT_FILE_CASE, attempt: undefined, reason };
}

/** What went wrong in one case, if anything, without a guess at why. */
export function failureIn({ case: { expected }, attempt }: Tried): string | null {
  if (!attempt) return "not run, since the first cases got no answer";
  const { answer, fault } = attempt;
  // To end with an error is the usual way to refuse a file.
  const endedByItself = !fault || fault.kind === "crash" || fault.kind === "unloadable";
  if (expected === "" && endedByItself)
    return holdsResult(answer) ? "it gave a result for an invalid file" : null;
  const difference =
    answer.trim() === ""
      ? "it gave no answer, in a file or on standard output"
      : differenceBetween(expected, answer);
  if (!fault) return difference;
  return `it ${fault.words}${difference ? "" : ", though its answer was right"}`;
}

function answerIn({ attempt }: Tried): string[] | undefined {
  return attempt && !attempt.fault ? linesOf(attempt.answer) : undefined;
}

/** Mistakes are modelled on the settled cases alone. */
function evidenceIn(one: Tried): Evidence[] {
  const { scenario, expected, isExtra } = one.case;
  return one.attempt && scenario && !isExtra
    ? [{ scenario, expected: linesOf(expected), answer: answerIn(one) }]
    : [];
}

/** The line of standard error that most likely names the cause. Languages print their stack before it, or after. */
function likeliestErrorLine({ errorTail }: Attempt): string | undefined {
  const lines = linesOf(errorTail);
  const line =
    lines.findLast((one) => /^\S.*(error|exception)|^(error|exception|panic)/i.test(one)) ?? lines.at(-1);
  return line && clipped(line.trim(), MAX_ERROR_LINE_LENGTH);
}
