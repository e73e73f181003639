import {
  FORMATS,
  type Format,
  type FormatName,
  OUTPUT_FORMATS,
  type OutputFormat,
} from "../scenario/output-formats.ts";
import { type OutputKind, outputName } from "../scenario/output-name.ts";
import type { ObjectStore } from "../storage/object-store.ts";
import { digest } from "../system/digest.ts";
import { printable } from "../text/printable.ts";
import { keyBeside, outputFolder, possibleFolders } from "./output-keys.ts";
import type { Upload } from "./upload.ts";

/** An upload's output, before it has a name. */
interface Draft {
  readonly kind: OutputKind;
  /** Undefined where there is no output in that format. */
  render(format: Format): string | undefined;
  readonly metadata?: Readonly<Record<string, string>>;
}

export interface Published {
  /** The key of the text output. */
  readonly outputKey: string;
  /** An earlier attempt had written it. */
  readonly repeated: boolean;
}

type Claim = "written" | "repeated" | "taken";

/** Names are a millisecond apart. No key gets 1,000 uploads in a second, so past this the store is at fault. */
const NAMES_TO_TRY = 1000;

/**
 * Takes the first name, from the upload's millisecond on, that is free or already its own. The text is written
 * last, so whoever sees it finds the other formats there.
 */
export async function publish(upload: Upload, outputs: ObjectStore, draft: Draft): Promise<Published> {
  const tag = digest(upload.identity);
  const metadata = { ...upload.origin, ...draft.metadata };
  const wanted = OUTPUT_FORMATS.filter((format) => upload.formats?.includes(format));
  const texts = new Map([...wanted, "txt" as const].map((name) => [name, draft.render(FORMATS[name])]));
  const formats = wanted.filter((format) => texts.get(format) !== undefined);

  async function claim(key: string, format: FormatName): Promise<Claim> {
    const options = { replaces: null, tag, metadata, mediaType: FORMATS[format].mediaType };
    if (await outputs.write(key, texts.get(format) ?? "", options)) return "written";
    return (await outputs.tagOf(key)) === tag ? "repeated" : "taken";
  }

  async function claimAll(textKey: string): Promise<Claim> {
    const holder = formats.length > 0 ? await outputs.tagOf(textKey) : undefined;
    if (holder !== undefined) return holder === tag ? "repeated" : "taken";
    for (const format of formats) {
      if ((await claim(keyBeside(textKey, format), format)) === "taken") return "taken";
    }
    return claim(textKey, "txt");
  }

  for (const outputKey of keysIn(outputFolder(upload.key, upload.formats), draft.kind, upload.time)) {
    const outcome = await claimAll(outputKey);
    if (outcome !== "taken") return { outputKey, repeated: outcome === "repeated" };
    // If another upload took the name first, this one must not leave its JSON or picture beside the other's text.
    await withdraw(outputs, keysBeside(outputKey, formats), tag);
  }
  throw new Error(
    `No output name is free for ${printable(upload.key)}: the store refused all ${NAMES_TO_TRY} from ` +
      `${outputName(draft.kind, upload.time)} on. Move those outputs away, or upload the file again.`,
  );
}

/** The key of the text output that an earlier attempt wrote. What one left half done is taken back. */
export async function recoverOutput(upload: Upload, outputs: ObjectStore): Promise<string | undefined> {
  for (const { key, identity } of [upload, ...(upload.aliases ?? [])]) {
    const tag = digest(identity);
    const searches = possibleFolders(key).flatMap((folder) => [
      keysIn(folder, "results", upload.time),
      keysIn(folder, "error", upload.time),
    ]);
    for (const outputKeys of searches) {
      for (const outputKey of outputKeys) {
        const holder = await outputs.tagOf(outputKey);
        if (holder === tag) return outputKey;
        await withdraw(outputs, keysBeside(outputKey), tag);
        if (holder === undefined) break;
      }
    }
  }
  return undefined;
}

/** Removes an upload's output in every format. The text goes first, since readers take it to mean that the rest is there. */
export function unpublish(outputs: ObjectStore, outputKey: string, identity: string): Promise<void> {
  return withdraw(outputs, [outputKey, ...keysBeside(outputKey)], digest(identity));
}

/** Removes the objects that have this tag, and leaves the others. */
async function withdraw(outputs: ObjectStore, keys: readonly string[], tag: string): Promise<void> {
  for (const key of keys) {
    if ((await outputs.tagOf(key)) === tag) await outputs.remove(key);
  }
}

function keysBeside(textKey: string, formats: readonly OutputFormat[] = OUTPUT_FORMATS): string[] {
  return formats.map((format) => keyBeside(textKey, format));
}

function* keysIn(folder: string, kind: OutputKind, time: number): Generator<string> {
  for (let later = 0; later < NAMES_TO_TRY; later++) yield `${folder}/${outputName(kind, time + later)}`;
}
