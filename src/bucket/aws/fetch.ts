/*
 * The folder holds no record of earlier runs. A file is known for one of ours by its name, and by having the very bytes
 * of one of the key's outputs. Any other file is somebody's work, and is neither replaced nor removed.
 */

import { createHash } from "node:crypto";
import { lstat, mkdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { attempt } from "../../system/errors.ts";
import { unlessMissing, writeAtomically } from "../../system/files.ts";
import { printable } from "../../text/printable.ts";
import { localPathsOf } from "../local-paths.ts";
import type { ListedOutput } from "../matching.ts";
import { type BucketFetch, type BucketFetchOptions, DEFAULT_FETCH_FOLDER } from "../types.ts";
import { type Pipeline, withPipeline } from "./pipeline.ts";
import { type Finding, summaryOf, survey } from "./survey.ts";

interface Changes {
  readonly written: string[];
  readonly removed: string[];
  unchanged: number;
}

export function fetchOutputs(options: BucketFetchOptions): Promise<BucketFetch> {
  const { out = DEFAULT_FETCH_FOLDER } = options;
  return withPipeline(options, async (pipeline) => {
    const findings = await survey(pipeline);
    await attempt(`write to ${printable(out)}`, mkdir(out, { recursive: true }));
    const paths = localPathsOf(findings.map(({ upload }) => upload.key));
    const jobs = findings.map((finding, index) => ({
      key: finding.upload.key,
      finding,
      path: paths[index] as string,
    }));

    const changes: Changes = { written: [], removed: [], unchanged: 0 };
    const failures = await pipeline.forEachKey("fetching", jobs, async ({ finding, path }) => {
      await refuseLinks(out, path);
      await updateFiles(pipeline, finding, join(out, path), changes);
    });
    return {
      ...summaryOf(findings),
      written: changes.written.sort(),
      removed: changes.removed.sort(),
      unchanged: changes.unchanged,
      failures,
    };
  });
}

/** Makes the files of one key those of its current upload. `stem` is their path without an ending. */
async function updateFiles(
  pipeline: Pipeline,
  finding: Finding,
  stem: string,
  changes: Changes,
): Promise<void> {
  const { output, outputsOfKey } = finding;
  const pathOf = ({ kind, format }: ListedOutput): string => `${stem}.${kind}.${format}`;
  const isCurrent = ({ kind, time }: ListedOutput): boolean => kind === output?.kind && time === output.time;
  const inTheWay: string[] = [];

  for (const path of new Set(outputsOfKey.map(pathOf))) {
    const outputs = outputsOfKey.filter((each) => pathOf(each) === path);
    const current = outputs.find(isCurrent);
    const file = await unlessMissing(readFile(path));
    if (file && current && (await hasBytesOfAny(pipeline, file, [current]))) changes.unchanged++;
    else if (file && !(await hasBytesOfAny(pipeline, file, outputs))) inTheWay.push(path);
    else if (current) {
      const text = await pipeline.readListed(current.key);
      await mkdir(dirname(path), { recursive: true });
      await writeAtomically(path, text);
      changes.written.push(path);
    } else if (file) {
      await rm(path);
      changes.removed.push(path);
    }
  }
  if (inTheWay.length > 0)
    throw new Error(
      `${inTheWay.join(" and ")} differs from every output of this key, and was left; move it away and fetch again`,
    );
}

/** An ETag is the MD5 of the bytes, except in a bucket that is encrypted with KMS. There an output is read to compare. */
async function hasBytesOfAny(
  pipeline: Pipeline,
  file: Buffer,
  outputs: readonly ListedOutput[],
): Promise<boolean> {
  const md5 = createHash("md5").update(file).digest("hex");
  const ofSameSize = outputs.filter(({ size }) => size === file.length);
  if (ofSameSize.some(({ eTag }) => eTag === md5)) return true;
  for (const { key } of ofSameSize) if ((await pipeline.read(key)) === file.toString()) return true;
  return false;
}

/** A link inside the folder would let a key lead out of it. */
async function refuseLinks(out: string, path: string): Promise<void> {
  for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
    const stats = await unlessMissing(lstat(join(out, folder)));
    if (stats?.isSymbolicLink())
      throw new Error(`${join(out, folder)} is a link, which may lead outside ${out}`);
  }
}
