import { once } from "node:events";
import { bucketFetch, bucketRerun, bucketStatus, bucketTable } from "../../bucket/bucket.ts";
import {
  type BucketOptions,
  type BucketProgress,
  DEFAULT_FETCH_FOLDER,
  type KeyFailure,
} from "../../bucket/types.ts";
import type { SubmitTarget } from "../../submit/submission.ts";
import { counted, grouped } from "../../text/counts.ts";
import { csvFile, csvRows } from "../../text/csv.ts";
import { printable, printableJson } from "../../text/printable.ts";
import { EXIT, type ExitStatus, type Output, type ProcessIo, s3EndpointOf } from "../process-io.ts";
import { ProgressBar } from "../progress.ts";
import {
  commandFor,
  countsLine,
  exitStatusOf,
  MISTAKES_SHOWN,
  nothingFoundNote,
  statusReport,
  unfinishedNote,
} from "./report.ts";

interface Flags extends SubmitTarget {
  readonly timeout: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly wait?: boolean;
  readonly out?: string;
  readonly all?: boolean;
}

export async function status(prefix: string | undefined, flags: Flags, io: ProcessIo): Promise<ExitStatus> {
  const mistakes = flags.json || flags.csv ? 0 : MISTAKES_SHOWN;
  const found = await withProgress(prefix, flags, io, (options) => bucketStatus({ ...options, mistakes }));
  if (flags.json) for (const upload of found.uploads) await write(io.stdout, `${printableJson(upload)}\n`);
  else if (flags.csv) {
    const rows = found.uploads.map(({ key, status, uploadedAt, outputKey }) => [
      key,
      status,
      uploadedAt,
      outputKey ?? "",
    ]);
    io.stdout.write(csvFile([["key", "status", "uploadedAt", "outputKey"], ...rows]));
  } else io.stdout.write(statusReport(found, prefix, commandFor(prefix, flags)));
  if (flags.json || flags.csv) io.stderr.write(nothingFoundNote(found.counts, prefix));
  if (flags.wait && found.counts.pending > 0)
    io.stderr.write(
      `battleship: still pending after ${counted(flags.timeout, "second")}; raise --timeout to wait longer\n`,
    );
  return exitStatusOf(found.counts);
}

export async function fetch(prefix: string | undefined, flags: Flags, io: ProcessIo): Promise<ExitStatus> {
  if (flags.csv) return printTable(prefix, flags, io);
  const { counts, written, removed, unchanged, failures } = await withProgress(
    prefix,
    flags,
    io,
    bucketFetch,
  );
  const changes = `${counted(written.length, "file")} written, ${grouped(removed.length)} removed, ${grouped(unchanged)} unchanged`;
  io.stdout.write(
    `${countsLine(counts, prefix)}\n${printable(flags.out ?? DEFAULT_FETCH_FOLDER)}: ${changes}\n`,
  );
  io.stderr.write(unfinishedNote(counts, commandFor(prefix, flags)) + errorLines(failures));
  return failures.length > 0 ? EXIT.usage : exitStatusOf(counts);
}

export async function rerun(prefix: string | undefined, flags: Flags, io: ProcessIo): Promise<ExitStatus> {
  const { rerun, changed, counts, failures } = await withProgress(prefix, flags, io, bucketRerun);
  const lines = [`${counted(rerun.length, "upload")} will be resolved again.`];
  if (changed.length > 0)
    lines.push(`Left alone: ${counted(changed.length, "upload")} replaced or deleted meanwhile.`);
  if (!flags.all && counts.pending > 0)
    lines.push(
      `Left alone: ${counted(counts.pending, "pending upload")}, not yet overdue. --all takes those too.`,
    );
  if (rerun.length > 0) lines.push(`To follow them, run: ${commandFor(prefix, flags)("status --wait")}`);
  io.stdout.write(`${lines.join("\n")}\n`);
  io.stderr.write(nothingFoundNote(counts, prefix) + errorLines(failures));
  return failures.length > 0 ? EXIT.usage : EXIT.done;
}

async function printTable(prefix: string | undefined, flags: Flags, io: ProcessIo): Promise<ExitStatus> {
  // The header waits for the first rows, so that a fault of the setup prints no table.
  let header = csvFile([["key", "ship", "result"]]);
  const { counts } = await withProgress(prefix, flags, io, (options, bar) =>
    bucketTable({
      ...options,
      async onRows(rows) {
        if (io.stdout.isTTY) bar.clear();
        await write(io.stdout, header + csvRows(rows.map(({ key, ship, result }) => [key, ship, result])));
        header = "";
      },
    }),
  );
  io.stdout.write(header);
  io.stderr.write(nothingFoundNote(counts, prefix) + unfinishedNote(counts, commandFor(prefix, flags)));
  return exitStatusOf(counts);
}

async function withProgress<Outcome>(
  prefix: string | undefined,
  flags: Flags,
  io: ProcessIo,
  work: (options: BucketOptions, bar: ProgressBar) => Promise<Outcome>,
): Promise<Outcome> {
  const bar = new ProgressBar(io.stderr, grouped);
  const onProgress = ({ step, done, total }: BucketProgress): void => {
    if (step === "listing") bar.say(`Listed ${counted(done, "object")}`);
    else if (step === "waiting")
      bar.say(`Waiting for ${grouped(total - done)} of ${counted(total, "upload")}`);
    else bar.update(done, total);
  };
  const endpoint = s3EndpointOf(io);
  try {
    return await work({ ...flags, prefix, endpoint, timeoutSeconds: flags.timeout, onProgress }, bar);
  } finally {
    bar.clear();
  }
}

function errorLines(failures: readonly KeyFailure[]): string {
  return failures.map(({ key, message }) => `${printable(key)}: ${message}\n`).join("");
}

/** Waits for a slow reader, so that a long table is not held in memory. */
async function write(output: Output, text: string): Promise<void> {
  if (!output.write(text)) await once(output, "drain");
}
