import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { downloadZip } from "client-zip";

/** Writes files by their relative paths. Each is text or bytes. */
export function writeFiles(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export async function zipOf(files) {
  const entries = Object.entries(files).map(([name, input]) => ({ name, input }));
  return Buffer.from(await downloadZip(entries).arrayBuffer());
}

/** Every byte and date below a folder. */
export function stateOf(folder) {
  return ["", ...readdirSync(folder, { recursive: true })].map((name) => {
    const stats = lstatSync(join(folder, name));
    return [name, stats.mtimeMs, stats.ctimeMs, stats.isFile() && readFileSync(join(folder, name), "latin1")];
  });
}
