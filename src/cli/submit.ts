import { answerLine, errorLine } from "../scenario/answer.ts";
import { ScenarioRefusal } from "../scenario/refusal.ts";
import { type Submission, SubmitError, type SubmitTarget, type SubmittedFile } from "../submit/submission.ts";
import { submitFiles } from "../submit/submit-files.ts";
import { reasonFor } from "../system/errors.ts";
import { isFolder } from "../system/files.ts";
import { counted, grouped } from "../text/counts.ts";
import { printable, printableJson } from "../text/printable.ts";
import { EXIT, type ExitStatus, type ProcessIo, s3EndpointOf } from "./process-io.ts";
import { shownName } from "./scenario-input.ts";
import { SubmitProgress } from "./submit-progress.ts";

interface SubmitOptions extends SubmitTarget {
  readonly prefix?: string;
  readonly timeout: number;
  readonly json?: boolean;
}

/** Files are answered in the order given. The highest exit status counts. */
export async function submit(
  paths: readonly string[],
  options: SubmitOptions,
  io: ProcessIo,
): Promise<ExitStatus> {
  const hasFolder = paths.some((path) => path !== "-" && isFolder(path));
  const isOneOfMany = hasFolder || paths.length > 1;
  const stdin = paths.includes("-") ? io.stdin : undefined;
  const signal = io.interruption();
  const progress = new SubmitProgress(io.stderr);
  const files = submitFiles(paths, {
    ...options,
    endpoint: s3EndpointOf(io),
    timeoutSeconds: options.timeout,
    formats: options.json ? ["json"] : [],
    stdin,
    signal,
    onProgress: (state) => progress.update(state),
    onOutage: () => progress.noteOutage(),
  });

  const statuses: ExitStatus[] = [];
  let worst: ExitStatus = EXIT.done;
  try {
    for await (const each of files) {
      progress.clear();
      const status =
        each.status === "failed"
          ? printError(each.file, each.error, options, io)
          : print(each, isOneOfMany, io);
      if (status > worst) worst = status;
      // An empty folder does not count as a file.
      if (each.key) statuses.push(status);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
    progress.clear();
    io.stderr.write("battleship: interrupted; a file that was uploaded whole still gets its output\n");
    return EXIT.interrupted;
  } finally {
    progress.stop();
    stdin?.destroy();
  }
  if (hasFolder) io.stderr.write(`${summaryOf(statuses)}\n`);
  return worst;
}

function summaryOf(statuses: readonly ExitStatus[]): string {
  const resolved = statuses.filter((status) => status === EXIT.done).length;
  const refused = statuses.filter((status) => status === EXIT.refused).length;
  const failed = statuses.length - resolved - refused;
  const failedCount = failed > 0 ? `, ${grouped(failed)} failed` : "";
  return `${counted(statuses.length, "file")}: ${grouped(resolved)} resolved, ${grouped(refused)} refused${failedCount}`;
}

function print(
  { file, key, status, text, warnings, answer, outputKey }: SubmittedFile & Submission,
  isOneOfMany: boolean,
  io: ProcessIo,
): ExitStatus {
  const name = shownName(file);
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
    if (isOneOfMany) io.stdout.write(`==> ${name} <==\n`);
    io.stdout.write(text);
  }
  return EXIT.done;
}

function printError(file: string, error: Error, { json }: SubmitOptions, io: ProcessIo): ExitStatus {
  if (error instanceof ScenarioRefusal) {
    if (json) io.stdout.write(answerLine(file, error));
    io.stderr.write(`${error.listedIn(shownName(file))}\n`);
    return EXIT.refused;
  }
  const code = error instanceof SubmitError ? error.code : "unreadable";
  if (json) io.stdout.write(errorLine(file, code, reasonFor(error)));
  io.stderr.write(`${shownName(file)}: ${reasonFor(error)}\n`);
  return code === "timed_out" ? EXIT.timedOut : EXIT.usage;
}
