import { downloadZip } from "client-zip";
import { fileOf } from "../../scenario/editing.ts";
import { outputName } from "../../scenario/output-name.ts";
import { download } from "../download.ts";
import { outputOf, type Sheet } from "./sheet.ts";

/** Where there are several sheets, the file's name says whose it is: `results-TIMESTAMP-fleet.txt`. */
export function downloadOutput(sheet: Sheet, isOneOfSeveral: boolean): void {
  const output = outputOf(sheet);
  const name = outputNameOf(sheet, Date.now());
  if (output) download(isOneOfSeveral ? `${withoutExtension(name)}-${stemOf(sheet)}.txt` : name, output);
}

export function downloadPicture(sheet: Sheet, svg: string): void {
  download(`${stemOf(sheet)}.svg`, svg, "image/svg+xml");
}

/** The text is stored as its file stored it, except that it is no longer compressed. */
export function downloadText({ name, source, format }: Sheet): void {
  const content = typeof source === "string" ? fileOf(source, format) : source;
  download(name.replace(/^.*\/|\.gz$/gi, ""), new Blob([content], { type: "text/plain" }));
}

/** One archive, laid out as the command lays out a batch: `NAME/results-TIMESTAMP.txt`. */
export async function downloadAll(sheets: readonly Sheet[]): Promise<void> {
  const now = Date.now();
  const entries = sheets.flatMap((sheet) => {
    const input = outputOf(sheet);
    // On Windows, a backslash in a name would start a folder.
    return input ? { name: `${sheet.name.replaceAll("\\", "_")}/${outputNameOf(sheet, now)}`, input } : [];
  });
  download(`${withoutExtension(outputName("results", now))}.zip`, await downloadZip(entries).blob());
}

function outputNameOf({ state }: Sheet, time: number): string {
  return outputName(state.kind === "refused" ? "error" : "results", time);
}

function stemOf({ name }: Sheet): string {
  return withoutExtension(name).replaceAll("/", "-");
}

function withoutExtension(name: string): string {
  return name.replace(/\.[^./]+(\.gz)?$/i, "");
}
