import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { Tinypool } from "tinypool";
import { builtFile } from "../../arena/built-files.ts";
import { EXAMPLE_SCENARIO } from "../../scenario/example.ts";
import { formatResult } from "../../scenario/report.ts";
import { FolderStore } from "../../storage/folder-store.ts";
import { reasonFor } from "../../system/errors.ts";
import { counted } from "../../text/counts.ts";
import { printable } from "../../text/printable.ts";
import type { Summary } from "../../uploads/folder-job.ts";
import type { FolderTask } from "../../uploads/folder-worker.ts";
import { NOT_UTF8 } from "../../uploads/stray-files.ts";
import { FILES_AT_ONCE, type FileSize, FolderWatcher } from "../../uploads/watch-folder.ts";
import type { ProcessIo } from "../process-io.ts";
import type { FolderFlags } from "./folder-flags.ts";

const IDLE_MS = 60_000;

export type Folders = Readonly<Record<"input" | "output" | "games" | "state", string>>;

export function foldersIn(data: string): Folders {
  return {
    input: join(data, "input"),
    output: join(data, "output"),
    games: join(data, "games"),
    state: join(data, ".state"),
  };
}

/** The example is written only into a new input folder, so that it does not come back once it is deleted. */
export async function prepareFolders({ input, output }: Folders): Promise<void> {
  await mkdir(output, { recursive: true });
  const created = await mkdir(input, { recursive: true });
  if (created) await writeFile(join(input, "example.txt"), EXAMPLE_SCENARIO);
}

/** A watcher that tells the console what it does. */
export function watcherFor(
  { input, output, state }: Folders,
  flags: FolderFlags,
  io: ProcessIo,
): Pick<FolderWatcher, "start" | "stop"> {
  const warn = (subject: string, reason: string): void => {
    io.stderr.write(`${printable(subject)}: ${reason}\n`);
  };
  const threads = { small: threadFor("small"), large: threadFor("large") };
  const watcher = new FolderWatcher({
    input,
    ledger: new FolderStore(join(state, "resolved"), state),
    quietMs: flags.settle,
    formats: flags.formats ?? [],
    run: (job, size) => threads[size].run({ job, output, state } satisfies FolderTask),
    onResolved: (key, summary) =>
      io.stdout.write(describe(join(input, key), join(output, summary.outputKey), summary)),
    onBadName: (name) => warn(name, NOT_UTF8),
    onFault: (key, error) => warn(`${join(input, key)} will be tried again`, reasonFor(error)),
  });
  return {
    start: () => watcher.start(),
    async stop() {
      await watcher.stop();
      await Promise.all([threads.small.destroy(), threads.large.destroy()]);
    },
  };
}

/** Small and large files have a thread each, so that a large file holds up neither small ones nor games. */
function threadFor(size: FileSize): Tinypool {
  return new Tinypool({
    filename: builtFile("folder-worker").href,
    minThreads: 0,
    maxThreads: 1,
    concurrentTasksPerWorker: FILES_AT_ONCE[size],
    idleTimeout: IDLE_MS,
  });
}

function describe(from: string, to: string, summary: Summary): string {
  const { replacedKey, mistakes, firstShips, moreShips, warnings } = summary;
  const lines = [
    `${printable(from)} -> ${printable(to)}`,
    ...(replacedKey ? [`the file has grown, so this replaces ${basename(replacedKey)}`] : []),
    ...mistakes,
    ...formatResult({ ships: firstShips }).split("\n").slice(0, -1),
    ...(moreShips > 0 ? [`and ${counted(moreShips, "more ship")}`] : []),
    ...warnings.map((warning) => `warning: ${warning}`),
  ];
  return `\n${lines.join("\n  ")}\n`;
}
