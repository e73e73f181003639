// The classes of characters that the reader knows. The first two go between the brackets of a pattern.

export const QUOTES = '"“”„';
export const SEPARATORS = String.raw`\p{Zs}\t,;()${QUOTES}`;

/** Such as a zero-width space or a byte order mark. It takes no column. */
export const INVISIBLE: RegExp = /\p{Default_Ignorable_Code_Point}/u;

const OTHER_LINE_ENDS = /\r\n?|[\v\f\x85\u2028\u2029]/g;

/** The text with LF for every kind of line end. */
export function withLineFeeds(text: string): string {
  return text.replace(OTHER_LINE_ENDS, "\n");
}

/** Whether the text has only printable ASCII and tabs. Most has, and is spared Unicode's slower patterns. */
export function isAscii(text: string): boolean {
  return !/[^\t -~]/.test(text);
}

export function startsWithLetter(text: string): boolean {
  const first = text.slice(0, 1);
  return isAscii(first) ? /[a-z]/i.test(first) : /^\p{L}/u.test(text);
}

/** Whether the text has a digit of any script. */
export function hasDigit(text: string): boolean {
  return /\d/.test(text) || (!isAscii(text) && /\p{N}/u.test(text));
}

/** Whether the text looks like UTF-16 that was appended to UTF-8, or the other way round. */
export function mixesEncodings(text: string): boolean {
  if (text.includes("\0")) return true;
  if (/[ -~]/.test(text)) return false;
  // Read as UTF-16, each two bytes of UTF-8 make one character. Taken apart again, they show numbers and separators.
  const bytes = text.replace(/./gs, (unit) =>
    String.fromCharCode(unit.charCodeAt(0) & 0xff, unit.charCodeAt(0) >> 8),
  );
  return /\d[\d\t\r\n ,;]|[\t ,;]\d/.test(bytes);
}
