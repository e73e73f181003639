import ms, { type StringValue } from "ms";
import * as z from "zod/mini";

const SPAN_PART = /\d+(?:\.\d+)? ?[a-z]+ ?/gi;
const ZONED_TIME = z.iso.datetime({ offset: true });
const LOCAL_TIME = z.iso.datetime({ local: true });
const LATEST = Date.UTC(9999, 0);

/**
 * Reads `--ends` into an ISO time. Members may be anywhere, so a time must name its zone.
 *
 * @example
 * endTimeFrom("45m", now); // also "1h30m" and "2 days"
 * endTimeFrom("2030-05-17T18:00+02:00", now); // also "2030-05-17 16:00Z"
 */
export function endTimeFrom(typed: string, now: number): string {
  const text = typed.trim();
  const span = spanIn(text);
  const end = span === undefined ? timeIn(text) : now + span;
  if (end <= now)
    throw new Error(`--ends ${text} is not in the future: it is now ${new Date(now).toISOString()}`);
  if (end > LATEST) throw new Error(`--ends ${text} is too far off; leave it out for a club with no end`);
  return new Date(end).toISOString();
}

/** In milliseconds. Undefined for text that is no span. */
function spanIn(text: string): number | undefined {
  if (/^\d+$/.test(text)) throw new Error(`--ends ${text} has no unit; give one, as in ${text}m or ${text}h`);
  const parts = text.match(SPAN_PART);
  if (parts?.join("") !== text) return undefined;
  if (parts.some((part) => /\d ?M ?$/.test(part)))
    throw new Error(`--ends ${text} could mean minutes or months; give m for minutes, or d for days`);
  const total = parts.reduce((sum, part) => sum + ms(part.trim() as StringValue), 0);
  return Number.isNaN(total) ? undefined : total;
}

function timeIn(text: string): number {
  // People write a space for the T, and `date +%z` writes an offset without its colon.
  const iso = text
    .toUpperCase()
    .replace(/^(\S{10}) /, "$1T")
    .replace(/ ?(UTC|Z)$/, "Z")
    .replace(/ ?([+-]\d\d):?(\d\d)$/, "$1:$2");
  const withSeconds = iso.replace(/(T\d\d:\d\d)([Z+-])/, "$1:00$2");
  if (ZONED_TIME.safeParse(withSeconds).success) return Date.parse(withSeconds);
  if (LOCAL_TIME.safeParse(iso).success) {
    const choices = `${iso}${offsetHere(new Date(iso))} for this machine's, or ${iso}Z for UTC`;
    throw new Error(`--ends ${text} names no time zone; give ${choices}`);
  }
  const forms = "a span such as 45m or 2d, or a date, a time and a zone, as in 2030-05-17T18:00+02:00";
  throw new Error(`--ends ${text} names no single moment; give ${forms}`);
}

/** Such as `+02:00`. */
function offsetHere(time: Date): string {
  const minutesBehind = time.getTimezoneOffset();
  const hoursAndMinutes = new Date(Math.abs(minutesBehind) * 60_000).toISOString().slice(11, 16);
  return `${minutesBehind > 0 ? "-" : "+"}${hoursAndMinutes}`;
}
