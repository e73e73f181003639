/*
 * Nearly every byte of a large scenario is a plain shot, so plain shots get a loop of their own.
 *
 * It is only a short cut. It takes a shot when it sees all of it and nothing is unusual, and otherwise
 * stops in front of it, so that the scanner reads the shot the slow way and words any refusal.
 *
 * A loop over digits mispredicts where each number ends. This one loads four bytes at once, finds the first
 * that is no digit with bit arithmetic, and converts the rest with two multiplications.
 */

import { CR, isDigit, LF, LINE_END, ROLES, SEPARATOR } from "./characters.ts";
import { type Cursor, clueOf, isAmbiguous } from "./cursor.ts";
import type { Volley } from "./volley.ts";

/** Nine digits can pass neither the limit for coordinates nor 32 bits. */
const MAX_DIGITS = 9;
/** Room for two numbers, and for loading four bytes at the end of each. */
const MARGIN = 32;
const POWERS_OF_TEN = Int32Array.of(1, 10, 100, 1000, 10_000);

/** Reads from `start`, just past a shot, until the volley is full or help is needed. Returns where it stopped. */
export function readPlainShots(bytes: DataView, start: number, cursor: Cursor, volley: Volley): number {
  const { coordinates } = volley;
  const end = bytes.byteLength - MARGIN;
  let { line, shotsOnLine, clues } = cursor;
  let lineStart = start - cursor.column + 1;
  let length = volley.length;
  let done = start;

  while (done < end && length < coordinates.length) {
    let at = done;
    let gapBefore = 0;
    let linesEnded = 0;
    let nextLineStart = lineStart;
    let byte = bytes.getUint8(at);
    do {
      const role = ROLES[byte] as number;
      at++;
      if (role === LINE_END) {
        if (byte === CR && bytes.getUint8(at) === LF) at++;
        linesEnded++;
        nextLineStart = at;
      } else if ((role & SEPARATOR) === 0) {
        at = end;
      }
      gapBefore |= role;
      byte = bytes.getUint8(at);
    } while (!isDigit(byte) && at < end);
    if (at >= end) break;

    let four = bytes.getInt32(at, true);
    let xDigits = countDigits(four);
    let x = numberIn(four, xDigits);
    while (isDigit(bytes.getUint8(at + xDigits)) && xDigits < MAX_DIGITS) {
      four = bytes.getInt32(at + xDigits, true);
      const more = countDigits(four);
      x = (Math.imul(x, POWERS_OF_TEN[more] as number) + numberIn(four, more)) | 0;
      xDigits += more;
    }
    at += xDigits;

    let gapWithin = 0;
    byte = bytes.getUint8(at);
    while (((ROLES[byte] as number) & SEPARATOR) !== 0 && at < end) {
      gapWithin |= ROLES[byte] as number;
      byte = bytes.getUint8(++at);
    }
    if (xDigits > MAX_DIGITS || !isDigit(byte) || gapWithin === 0) break;

    four = bytes.getInt32(at, true);
    let yDigits = countDigits(four);
    let y = numberIn(four, yDigits);
    while (isDigit(bytes.getUint8(at + yDigits)) && yDigits < MAX_DIGITS) {
      four = bytes.getInt32(at + yDigits, true);
      const more = countDigits(four);
      y = (Math.imul(y, POWERS_OF_TEN[more] as number) + numberIn(four, more)) | 0;
      yDigits += more;
    }
    at += yDigits;
    if (yDigits > MAX_DIGITS || ROLES[bytes.getUint8(at)] === 0) break;

    if (linesEnded > 0) {
      line += linesEnded;
      lineStart = nextLineStart;
      shotsOnLine = 1;
      clues = clueOf(gapWithin, yDigits);
    } else {
      const found = clues | clueOf(gapBefore, xDigits) | clueOf(gapWithin, yDigits);
      if (isAmbiguous(shotsOnLine + 1, found)) break;
      shotsOnLine++;
      clues = found;
    }
    coordinates[length++] = x;
    coordinates[length++] = y;
    done = at;
  }

  volley.length = length;
  cursor.line = line;
  cursor.column = done - lineStart + 1;
  cursor.shotsOnLine = shotsOnLine;
  cursor.clues = clues;
  return done;
}

/** How many of four little-endian bytes are digits before the first that is not. */
function countDigits(four: number): number {
  const values = four ^ 0x30303030;
  const notDigits = ((values + 0x76767676) | values) & 0x80808080;
  return (32 - Math.clz32((notDigits - 1) & ~notDigits)) >> 3;
}

/** The number that the first one to four of the bytes spell. */
function numberIn(four: number, digits: number): number {
  const padded = (four & 0x0f0f0f0f) << (32 - 8 * digits);
  const pairs = (Math.imul(padded, 10 * 0x100 + 1) >>> 8) & 0x00ff00ff;
  return Math.imul(pairs, 100 * 0x10000 + 1) >>> 16;
}
