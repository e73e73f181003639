// What the `bucket` commands say to a person.

import { type BucketStatus, OVERDUE_MINUTES, UPLOAD_STATUSES } from "../../bucket/types.ts";
import type { SubmitTarget } from "../../submit/submission.ts";
import { counted, grouped } from "../../text/counts.ts";
import { printable } from "../../text/printable.ts";
import { shellWord } from "../../text/shell-word.ts";
import { EXIT, type ExitStatus } from "../process-io.ts";

type Counts = BucketStatus["counts"];

/** Each takes a request. */
export const MISTAKES_SHOWN = 50;

/** Writes out another `bucket` command, for the same uploads as the one that was given. */
type CommandFor = (words: string) => string;

export function commandFor(prefix: string | undefined, target: SubmitTarget): CommandFor {
  const { stack, inputBucket, outputBucket, region, profile } = target;
  const flags = Object.entries({
    stack,
    "input-bucket": inputBucket,
    "output-bucket": outputBucket,
    region,
    profile,
  });
  const given = flags.flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value]));
  const rest = [...(prefix ? [prefix] : []), ...given].map((word) => printable(shellWord(word)));
  return (words) => ["battleship bucket", words, ...rest].join(" ");
}

export function statusReport(
  { uploads, counts, mistakes }: BucketStatus,
  prefix: string | undefined,
  command: CommandFor,
): string {
  const lines = [countsLine(counts, prefix)];
  for (const status of ["refused", "overdue", "pending"] as const) {
    if (counts[status] > 0) lines.push("");
    for (const { key, uploadedAt } of uploads.filter((upload) => upload.status === status)) {
      const mistake = mistakes.has(key) ? `:${mistakes.get(key)}` : "";
      const detail = status === "refused" ? mistake : `, uploaded ${uploadedAt}`;
      lines.push(printable(`${status}  ${key}${detail}`));
    }
  }
  if (counts.refused > mistakes.size) lines.push("", `For every mistake, run: ${command("fetch")}`);
  if (counts.overdue > 0)
    lines.push(
      "",
      `An overdue upload has no output after ${OVERDUE_MINUTES} minutes. To find out why, and to mend it:`,
      "  the log    read the log group that the stack's output UploadLogGroup names",
      "  the queue  a failed upload waits at its output FailureQueueUrl, and is replayed hourly",
      `  rerun      ${command("rerun")}`,
    );
  return `${lines.join("\n")}\n`;
}

/** `3 uploads: 2 resolved, 1 refused`. */
export function countsLine(counts: Counts, prefix: string | undefined): string {
  const total = UPLOAD_STATUSES.reduce((sum, status) => sum + counts[status], 0);
  if (total === 0) return prefix ? `No upload's key starts with ${printable(prefix)}` : "No uploads";
  const parts = UPLOAD_STATUSES.filter((status) => counts[status] > 0).map(
    (status) => `${grouped(counts[status])} ${status}`,
  );
  return `${counted(total, "upload")}: ${parts.join(", ")}`;
}

/** Empty unless there are no uploads, which a mistyped prefix would make look like success. */
export function nothingFoundNote(counts: Counts, prefix: string | undefined): string {
  return UPLOAD_STATUSES.some((status) => counts[status] > 0) ? "" : `${countsLine(counts, prefix)}\n`;
}

/** Empty where every upload has its output. */
export function unfinishedNote({ pending, overdue }: Counts, command: CommandFor): string {
  if (pending + overdue === 0) return "";
  return `battleship: left out ${counted(pending + overdue, "upload")} with no output yet; see ${command("status")}\n`;
}

export function exitStatusOf({ refused, pending, overdue }: Counts): ExitStatus {
  if (pending + overdue > 0) return EXIT.timedOut;
  return refused > 0 ? EXIT.refused : EXIT.done;
}
