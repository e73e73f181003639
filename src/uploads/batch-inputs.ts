import { relative, resolve, sep } from "node:path";
import { belongsInBatch } from "../scenario/file-names.ts";
import { isFolder } from "../system/files.ts";
import { walk } from "../system/walk.ts";
import { isPlaceholder } from "./stray-files.ts";

export interface Input {
  /** Its path as the user would type it, or `-`. */
  readonly file: string;
  /** The folder for its answers in a batch: a relative path with `/` between its parts, none of which is `..`. */
  readonly name: string;
  /** Why it cannot be read, where that is known already. */
  readonly readError?: unknown;
}

/** An input whose name is the last `length` parts of its absolute path. */
interface Candidate extends Omit<Input, "name"> {
  readonly parts: readonly string[];
  length: number;
}

/** The inputs that the arguments stand for, in order, and the folders that held none. */
export async function gatherInputs(
  args: readonly string[],
  stdinName = "stdin",
): Promise<{ inputs: Input[]; emptyFolders: string[] }> {
  const candidates: Candidate[] = [];
  const emptyFolders: string[] = [];
  for (const arg of args) {
    const before = candidates.length;
    if (arg === "-") candidates.push({ file: arg, parts: [stdinName], length: 1 });
    else if (!isFolder(arg)) candidates.push({ file: arg, parts: partsOf(arg), length: 1 });
    else for await (const candidate of candidatesIn(arg)) candidates.push(candidate);
    if (candidates.length === before) emptyFolders.push(arg);
  }
  tellApart(candidates);
  const inputs = candidates.map((each) => ({
    file: each.file,
    name: nameOf(each),
    readError: each.readError,
  }));
  return { inputs, emptyFolders };
}

async function* candidatesIn(folder: string): AsyncGenerator<Candidate> {
  for await (const found of walk(folder, belongsInBatch)) {
    const file = found.path;
    const candidate = { file, parts: partsOf(file), length: relative(folder, file).split(sep).length };
    if ("error" in found) yield { ...candidate, readError: found.error };
    else if ("stats" in found && !(await isPlaceholder(file, found.stats.size))) yield candidate;
  }
}

/** Different files of one name each take in the folders above them, until they differ. */
function tellApart(candidates: readonly Candidate[]): void {
  for (;;) {
    const paths = new Map<string, Set<string>>();
    for (const candidate of candidates) {
      const name = nameOf(candidate);
      paths.set(name, (paths.get(name) ?? new Set<string>()).add(candidate.parts.join("/")));
    }
    const clashing = candidates.filter(
      (candidate) => paths.get(nameOf(candidate))?.size !== 1 && candidate.length < candidate.parts.length,
    );
    if (clashing.length === 0) return;
    for (const candidate of clashing) candidate.length++;
  }
}

function nameOf({ parts, length }: Candidate): string {
  return parts.slice(-length).join("/");
}

/** A Windows drive counts as a folder, without its colon. */
function partsOf(path: string): string[] {
  return resolve(path)
    .replace(/^(\w):/, "$1")
    .split(sep)
    .filter(Boolean);
}
