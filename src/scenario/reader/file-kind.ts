// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the signatures of binary formats are made of them
import { decodeText } from "../../text/decoding.ts";
import { ScenarioRefusal } from "../refusal.ts";

/** How much of a file's start tells what it is. */
export const HEAD_LENGTH = 4096;

const SAVE = "save the scenario as plain text or CSV";
const EXPORT = `open it, and use Save As or Export to ${SAVE}`;
const UNPACK = "unpack it, and use the scenario inside, as plain text or CSV";
const TYPE = "type the scenario out, and save it as plain text or CSV";
const RECODE = `${SAVE}, with the encoding UTF-8`;
const REWRITE = `${SAVE}: the corner, the number of ships, the ships, then the shots`;
const UNWRAP = "send the file itself, not a form: with curl, --data-binary @FILE";

// The first match wins. Each signature includes something that nobody types, so that a title is not mistaken for one.
const KINDS: readonly [pattern: RegExp, name: string, remedy: string][] = [
  [/^--\S+\s+Content-.*form-data/is, "a file in its multipart/form-data wrapper", UNWRAP],
  [/^PK\x03\x04.*opendocument\./s, "an OpenDocument file", EXPORT],
  [/^PK\x03\x04.*word\//s, "a Word document", EXPORT],
  [/^PK\x03\x04.*xl\//s, "an Excel workbook", EXPORT],
  [/^PK\x03\x04.*(\[Content_Types\]|_rels\/)|^\xd0\xcf\x11\xe0/s, "a Word or Excel file", EXPORT],
  [/^PK\x03\x04/, "a ZIP archive, or a Numbers or Pages file", `unpack or open it, and ${SAVE}`],
  [/^(\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar *\0)/s, "an archive", UNPACK],
  [/^%PDF-|^\{\\rtf/, "a PDF or RTF document", `copy its text out, and ${SAVE}`],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, "an image (PNG, JPEG or GIF)", TYPE],
  [/^(BM.{4}\0{4}|RIFF.{4}WEBP|\0\0..ftyphe)/s, "an image (BMP, WebP or HEIC)", TYPE],
  [/^<(\?xml.*<|!--.*<)?(!doctype html|html|head|body|meta|table)[\s>]/is, "a web page (HTML)", EXPORT],
  [/^<(\?xml|svg)/, "XML", REWRITE],
  [/^(\[\s*)*\{\s*"[^"]*"\s*:|^\[\s*\[\s*[\d"]/, "JSON", REWRITE],
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, "UTF-32 text", RECODE],
  [/^\0?([^\0]\0){3}/, "UTF-16 without a byte order mark", RECODE],
];

/** Throws, naming what the file looks like and what to do about it, unless it may be plain text. */
export function refuseUnlessText(head: Uint8Array): void {
  const start = head.subarray(0, HEAD_LENGTH);
  // A binary format shows in the bytes, a character for each; markup shows in the text.
  const bytes = String.fromCharCode(...start);
  const text = decodeText(start).trimStart();
  const kind = KINDS.find(([pattern]) => pattern.test(bytes) || pattern.test(text));
  const [, name = "binary data, or text with unmarked UTF-16 in it", remedy = RECODE] = kind ?? [];
  if (kind || isBinary(text)) throw new ScenarioRefusal("not_text", `this looks like ${name}; ${remedy}`);
}

/** A tenth of random bytes are these controls. Text may hold a few strays, and anything in a comment. */
function isBinary(text: string): boolean {
  const uncommented = text.replace(/#.*/g, "");
  const controls = uncommented.match(/[\0-\x08\x0e-\x1f]/g)?.length ?? 0;
  return controls > Math.max(8, uncommented.length / 20);
}
