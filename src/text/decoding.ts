import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/**
 * The decoder for a file that starts with `head`: UTF-16 where a byte order mark says so, or else UTF-8.
 * Bytes that do not decode become U+FFFD. The byte order mark stays in the text as U+FEFF, so that a piece of the file
 * decodes the same wherever it was cut from.
 */
export function decoderFor(head: Uint8Array): TextDecoder {
  return new TextDecoder(getBOMEncoding(head) ?? "utf-8", { ignoreBOM: true });
}

/** A whole file's text, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const text = decoderFor(bytes).decode(bytes);
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}
