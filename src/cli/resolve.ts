import { stat } from "node:fs/promises";
import { join } from "node:path";
import { resolveForFormats } from "../resolver/resolve-for-formats.ts";
import { answerLine, errorLine } from "../scenario/answer.ts";
import { FORMATS, type FormatName, type Resolution } from "../scenario/output-formats.ts";
import { ScenarioRefusal } from "../scenario/refusal.ts";
import { attempt, reasonFor } from "../system/errors.ts";
import { hasCode, isFolder, unlessMissing } from "../system/files.ts";
import { replaceFile } from "../system/replace-file.ts";
import { counted, grouped } from "../text/counts.ts";
import { printable } from "../text/printable.ts";
import { gatherInputs, type Input } from "../uploads/batch-inputs.ts";
import { isGarbled, NOT_UTF8 } from "../uploads/stray-files.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "./process-io.ts";
import { ResultsFolder } from "./results-folder.ts";
import { readInput, shownName } from "./scenario-input.ts";

interface ResolveOptions {
  readonly out?: string;
  readonly batch?: boolean;
  readonly stdout?: boolean;
  readonly json?: boolean;
  readonly svg?: string;
}

/** What came of reading one input. */
type Reading =
  | ({ readonly verdict: "resolved" } & Resolution)
  | { readonly verdict: "refused"; readonly refusal: ScenarioRefusal }
  | { readonly verdict: "failed"; readonly reason: string };

/** Keeps an input's answer in a file, and gives its path if there is one. */
type Save = (input: Input, reading: Reading) => Promise<string | undefined>;

/** Answers for every input. One bad file does not stop the others; the worst decides the exit status. */
export async function resolve(
  args: readonly string[],
  options: ResolveOptions,
  io: ProcessIo,
): Promise<ExitStatus> {
  const isBatch = options.batch === true || args.some((arg) => arg !== "-" && isFolder(arg));
  if (options.svg !== undefined && (isBatch || args.length > 1))
    throw new Error("--svg draws one scenario; give one file, without --batch");
  const { inputs, emptyFolders } = await gatherInputs(args);
  for (const folder of emptyFolders) io.stderr.write(`${printable(folder)}: it holds no files to resolve\n`);

  const save = await saverFor(inputs, isBatch, options);

  const counts = { resolved: 0, refused: 0, failed: 0 };
  for (const input of inputs) {
    const name = shownName(input.file);
    const reading = await read(input, options.svg === undefined ? [] : ["svg"], io);
    for (const remark of remarksOn(name, reading)) io.stderr.write(`${remark}\n`);

    // Files come before printing, since the process ends when a reader such as `head` has seen enough.
    let path: string | undefined;
    try {
      if (options.svg !== undefined && reading.verdict === "resolved")
        await attempt(`write ${options.svg}`, savePicture(options.svg, FORMATS.svg.result(reading)));
      path = await save?.(input, reading);
      counts[reading.verdict]++;
    } catch (error) {
      io.stderr.write(`${name}: ${reasonFor(error)}\n`);
      counts.failed++;
    }

    if (options.json) io.stdout.write(jsonLine(input.file, reading));
    else if (options.stdout && reading.verdict === "resolved")
      io.stdout.write((isBatch ? `==> ${name} <==\n` : "") + FORMATS.txt.result(reading));
    else if (!options.stdout && path) io.stdout.write(`${isBatch ? `${name} -> ` : ""}${printable(path)}\n`);
  }

  const { resolved, refused, failed } = counts;
  if (isBatch) {
    const failedCount = failed > 0 ? `, ${grouped(failed)} failed` : "";
    io.stderr.write(
      `${counted(inputs.length, "file")}: ${grouped(resolved)} resolved, ${grouped(refused)} refused${failedCount}\n`,
    );
  }
  if (failed > 0 || emptyFolders.length > 0) return EXIT.usage;
  return refused > 0 ? EXIT.refused : EXIT.done;
}

/** How to save the answers. Undefined where they are only printed. */
async function saverFor(
  inputs: readonly Input[],
  isBatch: boolean,
  { out, json, stdout }: ResolveOptions,
): Promise<Save | undefined> {
  const printsAnswers = json || stdout;
  if (printsAnswers && out === undefined) return undefined;
  if (isBatch) return inOwnFolders(out ?? (await defaultOut(inputs)));
  return inOneFolder(out ?? ".");
}

/**
 * The current folder, unless a batch's inputs lie there, since an output folder cannot share its name with an input
 * file.
 */
async function defaultOut(inputs: readonly Input[]): Promise<string> {
  for (const { name } of inputs) {
    const stats = await stat(name).catch(() => undefined);
    if (stats && !stats.isDirectory()) return "results";
  }
  return ".";
}

async function read({ file, readError }: Input, formats: FormatName[], io: ProcessIo): Promise<Reading> {
  try {
    if (readError) throw readError;
    return {
      verdict: "resolved",
      ...(await readInput(file, io, (source) => resolveForFormats(formats, source))),
    };
  } catch (error) {
    if (error instanceof ScenarioRefusal) return { verdict: "refused", refusal: error };
    return { verdict: "failed", reason: whyUnreadable(file, error) };
  }
}

function whyUnreadable(file: string, error: unknown): string {
  const isMissing = hasCode(error, "ENOENT");
  if (isMissing && isGarbled(file)) return NOT_UTF8;
  const mayBeCommand = isMissing && /^[a-z]+$/i.test(file);
  return reasonFor(error) + (mayBeCommand ? "; battleship --help lists the commands" : "");
}

function remarksOn(name: string, reading: Reading): string[] {
  if (reading.verdict === "refused") return [reading.refusal.listedIn(name)];
  if (reading.verdict === "failed") return [`${name}: ${reading.reason}`];
  return reading.report.warnings.map((warning) => `${name}: warning: ${warning}`);
}

function jsonLine(file: string, reading: Reading): string {
  if (reading.verdict === "failed") return errorLine(file, "unreadable", reading.reason);
  return reading.verdict === "refused"
    ? answerLine(file, reading.refusal)
    : FORMATS.json.result(reading, file);
}

/** Results side by side. An error file there would not say whose it is, so none is written. */
function inOneFolder(out: string): Save {
  const results = new ResultsFolder(out);
  return async (_input, reading) =>
    reading.verdict === "resolved" ? results.add(FORMATS.txt.result(reading)) : undefined;
}

/** A result or an error file for every input, in a folder of its name, as in the bucket. */
function inOwnFolders(out: string): Save {
  return ({ name }, reading) => {
    const results = new ResultsFolder(join(out, name));
    if (reading.verdict === "resolved") return results.add(FORMATS.txt.result(reading));
    if (reading.verdict === "refused") return results.add(`${reading.refusal.listedIn(name)}\n`, "error");
    return results.add(`${printable(name)}:0:0: ${reading.reason}\n`, "error");
  };
}

/** In `--svg a.txt b.txt`, a forgotten path would otherwise cost the user a scenario. */
async function savePicture(path: string, svg: string): Promise<void> {
  const existing = path.toLowerCase().endsWith(".svg") ? undefined : await unlessMissing(stat(path));
  if (existing?.isFile() && existing.size > 0)
    throw new Error("it exists, and its name does not end in .svg");
  await replaceFile(path, svg);
}
