import { setMaxListeners } from "node:events";
import { open } from "node:fs/promises";
import { basename } from "node:path";
import { answerLine, failureLine } from "../scenario/answer.ts";
import { SCENARIO_LIMITS } from "../scenario/limits.ts";
import { ScenarioRefusal, tooLarge } from "../scenario/refusal.ts";
import { Submitter } from "../submit/aws/submitter.ts";
import { type Submission, SubmitError, type SubmitTarget } from "../submit/submission.ts";
import { reasonFor } from "../system/errors.ts";
import { printable, printableJson } from "../text/printable.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "./process-io.ts";
import { SubmitProgress } from "./submit-progress.ts";

export interface SubmitOptions extends SubmitTarget {
  readonly prefix?: string;
  readonly timeout: number;
  readonly json?: boolean;
}

type SubmissionOrError = Submission | Error;

const FILES_AT_ONCE = 8;
const CHUNK_SIZE = 1024 * 1024;

/** Several files are under way at once, and are answered in the order given. The highest exit status counts. */
export async function submit(
  files: readonly string[],
  options: SubmitOptions,
  io: ProcessIo,
): Promise<ExitStatus> {
  const submitter = new Submitter({
    ...options,
    timeoutSeconds: options.timeout,
    endpoint: io.env.AWS_ENDPOINT_URL_S3 || io.env.AWS_ENDPOINT_URL,
  });
  const progress = new SubmitProgress(io.stderr);
  const interruption = io.interruption();
  const giveUp = new AbortController();
  const signal = AbortSignal.any([interruption, giveUp.signal]);
  setMaxListeners(0, signal);

  async function submitFile(file: string, key: string): Promise<Submission> {
    signal.throwIfAborted();
    const handle = file === "-" ? undefined : await open(file);
    const transfer = { size: 0, sent: 0, isUploaded: false };
    try {
      const stats = await handle?.stat();
      if (stats?.isDirectory()) throw new Error("it is a folder; name the files in it");
      transfer.size = stats?.size ?? 0;
      if (transfer.size > SCENARIO_LIMITS.bytes) throw tooLarge(SCENARIO_LIMITS.bytes);
      progress.transfers.add(transfer);
      return await submitter.submit(handle?.createReadStream({ highWaterMark: CHUNK_SIZE }) ?? io.stdin, {
        key,
        signal,
        formats: options.json ? ["json"] : [],
        timeoutSeconds: options.timeout,
        onProgress: (sent) => Object.assign(transfer, { sent }),
        onUploaded: () => Object.assign(transfer, { isUploaded: true }),
      });
    } finally {
      progress.transfers.delete(transfer);
      await handle?.close();
    }
  }

  const jobs: { file: string; key: string; result: Promise<SubmissionOrError> }[] = [];
  const lastWithKey = new Map<string, Promise<SubmissionOrError>>();
  for (const file of files) {
    const key = keyOf(file, options.prefix);
    // Files of one name go one at a time. In a bucket without versions, one could replace another before it is read.
    const turn = Promise.all([jobs.at(-FILES_AT_ONCE)?.result, lastWithKey.get(key)]);
    const result = turn.then(() => submitFile(file, key)).catch((error: Error) => error);
    lastWithKey.set(key, result);
    jobs.push({ file, key, result });
  }

  let status: ExitStatus = EXIT.done;
  try {
    for (const { file, key, result: pending } of jobs) {
      const result = await pending;
      progress.clear();
      if (interruption.aborted && result === interruption.reason) {
        io.stderr.write("battleship: interrupted; a file that was uploaded whole still gets its output\n");
        return EXIT.interrupted;
      }
      if (result instanceof SubmitError && result.code === "setup") throw result;
      const isOneOfMany = files.length > 1;
      const own =
        result instanceof Error
          ? printFailure(file, result, options, io)
          : print({ file, key, isOneOfMany }, result, io);
      if (own > status) status = own;
    }
    return status;
  } finally {
    progress.stop();
    giveUp.abort();
    // Uploads that were cut short remove their parts first.
    await Promise.all(jobs.map(({ result }) => result));
    submitter.close();
    if (files.includes("-")) io.stdin.destroy();
  }
}

function keyOf(file: string, prefix = ""): string {
  const name = file === "-" ? "stdin.txt" : basename(file);
  return [...prefix.split("/").filter((part) => part !== "" && part !== "."), name].join("/");
}

function nameOf(file: string): string {
  return file === "-" ? "<stdin>" : printable(file);
}

function print(
  { file, key, isOneOfMany }: { file: string; key: string; isOneOfMany: boolean },
  { status, text, warnings, answer, outputKey }: Submission,
  io: ProcessIo,
): ExitStatus {
  const name = nameOf(file);
  for (const warning of warnings) io.stderr.write(`${name}: warning: ${printable(warning)}\n`);
  if (answer) io.stdout.write(`${printableJson({ ...answer, file, outputKey })}\n`);
  if (status === "refused") {
    // The error file names the key. Name the local file instead, so that an editor can jump to it.
    const blamed = `${printable(key)}:`;
    const lines = text
      .split("\n")
      .map((line) => (line.startsWith(blamed) ? `${name}:${line.slice(blamed.length)}` : line));
    io.stderr.write(lines.map(printable).join("\n"));
    return EXIT.refused;
  }
  if (!answer) {
    if (isOneOfMany && io.stdout.isTTY) io.stdout.write(`${name}:\n`);
    io.stdout.write(text);
  }
  return EXIT.done;
}

function printFailure(file: string, error: Error, { json }: SubmitOptions, io: ProcessIo): ExitStatus {
  if (error instanceof ScenarioRefusal) {
    if (json) io.stdout.write(answerLine(file, error));
    io.stderr.write(`${error.listedIn(nameOf(file))}\n`);
    return EXIT.refused;
  }
  const code = error instanceof SubmitError ? error.code : "unreadable";
  if (json) io.stdout.write(failureLine(file, code, reasonFor(error)));
  io.stderr.write(`${nameOf(file)}: ${reasonFor(error)}\n`);
  return code === "timed_out" ? EXIT.timedOut : EXIT.usage;
}
