/*
 * Java is compiled from the class that has `main`, and the compiler finds what that class uses on the source path. So
 * tests, backups and `module-info.java` are never compiled. The source path is laid out afresh from each file's package
 * and class, since files come renamed, or outside their packages' folders.
 */

import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, delimiter, dirname, join, sep } from "node:path";
import { build } from "../checker/build.ts";
import type { SolutionFault } from "../checker/solution-fault.ts";
import { type EntryPoint, foldersDownTo, type Start } from "./entry-point.ts";
import { type JavaSource, parseJava } from "./java-source.ts";

/** Each run is short, so the virtual machine is told to start soon rather than to run fast. */
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

export function javaProgramsIn(top: string, files: readonly string[]): EntryPoint[] {
  const sources = files
    .filter((file) => file.endsWith(".java") && basename(file) !== "module-info.java")
    .map((file) => parseJava(file, readFileSync(join(top, file), "utf8")));
  const jars = files.filter((file) => file.endsWith(".jar"));

  async function prepare(
    main: JavaSource,
    copy: string,
    scratch: string,
    signal: AbortSignal,
  ): Promise<Start[] | SolutionFault> {
    const libraries = jars.map((jar) => join(copy, jar));
    const classes = join(scratch, ".classes");
    const fault = await compile(main, nearestSources(main, sources), { classes, libraries, scratch }, signal);
    if (fault) return fault;
    const root = join(copy, dirname(main.file), ...main.packageParts.map(() => ".."));
    const resources = foldersDownTo(main.file).map((folder) => join(copy, folder, "resources"));
    const classPath = [classes, ...resources.reverse(), root, ...libraries].join(delimiter);
    const command = ["java", ...QUICK_START, "-cp", classPath, main.mainClass as string];
    return foldersDownTo(main.file).map((folder) => ({ command, folder: join(copy, folder) }));
  }

  return sources
    .filter(({ mainClass }) => mainClass)
    .map((main) => ({ file: main.file, prepare: (...place) => prepare(main, ...place) }));
}

/** One source for each class. Where a backup has the same class, it is the one that lies nearest to the program. */
function nearestSources(main: JavaSource, sources: readonly JavaSource[]): JavaSource[] {
  const mainParts = main.file.split(sep);
  const distanceOf = ({ file }: JavaSource): number => {
    const parts = file.split(sep);
    const shared = parts.findIndex((part, index) => part !== mainParts[index]);
    return shared < 0 ? 0 : parts.length + mainParts.length - 2 * shared;
  };
  const isWellNamed = ({ file, name }: JavaSource): number => Number(basename(file) === `${name}.java`);
  const farthestFirst = sources.toSorted(
    (a, b) => distanceOf(b) - distanceOf(a) || isWellNamed(a) - isWellNamed(b),
  );
  return [...new Map(farthestFirst.map((source) => [pathOf(source), source])).values()];
}

interface Places {
  readonly classes: string;
  readonly libraries: readonly string[];
  readonly scratch: string;
}

async function compile(
  main: JavaSource,
  sources: readonly JavaSource[],
  { classes, libraries, scratch }: Places,
  signal: AbortSignal,
): Promise<SolutionFault | undefined> {
  const sourcePath = join(scratch, ".sources");
  for (const source of sources) {
    await mkdir(join(sourcePath, ...source.packageParts), { recursive: true });
    await writeFile(join(sourcePath, pathOf(source)), source.text);
  }
  const javac = [
    ...["javac", ...QUICK_START.map((flag) => `-J${flag}`), "-encoding", "UTF-8", "-nowarn", "-proc:none"],
    ...["-Xprefer:source", "-sourcepath", ".", "-cp", [".", ...libraries].join(delimiter), "-d", classes],
  ];

  // The compiler cannot find a class that shares another's file. Where it asks for one, it is given that file too.
  const given = new Set([main]);
  while (true) {
    const fault = await build(
      [...javac, ...[...given].map((source) => `.${sep}${pathOf(source)}`)],
      sourcePath,
      signal,
    );
    const wordsOfLog = new Set(fault?.log?.join(" ").split(/[^\p{L}\d_$]+/u));
    const wanted = sources.find(
      (source) => !given.has(source) && source.otherTypes.some((type) => wordsOfLog.has(type)),
    );
    if (!wanted) return fault;
    given.add(wanted);
  }
}

function pathOf({ packageParts, name }: JavaSource): string {
  return join(...packageParts, `${name}.java`);
}
