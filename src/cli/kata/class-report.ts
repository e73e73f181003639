import type { Judged } from "../../kata/checker/verdict.ts";
import type { Marked, Outcome } from "../../kata/mark.ts";
import { counted } from "../../text/counts.ts";
import { csvFile } from "../../text/csv.ts";
import { clipped, printable, printableJson } from "../../text/printable.ts";
import { drawTable } from "../../text/table.ts";

export interface Result {
  /** Its path, as the marker gave it. */
  readonly submission: string;
  readonly outcome: Outcome;
}

const MAX_REMARK_LENGTH = 160;
/** Every line of JSON has the same fields, and those of a submission that was not marked hold no number. */
const NO_MARK = {
  passed: null,
  failed: null,
  cases: [],
  extras: [],
  delivery: null,
  mistake: null,
  leftProcesses: false,
};

export function hasPassed({ outcome }: Result): boolean {
  return outcome.isMarked && outcome.verdict.failures.length === 0;
}

export function asJson({ submission: folder, outcome }: Result, seed: string): string {
  if (!outcome.isMarked)
    return printableJson({ folder, marked: false, cause: outcome.cause, ...NO_MARK, seed });
  const { cases, extras, failures, mistake = null, delivery, leftProcesses } = outcome.verdict;
  const entryOf = ({ case: { name }, reason }: Judged): object => ({ name, passed: reason === null, reason });
  return printableJson({
    folder,
    marked: true,
    program: outcome.program ?? null,
    passed: passesIn(cases),
    failed: failures.length,
    cases: cases.map(entryOf),
    extras: extras.map(entryOf),
    delivery: delivery?.kind ?? null,
    mistake,
    leftProcesses,
    notes: outcome.notes,
    seed,
  });
}

export function asCsv(results: readonly Result[], seed: string): string {
  const head = ["folder", "passed", "failed", "failed cases", "failed extras", "remark", "seed", "delivery"];
  const rows = results.map(({ submission, outcome }) => {
    if (!outcome.isMarked) return [submission, "", "", "", "", `not marked: ${outcome.cause}`, seed, ""];
    const { cases, failures, extras, delivery } = outcome.verdict;
    const names = [failedNames(cases).join(" "), failedNames(extras).join(" ")];
    return [
      submission,
      passesIn(cases),
      failures.length,
      ...names,
      remarkOn(outcome),
      seed,
      delivery?.kind ?? "",
    ];
  });
  return csvFile([head, ...rows]);
}

/** Those that were not marked stand apart, so that nobody reads them as a zero. */
export function asTable(results: readonly Result[]): string[] {
  const marked: string[][] = [];
  const notMarked: string[][] = [];
  for (const { submission, outcome } of results) {
    if (outcome.isMarked) {
      const { cases, delivery } = outcome.verdict;
      const score = `${passesIn(cases)}/${cases.length}`;
      marked.push(
        [submission, score, delivery?.kind ?? "-", clipped(remarkOn(outcome), MAX_REMARK_LENGTH)].map(
          printable,
        ),
      );
    } else notMarked.push([submission, outcome.cause].map(printable));
  }
  const tableOf = (head: string[], rows: string[][], numbers: number[] = []): string[] =>
    rows.length > 0 ? [...drawTable([head, ...rows], numbers), ""] : [];
  const passing = `${results.filter(hasPassed).length} of ${counted(marked.length, "solution")} passed.`;
  return [
    ...tableOf(["Submission", "Passed", "Delivery", "Remark"], marked, [1]),
    ...tableOf(["Not marked", "Cause"], notMarked),
    notMarked.length > 0
      ? `${passing} ${counted(notMarked.length, "other was", "others were")} not marked.`
      : passing,
  ];
}

export function passesIn(cases: readonly Judged[]): number {
  return cases.length - failedNames(cases).length;
}

export function failedNames(cases: readonly Judged[]): string[] {
  return cases.filter(({ reason }) => reason !== null).map((one) => one.case.name);
}

function remarkOn({ verdict, program, notes }: Marked): string {
  const { mistake, smallest, hasAnswered, delivery, leftProcesses } = verdict;
  // If the solution answers no case at all, naming one case would mislead.
  const place = hasAnswered ? `${smallest?.case.name}: ` : "";
  const failure = mistake ? `likely: ${mistake}` : smallest && place + smallest.reason;
  const misnaming = delivery?.kind === "misnamed" && `it ${delivery.words}`;
  const choice = program && `started ${program}`;
  return [choice, failure, misnaming, ...notes, leftProcesses && "it left processes running"]
    .filter(Boolean)
    .join("; ");
}
