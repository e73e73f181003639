import { printableJson } from "../text/printable.ts";
import { type Problem, ScenarioRefusal } from "./refusal.ts";
import type { Report } from "./report.ts";

/** A resolved input's report, as JSON output has it. */
export type ResolvedAnswer = { readonly file: string } & Report;

/** A refused input's first mistake, with the list of all. */
export interface RefusedAnswer {
  readonly file: string;
  readonly error: Problem & { readonly problems: readonly Problem[] };
}

/** What became of one input, as programs are told: its report, or its mistakes. */
export type Answer = ResolvedAnswer | RefusedAnswer;

export function answerTo(file: string, outcome: Report | ScenarioRefusal): Answer {
  if (!(outcome instanceof ScenarioRefusal)) return { file, ...outcome };
  const { code, message, line, column, problems } = outcome;
  return { file, error: { code, message, line, column, problems } };
}

/** The answer as one line of JSON, with its line end. */
export function answerLine(file: string, outcome: Report | ScenarioRefusal): string {
  return `${printableJson(answerTo(file, outcome))}\n`;
}

/** The line for an input that got no answer, for a reason outside its scenario. It has the same fields as a refusal. */
export function errorLine(file: string, code: string, message: string): string {
  const mistake = { code, message, line: 0, column: 0 };
  return `${printableJson({ file, error: { ...mistake, problems: [mistake] } })}\n`;
}
