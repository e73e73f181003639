import { existsSync, realpathSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { isClutter } from "../../kata/submission/files.ts";

/** The students' submissions among the paths given, each once. */
export function submissionsAmong(
  given: readonly string[],
  markersOwn: readonly (string | undefined)[],
): string[] {
  const own = markersOwn.flatMap((path) => (path === undefined ? [] : resolve(path)));
  const isPassedOver = (path: string): boolean =>
    isClutter(basename(resolve(path))) || own.includes(resolve(path));
  const paths = given.length === 1 ? given : given.filter((path) => !isPassedOver(path));
  if (paths.length === 0) throw new Error("--in names only what holds no solution, such as hidden folders");
  const missing = paths.find((path) => !existsSync(path));
  if (missing !== undefined)
    throw new Error(`${missing} does not exist. For all the submissions in a folder: --in class/*`);
  const places = paths.map((path) => realpathSync(path));
  return paths.filter((_, index) => places.indexOf(places[index] as string) === index);
}

/** A path that climbs out of a submission, as `../run.sh` does, must still lead to the marker's file from the copy. */
export function anchored(command: readonly string[], submission: string): string[] {
  return command.map((word) => {
    const path = resolve(realpathSync(submission), word);
    return word.startsWith("../") && existsSync(path) ? path : word;
  });
}

/** Each folder's own name, with as many of its parents' as tell them all apart. */
export function shortNames(folders: readonly string[]): string[] {
  const paths = folders.map((folder) => resolve(folder).split(sep).filter(Boolean));
  const deepest = Math.max(...paths.map(({ length }) => length));
  const namesOf = (parts: number): string[] => paths.map((path) => join(...path.slice(-parts)));
  for (let parts = 1; parts < deepest; parts++)
    if (new Set(namesOf(parts)).size === folders.length) return namesOf(parts);
  return namesOf(deepest);
}
