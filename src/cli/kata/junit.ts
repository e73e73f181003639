import { create } from "xmlbuilder";
import { printable } from "../../text/printable.ts";
import type { Result } from "./class-report.ts";

interface Counts {
  readonly tests: number;
  readonly failures: number;
  readonly errors: number;
}

/**
 * A suite for each submission, and a test for each case that counts. One that was not marked has a single test, which is
 * an error and no failure. `printable` spells out what XML cannot hold.
 */
export function asJunit(results: readonly Result[], seed: string): string {
  const root = create("testsuites", { encoding: "UTF-8" }).att(countsOf(results));
  for (const result of results) {
    const { outcome } = result;
    const classname = printable(result.submission);
    const suite = root.ele("testsuite", { name: classname, ...countsOf([result]) });
    const properties = suite.ele("properties");
    properties.ele("property", { name: "seed", value: printable(seed) });
    if (!outcome.isMarked) {
      const message = printable(outcome.cause);
      suite.ele("testcase", { name: "not-marked", classname }).ele("error", { message }, message);
      continue;
    }
    if (outcome.program) properties.ele("property", { name: "program", value: printable(outcome.program) });
    for (const { case: one, reason } of outcome.verdict.cases) {
      const test = suite.ele("testcase", { name: printable(one.name), classname });
      if (reason !== null) test.ele("failure", { message: printable(reason) }, printable(reason));
    }
  }
  return `${root.end({ pretty: true })}\n`;
}

function countsOf(results: readonly Result[]): Counts {
  const verdicts = results.flatMap(({ outcome }) => (outcome.isMarked ? outcome.verdict : []));
  const errors = results.length - verdicts.length;
  const tests = verdicts.flatMap(({ cases }) => cases).length + errors;
  return { tests, failures: verdicts.flatMap(({ failures }) => failures).length, errors };
}
