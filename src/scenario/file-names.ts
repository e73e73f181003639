import { FORMAT_NAMES } from "./output-formats.ts";
import { parseOutputName } from "./output-name.ts";

/** What browsers and transfer programs call a file until it has all arrived. */
export const UNFINISHED = /\.(part|partial|filepart|crdownload|crswap|download|opdownload)$/i;

const STRAYS = [
  UNFINISHED,
  /^\./,
  // Editors' drafts, backups and locks.
  /\.(tmp|swp)$|~$|^~\$|^#.*#$|___jb_\w+___$/i,
  // File managers' notes. Where a colon is not allowed, WSL writes U+F03A.
  /^(thumbs\.db|desktop\.ini|__MACOSX)$|[:\uf03a]Zone\.Identifier$/i,
];

/** False for hidden files, and for what programs leave beside the real ones. */
export function mayBeScenario(name: string): boolean {
  return !STRAYS.some((pattern) => pattern.test(name));
}

/** Whether a batch reads a file or subfolder that it finds in a folder. Earlier answers are no inputs. */
export function belongsInBatch(name: string): boolean {
  return mayBeScenario(name) && !isOutputName(name);
}

function isOutputName(name: string): boolean {
  const format = parseOutputName(name)?.format;
  return FORMAT_NAMES.some((known) => known === format);
}
