import { linesOf } from "../../kata/checker/lines.ts";
import { failureIn, type Judged, RESULT_FILE_CASE } from "../../kata/checker/verdict.ts";
import type { Marked, NotMarked, Outcome } from "../../kata/mark.ts";
import { describeErrorTail } from "../../system/child.ts";
import { counted } from "../../text/counts.ts";
import { clipped, printable, visible } from "../../text/printable.ts";
import { drawTable } from "../../text/table.ts";
import { failedNames, passesIn } from "./class-report.ts";

const MAX_LINES = 30;
const MAX_LINE_LENGTH = 60;
const HOW_IT_IS_RUN = "The scenario's path is the command's last argument, and standard input is empty.";
/** What programs say when they look for the scenario in the wrong place. */
const SOUGHT_INPUT = /EOFError|NoSuchElement|FileNotFound|NoSuchFile|ENOENT|stdin|usage:/i;
/** Spacing, or a character beyond ASCII, is easy to miss in a table. */
const HARD_TO_SEE = /[^ -~]|^ | {2}/;

export function describeOutcome(outcome: Outcome): string[] {
  return outcome.isMarked ? describeMark(outcome) : describeNoMark(outcome);
}

function describeNoMark({ cause, fault: { log = [] } }: NotMarked): string[] {
  const quoted = log.map((line) => `    ${printable(line)}`);
  return [printable(`Not marked: ${cause}.`), ...(quoted.length > 0 ? ["", ...quoted] : [])];
}

function describeMark({ verdict, program, notes }: Marked): string[] {
  const { cases, extras, smallest, mistake, hasAnswered, delivery, leftProcesses } = verdict;
  const failedExtras = hasAnswered ? failedNames(extras.filter(({ attempt }) => attempt)) : [];
  return [
    ...(smallest ? [...describeFailure(smallest), ""] : []),
    mistake && `Likely mistake: ${mistake}.`,
    program && printable(`The program that was marked is ${program}.`),
    ...notes.map((note) => printable(`Note: ${note}.`)),
    (hasAnswered ? answersAllAlike(cases) : mayHaveMissedInput(smallest)) && HOW_IT_IS_RUN,
    delivery && delivery.kind !== "file" && printable(`It ${delivery.words}. ${RESULT_FILE_CASE.rule}.`),
    leftProcesses && "It left processes running. Those in its process group were stopped.",
    describeScore(cases),
    failedExtras.length > 0 &&
      printable(`These do not count, but would fail under --strict: ${failedExtras.join(", ")}.`),
  ].filter((line) => typeof line === "string");
}

function mayHaveMissedInput(failure: Judged | undefined): boolean {
  const { fault, errorTail = "" } = failure?.attempt ?? {};
  return !fault || (fault.kind === "crash" && SOUGHT_INPUT.test(errorTail));
}

function answersAllAlike(cases: readonly Judged[]): boolean {
  const answers = cases.flatMap(({ attempt }) => attempt?.answer ?? []);
  return answers.length > 1 && new Set(answers).size === 1;
}

function describeScore(cases: readonly Judged[]): string {
  const judged = cases.filter((one) => one.attempt || one.case === RESULT_FILE_CASE);
  const failed = failedNames(judged);
  const notRun = cases.length - judged.length;
  return [
    `${passesIn(cases)} of ${counted(cases.length, "case")} passed.`,
    failed.length > 0 && failed.length < cases.length && printable(`Failed: ${failed.join(", ")}.`),
    notRun > 0 && `The other ${notRun} were not run.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeFailure(failure: Judged): string[] {
  const {
    case: { name, rule, text, expected },
    attempt,
  } = failure;
  const cause = printable(`In the case ${name}, ${failureIn(failure)}.`);
  if (!attempt) return [cause];
  const { fault } = attempt;
  const [wanted, got] = [linesOf(expected), linesOf(attempt.answer, MAX_LINES)];
  const isPlainlyWrong =
    !fault && wanted.length > 0 && got.length > 0 && !got.some((line) => HARD_TO_SEE.test(line));
  return [
    printable(`The smallest failing case is ${name}. ${rule}.`),
    "",
    ...indented(linesOf(text, MAX_LINES + 1).map((line) => visible(clipped(line, MAX_LINE_LENGTH)))),
    "",
    ...indented(sideBySide(wanted, got)),
    ...(isPlainlyWrong ? [] : ["", cause]),
    ...describeErrorTail(attempt.errorTail),
  ];
}

/** Lines that differ are flagged. */
function sideBySide(wanted: readonly string[], got: readonly string[]): string[] {
  const count = Math.max(1, wanted.length, got.length);
  const cell = (lines: readonly string[], index: number): string =>
    visible(clipped(lines[index] ?? (index === 0 ? "(nothing)" : ""), MAX_LINE_LENGTH));
  const rows = Array.from({ length: Math.min(count, MAX_LINES) }, (_, index) => [
    cell(wanted, index),
    wanted[index] === got[index] ? "" : "≠",
    cell(got, index),
  ]);
  return drawTable([["Expected", "", "Got"], ...rows]);
}

function indented(lines: readonly string[]): string[] {
  const shown = lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), "…"] : lines;
  return shown.map((line) => `    ${line}`);
}
