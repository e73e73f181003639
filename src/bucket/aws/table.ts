import { rowsOfRefusal, rowsOfResult } from "../output-text.ts";
import type { BucketStatus, BucketTableOptions, ResultRow } from "../types.ts";
import { REQUESTS_AT_ONCE, withPipeline } from "./pipeline.ts";
import { type Finding, summaryOf, survey } from "./survey.ts";

export function table(options: BucketTableOptions): Promise<Omit<BucketStatus, "mistakes">> {
  return withPipeline(options, async (pipeline) => {
    const findings = await survey(pipeline);
    // A batch is read at once and handed on in order, so that no more than one batch of results is in memory.
    for (let start = 0; start < findings.length; start += REQUESTS_AT_ONCE) {
      pipeline.report({ step: "fetching", done: start, total: findings.length });
      const batch = findings.slice(start, start + REQUESTS_AT_ONCE);
      const texts = await Promise.all(batch.map(({ output }) => output && pipeline.readListed(output.key)));
      for (const [index, finding] of batch.entries()) {
        const text = texts[index];
        if (text !== undefined) await options.onRows(rowsOf(finding, text));
      }
    }
    return summaryOf(findings);
  });
}

function rowsOf({ upload, status }: Finding, text: string): ResultRow[] {
  return status === "refused" ? rowsOfRefusal(text, upload.key) : rowsOfResult(text, upload.key);
}
