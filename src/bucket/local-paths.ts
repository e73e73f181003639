// Where a key's outputs lie in the folder that they are fetched to. A key is anybody's text, and no path.

import { digest } from "../system/digest.ts";

/** A file's name has 255 bytes at most. This leaves room for a hash and an ending. */
const MAX_PART_BYTES = 220;
const UNSAFE = /[\p{Cc}\\]/gu;
const UNSAFE_ON_WINDOWS = /[<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)\b/giu;
/** A key with this ending could be mistaken for another key that was made safe. */
const HASH = /~[0-9a-f]{16}$/i;
/** A folder with this ending could have the same name as another key's file. */
const OUR_ENDING = /\.(results|error)\.\w+$/i;

/**
 * The path of each key's files, up to their ending, with `/` between its parts. It is the key itself where that is
 * safe. Any other key is made safe, and told from its neighbours by a hash.
 */
export function localPathsOf(
  keys: readonly string[],
  platform: NodeJS.Platform = process.platform,
): string[] {
  const ignoresCase = platform === "darwin" || platform === "win32";
  const sameFile = (key: string): string => (ignoresCase ? key.normalize().toLowerCase() : key);
  const users = new Map<string, number>();
  for (const key of keys) users.set(sameFile(key), (users.get(sameFile(key)) ?? 0) + 1);

  return keys.map((key) => {
    const parts = key.split("/");
    const path = parts.map((part, index) => safePart(part, index === parts.length - 1, platform)).join("/");
    return path === key && users.get(sameFile(key)) === 1 ? key : `${path}~${digest(key).slice(0, 16)}`;
  });
}

function safePart(part: string, isLast: boolean, platform: NodeJS.Platform): string {
  if (["", ".", ".."].includes(part)) return "_";
  const printable = part.replace(UNSAFE, "_");
  const allowed = platform === "win32" ? printable.replace(UNSAFE_ON_WINDOWS, "_") : printable;
  const { read } = new TextEncoder().encodeInto(allowed, new Uint8Array(MAX_PART_BYTES));
  const short = allowed.slice(0, read);
  const mayClash = isLast ? HASH.test(short) : OUR_ENDING.test(short);
  return mayClash ? `${short}_` : short;
}
