// The source files of a submission: which languages they are in, and their text.

import { closeSync, openSync, readFileSync, readSync, statSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { counted } from "../../text/counts.ts";
import { decodeText } from "../../text/decoding.ts";
import { printable } from "../../text/printable.ts";

const SCRIPT_LANGUAGES: Readonly<Record<string, string>> = {
  ".java": "Java",
  ".py": "Python",
  ".js": "JavaScript",
  ".mjs": "JavaScript",
  ".cjs": "JavaScript",
  ".ts": "TypeScript",
  ".sh": "shell",
  ".rb": "Ruby",
  ".pl": "Perl",
  ".php": "PHP",
  ".lua": "Lua",
  ".go": "Go",
};
/** Only the marker can say how to build and start these. */
const BUILT_LANGUAGES: Readonly<Record<string, string>> = {
  ".c": "C",
  ".cc": "C++",
  ".cpp": "C++",
  ".cs": "C#",
  ".fs": "F#",
  ".hs": "Haskell",
  ".kt": "Kotlin",
  ".rs": "Rust",
  ".scala": "Scala",
  ".swift": "Swift",
  ".vb": "Visual Basic",
};
/** A larger file was not written by hand. */
const MAX_SOURCE_BYTES = 4 * 1024 ** 2;
const FIRST_LINE_BYTES = 512;
const KINDS_NAMED = 4;

export function needsBuild(file: string): boolean {
  return extname(file).toLowerCase() in BUILT_LANGUAGES;
}

/** What follows `#!` on a file's first line, if that is how it starts. */
export function shebangOf(path: string): string | undefined {
  const start = Buffer.alloc(FIRST_LINE_BYTES);
  const file = openSync(path, "r");
  const length = readSync(file, start);
  closeSync(file);
  return /^#!(.*)/.exec(decodeText(start.subarray(0, length)))?.[1]?.trim();
}

/** Saves each source file of the copy again as UTF-8 with LF, so that how an editor saved it changes no mark. */
export function saveSourcesAsPlainText(folder: string, files: readonly string[]): void {
  for (const path of files.map((file) => join(folder, file))) {
    const isSource = languageOf(path) !== undefined || shebangOf(path) !== undefined;
    if (!isSource || statSync(path).size > MAX_SOURCE_BYTES) continue;
    const bytes = readFileSync(path);
    // A letter of an 8-bit encoding does not decode. An underscore is as good in a comment, and legal in a name.
    const text = decodeText(bytes).replaceAll("\ufffd", "_").replace(/\r\n?/g, "\n");
    if (!text.includes("\0") && !bytes.equals(Buffer.from(text))) writeFileSync(path, text);
  }
}

/** Such as `3 C# files`. Other files are named only where there is no source. */
export function describeFiles(files: readonly string[]): string {
  const languages = files.flatMap((file) => languageOf(file) ?? []);
  const kinds =
    languages.length > 0 ? languages : files.map((file) => extname(file).toLowerCase() || "other");
  const counts = new Map<string, number>();
  for (const kind of kinds) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, KINDS_NAMED);
  return commonest.map(([kind, count]) => counted(count, `${printable(kind)} file`)).join(", ") || "no files";
}

function languageOf(file: string): string | undefined {
  const extension = extname(file).toLowerCase();
  return SCRIPT_LANGUAGES[extension] ?? BUILT_LANGUAGES[extension];
}
