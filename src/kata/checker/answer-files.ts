import { createReadStream, lstatSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { decodeText } from "../../text/decoding.ts";
import { ownFilesIn } from "../submission/files.ts";
import { holdsResultLines, MAX_OUTPUT_BYTES } from "./lines.ts";

const RESULT_NAME = /^results-.*\.txt$/;
/** The exercise's placeholder, copied where a time belongs. */
const LITERAL_NAME = /^results-\W*timestamp\W*\.txt$/i;

/** When each file below a folder was last changed, by its path. */
type Snapshot = ReadonlyMap<string, string>;

interface AnswerFile {
  readonly name: string;
  readonly isWellNamed: boolean;
}

/** The files that a run wrote its answer to. Only the first of them is read. */
export interface Written {
  readonly files: readonly AnswerFile[];
  readonly bytes: Buffer | undefined;
}

export function snapshotOf(folders: readonly string[]): Snapshot {
  const paths = folders.flatMap((folder) => ownFilesIn(folder, () => true).map((file) => join(folder, file)));
  return new Map(
    paths.map((path) => {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      return [path, `${stats?.mtimeMs} ${stats?.ctimeMs} ${stats?.size}`];
    }),
  );
}

/**
 * The new `results-*.txt`, or else the other files with result lines. They are removed, so that the next run cannot
 * append to one.
 */
export async function takeAnswers(before: Snapshot, after: Snapshot): Promise<Written> {
  const answers: (AnswerFile & { path: string })[] = [];
  for (const [path, change] of after) {
    if (before.get(path) === change) continue;
    const name = basename(path);
    const hasResultName = RESULT_NAME.test(name);
    if (hasResultName || holdsResultLines(decodeText(await startOf(path))))
      answers.push({ path, name, isWellNamed: hasResultName && !LITERAL_NAME.test(name) });
  }
  const wellNamed = answers.filter(({ isWellNamed }) => isWellNamed);
  const files = wellNamed.length > 0 ? wellNamed : answers;
  const bytes = files[0] && (await startOf(files[0].path));
  for (const { path } of answers) await rm(path, { force: true });
  return { files, bytes };
}

/** One byte more than the limit shows that it was passed. */
function startOf(path: string): Promise<Buffer> {
  return buffer(createReadStream(path, { end: MAX_OUTPUT_BYTES }));
}
