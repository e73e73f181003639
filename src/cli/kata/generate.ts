import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Random } from "../../engine/random.ts";
import { generateScenario, type Shape } from "../../kata/generator/generator.ts";
import { type Case, suiteFor } from "../../kata/suite/suite.ts";
import { attempt } from "../../system/errors.ts";
import { replaceFile } from "../../system/replace-file.ts";
import { printable } from "../../text/printable.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "../process-io.ts";
import { seedFrom } from "../seed.ts";

interface GenerateOptions extends Shape {
  readonly suite?: string;
  readonly seed?: string;
}

const EXTRAS_FOLDER = "strict";

export async function generate(
  { suite, seed: givenSeed, ...shape }: GenerateOptions,
  io: ProcessIo,
): Promise<ExitStatus> {
  const seed = seedFrom(givenSeed);
  if (suite === undefined) {
    await pipeline(generateScenario(shape, Random.seeded(seed)), io.stdout, { end: false });
  } else {
    const cases = suiteFor(seed);
    await writeSuite(suite, cases);
    const extras = cases.filter(({ isExtra }) => isExtra).length;
    const news = `${cases.length - extras} cases are in ${suite}, and ${extras} for --strict in ${join(suite, EXTRAS_FOLDER)}.`;
    io.stdout.write(`${printable(news)}\n`);
  }
  if (givenSeed === undefined) io.stderr.write(`--seed ${seed} repeats this.\n`);
  return EXIT.done;
}

/**
 * An earlier suite is replaced. A scenario with no answer beside it was written by hand, so nothing is written if there
 * is one.
 */
async function writeSuite(folder: string, cases: readonly Case[]): Promise<void> {
  const stemOf = ({ name, isExtra }: Case): string => join(folder, isExtra ? EXTRAS_FOLDER : "", name);
  const foreign = cases
    .map(stemOf)
    .find((stem) => existsSync(`${stem}.txt`) && !existsSync(`${stem}.expected`));
  if (foreign)
    throw new Error(
      `${foreign}.txt is in the way, and is no case of an earlier suite. Move it, or choose another folder`,
    );

  for (const one of cases) {
    const stem = stemOf(one);
    await attempt(`write to ${folder}`, mkdir(dirname(stem), { recursive: true }));
    await attempt(`write ${stem}.expected`, replaceFile(`${stem}.expected`, one.expected));
    await attempt(`write ${stem}.txt`, replaceFile(`${stem}.txt`, one.text));
  }
}
