// What an editor must know to agree with the reader, and to give a file back as it was.
import { decoderFor } from "../text/decoding.ts";
import { INVISIBLE, SEPARATORS, withLineFeeds } from "./reader/characters.ts";
import { refuseUnlessText } from "./reader/file-kind.ts";
import { ScenarioRefusal } from "./refusal.ts";

/** How a file stored its text. */
export interface FileFormat {
  /** `utf-8`, `utf-16le` or `utf-16be`. */
  readonly encoding: string;
  readonly hasByteOrderMark: boolean;
  readonly lineEnd: "\n" | "\r\n";
}

export interface EditableText {
  readonly text: string;
  readonly format: FileFormat;
}

const PLAIN: FileFormat = { encoding: "utf-8", hasByteOrderMark: false, lineEnd: "\n" };
const BYTE_ORDER_MARK = "\ufeff";
const ENDS_WORD = new RegExp(`[${SEPARATORS}#]|$`, "u");

/**
 * A file does not say which 8-bit encoding it has, so nobody can know what letter such a byte is. In the text, each
 * byte that is not UTF-8 has a private-use character as its stand-in, which turns back into that byte.
 */
export const STAND_IN: RegExp = /[\u{10fe80}-\u{10feff}]/u;
const STAND_IN_BASE = 0x10fe00;

/** An uncompressed file as text, of which `fileOf` makes the file again. Undefined where there is no such text. */
export function editableText(file: Uint8Array): EditableText | undefined {
  const decoder = decoderFor(file);
  const { encoding } = decoder;
  const whole = encoding === "utf-8" ? decodeWithStandIns(file, decoder) : decoder.decode(file);
  // Damaged UTF-16 could not be given back as it was.
  if (encoding !== "utf-8" && !isSame(encodeUtf16(whole, encoding), file)) return undefined;
  const hasByteOrderMark = whole.startsWith(BYTE_ORDER_MARK);
  const text = withLineFeeds(hasByteOrderMark ? whole.slice(1) : whole);
  if (!isText(file) || !isText(fileOf(text))) return undefined;
  return { text, format: { encoding, hasByteOrderMark, lineEnd: whole.includes("\r\n") ? "\r\n" : "\n" } };
}

/** The bytes of an editor's text. */
export function fileOf(text: string, format: FileFormat = PLAIN): Uint8Array<ArrayBuffer> {
  const whole = (format.hasByteOrderMark ? BYTE_ORDER_MARK : "") + text.replaceAll("\n", format.lineEnd);
  return format.encoding === "utf-8" ? encodeWithStandIns(whole) : encodeUtf16(whole, format.encoding);
}

/** Whether the reader takes a file that starts like this for text. */
export function isText(head: Uint8Array): boolean {
  try {
    refuseUnlessText(head);
    return true;
  } catch (error) {
    if (error instanceof ScenarioRefusal) return false;
    throw error;
  }
}

/** The byte that a character stands in for, if it is a stand-in. */
export function byteBehind(character: string): number | undefined {
  return STAND_IN.test(character) ? (character.codePointAt(0) as number) - STAND_IN_BASE : undefined;
}

/** Where the word at a mistake's column starts and ends in its line. It is empty where something is missing. */
export function wordAt(line: string, column: number): { from: number; to: number } {
  let [from, reached] = [0, 0];
  for (const character of line) {
    if (!INVISIBLE.test(character) && ++reached === column) break;
    from += character.length;
  }
  return { from, to: from + line.slice(from).search(ENDS_WORD) };
}

function decodeWithStandIns(file: Uint8Array, decoder: TextDecoder): string {
  const decoded = decoder.decode(file);
  if (isSame(encodeWithStandIns(decoded), file)) return decoded;
  let text = "";
  for (let at = 0; at < file.length; ) {
    const first = file[at] as number;
    const bytes = file.subarray(at, at + utf8LengthFrom(first));
    const character = first < 0x80 ? String.fromCharCode(first) : decoder.decode(bytes);
    const isUtf8 = !character.includes("\ufffd") && !STAND_IN.test(character);
    text += isUtf8 ? character : String.fromCodePoint(STAND_IN_BASE + first);
    at += isUtf8 ? bytes.length : 1;
  }
  return text;
}

/** How many bytes a character of UTF-8 has, going by its first. */
function utf8LengthFrom(first: number): number {
  if (first < 0xc0) return 1;
  if (first < 0xe0) return 2;
  return first < 0xf0 ? 3 : 4;
}

function encodeWithStandIns(text: string): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const bytes = encoder.encode(text);
  let [read, written] = [0, 0];
  // A stand-in's byte is shorter than its UTF-8, so the text can be written again into the same room.
  for (const { 0: standIn, index } of text.matchAll(new RegExp(STAND_IN, "gu"))) {
    written += encoder.encodeInto(text.slice(read, index), bytes.subarray(written)).written;
    bytes[written++] = byteBehind(standIn) as number;
    read = index + standIn.length;
  }
  written += encoder.encodeInto(text.slice(read), bytes.subarray(written)).written;
  return bytes.subarray(0, written);
}

function encodeUtf16(text: string, encoding: string): Uint8Array<ArrayBuffer> {
  const units = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++)
    units.setUint16(2 * at, text.charCodeAt(at), encoding === "utf-16le");
  return new Uint8Array(units.buffer);
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}
