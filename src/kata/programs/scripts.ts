// Scripts, which an interpreter starts as they are.

import { basename, dirname, join, relative, sep } from "node:path";
import { isInstalled } from "../../system/child.ts";
import { isInside } from "../../system/files.ts";
import { interpreterFor } from "../../system/interpreters.ts";
import { shebangOf } from "../submission/sources.ts";
import { type EntryPoint, foldersDownTo, type Start } from "./entry-point.ts";

/** These download a build tool, and are nobody's solution. */
const BUILD_WRAPPERS = ["gradlew", "mvnw"];

export function scriptsIn(top: string, files: readonly string[]): EntryPoint[] {
  return files.flatMap((file) => {
    if (file.endsWith(".java") || BUILD_WRAPPERS.includes(basename(file))) return [];
    const interpreter = interpreterOf(join(top, file));
    return interpreter
      ? { file, prepare: async (copy, scratch) => startsOf(file, interpreter, copy, scratch) }
      : [];
  });
}

/**
 * The interpreter that the `#!` line names. If that path exists only on the student's machine, the interpreter is found
 * by its base name, or else by the script's extension.
 */
function interpreterOf(path: string): string[] | undefined {
  const words = shebangOf(path)?.split(/\s+/) ?? [];
  const [program, ...args] =
    basename(words[0] ?? "") === "env" ? words.slice(1).filter((word) => word !== "-S") : words;
  const usual = path.endsWith(".sh") && isInstalled("bash") ? ["bash"] : interpreterFor(path)?.split(" ");
  if (!program) return usual;
  const installed = [program, basename(program), `${basename(program)}3`].find(isInstalled);
  return installed ? [installed, ...args] : (usual ?? [program, ...args]);
}

function startsOf(file: string, interpreter: readonly string[], top: string, scratch: string): Start[] {
  const path = join(top, file);
  const [fromTop, ...fromBelow] = foldersDownTo(file).map((below) => {
    const folder = join(top, below);
    // With `./`, a file's name is not taken for an option.
    return { command: [...interpreter, `.${sep}${relative(folder, path)}`], folder };
  });
  const asModule = file.endsWith(".py") ? moduleStarts(path, interpreter, top, scratch) : [];
  const starts = basename(file) === "__main__.py" ? [...asModule, fromTop] : [fromTop, ...asModule];
  return [...(starts as Start[]), ...fromBelow];
}

/** A file in a Python package runs with `-m`. Any folder above it, within the copy, may be where its imports start. */
function moduleStarts(path: string, interpreter: readonly string[], top: string, scratch: string): Start[] {
  const starts: Start[] = [];
  for (let root = dirname(dirname(path)); isInside(root, scratch); root = dirname(root)) {
    const parts = relative(root, path).slice(0, -".py".length).split(sep);
    if (parts.some((part) => part.includes("."))) break;
    starts.push({
      command: ["env", `PYTHONPATH=${root}`, ...interpreter, "-m", parts.join(".")],
      folder: top,
    });
  }
  return starts;
}
