// Characters that drive a terminal, break a line or reorder the text around them.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;
const EXCERPT_LENGTH = 24;

export function isPrintable(text: string): boolean {
  return text.search(UNPRINTABLE) === -1;
}

/** Makes someone else's text safe to show, by spelling out what would not print as itself. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A short, safe, quoted sample of someone else's text, for an error message. */
export function excerpt(text: string): string {
  const start = [...text.slice(0, 2 * EXCERPT_LENGTH)].slice(0, EXCERPT_LENGTH).join("");
  return `"${printable(start)}${start.length < text.length ? "…" : ""}"`;
}

/** `1,000`. By hand, because the first use of Intl costs a short run more than its work does. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 ship`, `2 ships`. */
export function counted(number: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(number)} ${number === 1 ? singular : plural}`;
}

/** `4 MiB`, `93.5 MiB`. */
export function inBytes(bytes: number): string {
  const units = ["bytes", "KiB", "MiB", "GiB"];
  const power = Math.min(units.length - 1, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}
