// What can be made of a text that is refused, for someone who is still writing it.
import { fileOf } from "./editing.ts";
import { withLineFeeds } from "./reader/characters.ts";
import { ScenarioReader } from "./reader/reader.ts";
import { ScenarioRefusal } from "./refusal.ts";

/** What to write next, if all that is wrong with a text is that its writer has not got to the end. */
export function nextIn(text: string, { code, problems, missing }: ScenarioRefusal): string | undefined {
  if (code === "empty_file") return "the ocean's corner";
  const lastLine = withLineFeeds(text).trimEnd().split("\n").length;
  const isEarlierLineShort = problems.some(
    (mistake) => mistake.code === "short_record" && mistake.line < lastLine,
  );
  return isEarlierLineShort ? undefined : missing;
}

/** Whether an edit changed the last line that holds anything, or what follows it. */
export function changesEnd(before: string, after: string): boolean {
  const endOf = (text: string): string => text.slice(text.trimEnd().lastIndexOf("\n") + 1);
  return endOf(before) !== endOf(after);
}

/**
 * The text with its bad lines left blank, which resolves under `allowsFewerShips`.
 * Undefined where that leaves no ocean, or brings more mistakes to light.
 */
export function validPartOf(text: string, salt: number): string | undefined {
  const badLines = badLinesOf(text, salt);
  if (badLines.length === 0) return text;
  const lines = withLineFeeds(text).split("\n");
  const blanked = lines.map((line, index) => (badLines.includes(index + 1) ? "" : line)).join("\n");
  // A corner alone is an ocean with no ships.
  return [blanked, `${text}\n0`, `${blanked}\n0`].find((each) => badLinesOf(each, salt).length === 0);
}

function badLinesOf(text: string, salt: number): number[] {
  const reader = new ScenarioReader({ allowsFewerShips: true, salt });
  try {
    reader.push(fileOf(text));
    reader.finish();
    return [];
  } catch (error) {
    if (error instanceof ScenarioRefusal) return error.problems.map(({ line }) => line);
    throw error;
  }
}
