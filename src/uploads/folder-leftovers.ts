// What an attempt may have left among a key's outputs, when it was killed or failed before its ledger entry.

import { OUTPUT_FORMATS } from "../scenario/output-formats.ts";
import { type OutputKind, outputName } from "../scenario/output-name.ts";
import type { ObjectStore } from "../storage/object-store.ts";
import { digest } from "../system/digest.ts";
import { type FileState, timeOf } from "./folder-upload.ts";
import { keyBeside, possibleFolders } from "./output-keys.ts";

const KINDS: readonly OutputKind[] = ["results", "error"];

/** Removes an output whose text was never written: the other formats, and any file that was half written. */
export async function removeHalfWritten(
  outputs: ObjectStore,
  key: string,
  attempt: FileState,
): Promise<void> {
  for await (const { outputKey, tag } of namesTried(outputs, key, attempt)) {
    if (tag !== undefined) continue;
    for (const format of OUTPUT_FORMATS) await outputs.remove(keyBeside(outputKey, format));
    await outputs.remove(outputKey);
  }
}

/**
 * The complete output that the attempt wrote. Working out its identity means reading the file, so that is done only
 * when needed.
 */
export async function outputOf(
  outputs: ObjectStore,
  key: string,
  attempt: FileState,
  identify: () => Promise<string>,
): Promise<{ outputKey: string; identity: string } | undefined> {
  let identity: string | undefined;
  for await (const { outputKey, tag } of namesTried(outputs, key, attempt)) {
    if (tag === undefined) continue;
    identity ??= await identify();
    if (tag === digest(identity)) return { outputKey, identity };
  }
  return undefined;
}

/** The names that the attempt may have taken: from its millisecond on, up to the first that has no text. */
async function* namesTried(
  outputs: ObjectStore,
  key: string,
  attempt: FileState,
): AsyncGenerator<{ outputKey: string; tag: string | undefined }> {
  for (const folder of possibleFolders(key)) {
    for (const kind of KINDS) {
      for (let time = timeOf(attempt); ; time++) {
        const outputKey = `${folder}/${outputName(kind, time)}`;
        const tag = await outputs.tagOf(outputKey);
        yield { outputKey, tag };
        if (tag === undefined) break;
      }
    }
  }
}
