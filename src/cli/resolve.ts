import { inBytes, printable } from "../engine/text.ts";
import { ScenarioRefusal } from "../scenario/refusal.ts";
import { formatResult, type Report } from "../scenario/report.ts";
import { resolveScenario } from "../services/resolve-scenario.ts";
import { attempt, reasonFor } from "./errors.ts";
import { EXIT, type ExitStatus, type Host } from "./host.ts";
import { ProgressBar } from "./progress.ts";
import { ResultsFolder } from "./results-folder.ts";
import { readFileChunks, readStreamChunks } from "./scenario-input.ts";

export interface ResolveOptions {
  readonly out: string;
  readonly stdout?: boolean;
  readonly json?: boolean;
}

/** One bad file does not stop the others; the worst decides the exit status. */
export async function resolve(
  files: readonly string[],
  options: ResolveOptions,
  host: Host,
): Promise<ExitStatus> {
  const results = new ResultsFolder(options.out);
  let status: ExitStatus = EXIT.done;
  for (const file of files) {
    const name = file === "-" ? "<stdin>" : printable(file);
    try {
      const report = await read(file, host);
      for (const warning of report.warnings) host.stderr.write(`${name}: warning: ${warning}\n`);
      if (options.json) {
        host.stdout.write(`${JSON.stringify({ file, ...report })}\n`);
      } else if (options.stdout) {
        host.stdout.write(formatResult(report));
      } else {
        const path = await attempt(`write to ${options.out}`, results.add(formatResult(report)));
        host.stdout.write(`${printable(path)}\n`);
      }
    } catch (error) {
      const refused = error instanceof ScenarioRefusal;
      host.stderr.write(refused ? `${error.locatedIn(name)}\n` : `${name}: ${reasonFor(error)}\n`);
      if (status !== EXIT.usage) status = refused ? EXIT.refused : EXIT.usage;
    }
  }
  return status;
}

async function read(file: string, host: Host): Promise<Report> {
  const progress = new ProgressBar(host.stderr, inBytes);
  try {
    return await resolveScenario(
      file === "-" ? readStreamChunks(host.stdin, progress) : readFileChunks(file, progress),
    );
  } finally {
    progress.clear();
  }
}
