import { clipped } from "../../text/printable.ts";

/** Far more than any answer, with room for a solution's debugging. */
export const MAX_OUTPUT_BYTES = 4 * 1024 ** 2;
const FATE = / - (sunk|survived|\d+ of \d+ hit)/i;
/** How much longer than the right answer a wrong one is kept, in lines and in a line's characters. */
const SPARE = 200;

/** An answer as it is compared: line ends and trailing space do not count. */
export function linesOf(text: string, most?: number): string[] {
  const trimmed = text.trimEnd();
  return trimmed === "" ? [] : trimmed.split(/\r\n|\r|\n/, most).map((line) => line.trimEnd());
}

/** Whether a text has a ship's fate anywhere in it. */
export function holdsResult(text: string): boolean {
  return FATE.test(text);
}

/** Whether a file is text with a whole line of a result, however spaced. A log or a compiled program only quotes one. */
export function holdsResultLines(text: string): boolean {
  return (
    !text.includes("\0") &&
    /^[ \t]*\S{1,99}[^\w\r\n]{1,9}(sunk|survived|\d+\sof\s\d+\shit)[^\w\r\n]*$/im.test(text)
  );
}

/** As much of an answer as marking needs, so that a flood costs neither time nor memory later. It gets the same mark. */
export function abridged(answer: string, expected: string): string {
  const wanted = linesOf(expected);
  const most = wanted.length + SPARE;
  const lines = linesOf(answer, most + 1);
  const kept = lines.slice(0, most).map((line, index) => clipped(line, (wanted[index]?.length ?? 0) + SPARE));
  if (lines.length > most) kept.push("…");
  const lostFate = holdsResult(kept.join("\n")) ? undefined : answer.match(FATE)?.[0];
  return [...kept, ...(lostFate ? [`…${lostFate}`] : [])].join("\n");
}
