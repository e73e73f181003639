import { setTimeout as sleep } from "node:timers/promises";
import { firstMistakeIn } from "../output-text.ts";
import type { BucketStatus, BucketStatusOptions } from "../types.ts";
import { type Pipeline, withPipeline } from "./pipeline.ts";
import { type Finding, summaryOf, survey } from "./survey.ts";

const FIRST_PAUSE_MS = 500;
const MAX_PAUSE_MS = 5000;

export function status(options: BucketStatusOptions): Promise<BucketStatus> {
  return withPipeline(options, async (pipeline) => {
    const findings = await (options.wait ? surveyUntilSettled(pipeline) : survey(pipeline));
    const refused = findings
      .filter((finding) => finding.status === "refused")
      .slice(0, options.mistakes ?? 0);
    const mistakes = new Map<string, string>();
    await pipeline.forEach("checking", refused, async ({ upload, output }) => {
      const text = output && (await pipeline.read(output.key));
      if (text) mistakes.set(upload.key, firstMistakeIn(text, upload.key));
    });
    return { ...summaryOf(findings), mistakes };
  });
}

async function surveyUntilSettled(pipeline: Pipeline): Promise<Finding[]> {
  const deadline = Date.now() + 1000 * pipeline.timeoutSeconds;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(1.5 * pause, MAX_PAUSE_MS)) {
    const findings = await survey(pipeline);
    const pending = findings.filter((finding) => finding.status === "pending").length;
    const timeLeft = deadline - Date.now();
    if (pending === 0 || timeLeft <= 0) return findings;
    pipeline.report({ step: "waiting", done: findings.length - pending, total: findings.length });
    await sleep(Math.min(pause, timeLeft), undefined, { signal: pipeline.signal });
  }
}
