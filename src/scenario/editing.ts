// What an editor must know to agree with the reader.
import { decodeText } from "../text/decoding.ts";
import { INVISIBLE, SEPARATORS, withLineFeeds } from "./reader/characters.ts";
import { refuseUnlessText } from "./reader/file-kind.ts";
import { ScenarioRefusal } from "./refusal.ts";

const ENDS_WORD = new RegExp(`[${SEPARATORS}#]|$`, "u");

/** An uncompressed file as text that resolves just as the file does. Undefined where there is no such text. */
export function editableText(file: Uint8Array): string | undefined {
  const text = withLineFeeds(decodeText(file));
  try {
    for (const bytes of [file, new TextEncoder().encode(text)]) refuseUnlessText(bytes);
    return text;
  } catch (error) {
    if (error instanceof ScenarioRefusal) return undefined;
    throw error;
  }
}

/** Where the word at a problem's column starts and ends in its line. It is empty where something is missing. */
export function wordAt(line: string, column: number): { from: number; to: number } {
  let [from, reached] = [0, 0];
  for (const character of line) {
    if (!INVISIBLE.test(character) && ++reached === column) break;
    from += character.length;
  }
  return { from, to: from + line.slice(from).search(ENDS_WORD) };
}
