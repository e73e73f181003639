import { gzipSync } from "node:zlib";

/** About 2 MB that expand to `start` and then just over 2 GiB of `filler`. */
export function gzipBomb(start, filler) {
  return Buffer.concat([gzipSync(start), ...Array(257).fill(gzipSync(Buffer.alloc(8 * 2 ** 20, filler)))]);
}

/** As many ships and cells as are allowed, under names of 64 characters that take four bytes each. */
export function largestFleet() {
  const nameOf = (y) => "𠮷".repeat(62) + String.fromCodePoint(0x20000 + (y >> 10), 0x20000 + (y & 1023));
  const ships = Array.from({ length: 1_000_000 }, (_, y) => Buffer.from(`${nameOf(y)} 0 ${y} 5 E\n`));
  return Buffer.concat([Buffer.from("9 999999\n1000000\n"), ...ships]);
}
