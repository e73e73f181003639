import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { ScenarioRefusal } from "../../scenario/refusal.ts";
import { attempt } from "../../system/errors.ts";
import { unlessMissing } from "../../system/files.ts";
import { inBytes } from "../../text/counts.ts";
import { decodeText } from "../../text/decoding.ts";
import { differenceBetween } from "../checker/difference.ts";
import { linesOf, MAX_OUTPUT_BYTES } from "../checker/lines.ts";
import { type Case, resultOf } from "./suite.ts";

const MAX_CASE_BYTES = 32 * 1024 ** 2;
const SCENARIO_NAME = /^([^.].*)\.txt$/i;

/** The marker's own cases. One whose name is `taken` keeps its file's ending, which tells the two apart. */
export async function casesIn(folder: string, taken: readonly string[]): Promise<Case[]> {
  const cases: Case[] = [];
  for (const file of (await attempt(`read ${folder}`, readdir(folder))).sort()) {
    const name = file.match(SCENARIO_NAME)?.[1];
    if (name === undefined) continue;
    const [path, answerPath] = [join(folder, file), join(folder, `${name}.expected`)];
    const bytes = await attempt(`read ${path}`, readSmall(path));
    const answer = await attempt(`read ${answerPath}`, unlessMissing(readSmall(answerPath)));
    const given = answer && decodeText(answer);
    const expected = ourAnswer(bytes, path, given?.trim() === "");
    if (given !== undefined && linesOf(given).join("\n") !== linesOf(expected).join("\n"))
      throw new Error(`${answerPath} disagrees with our answer at ${differenceBetween(expected, given)}`);
    if (Buffer.byteLength(expected) > MAX_OUTPUT_BYTES)
      throw new Error(
        `${path} has an answer of over ${inBytes(MAX_OUTPUT_BYTES)}, which no solution may give`,
      );
    cases.push({
      name: taken.includes(name) ? file : name,
      rule: "It is one of the marker's own",
      isExtra: false,
      text: decodeText(bytes),
      bytes,
      expected,
    });
  }
  if (cases.length === 0) throw new Error(`${folder} holds no case. A case is a scenario named NAME.txt`);
  return cases;
}

async function readSmall(path: string): Promise<Buffer> {
  if ((await stat(path)).size > MAX_CASE_BYTES) throw new Error(`it is over ${inBytes(MAX_CASE_BYTES)}`);
  return readFile(path);
}

/**
 * A typing mistake in a scenario would fail every correct solution, so a case that is meant to be invalid must say so.
 */
function ourAnswer(bytes: Uint8Array, path: string, isMeantInvalid: boolean): string {
  try {
    return resultOf(bytes);
  } catch (error) {
    if (!(error instanceof ScenarioRefusal)) throw error;
    if (isMeantInvalid) return "";
    const [mistake] = error.listedIn(path).split("\n");
    throw new Error(`${mistake} (a case that is meant to be invalid needs an empty .expected)`);
  }
}
