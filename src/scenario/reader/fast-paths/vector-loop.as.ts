/*
 * Nearly every byte of a large scenario is a plain shot, and nearly every shot misses. This loop reads plain shots,
 * counts them, and keeps only those that a filter of two bits per hashed cell lets through. At anything else it stops.
 *
 * It is AssemblyScript, which the build compiles to WebAssembly for the sake of vector instructions. They find the
 * end of a number and convert x and y together, with no branch for the processor to mispredict.
 */

const TEXT_CAPACITY: usize = 1 << 18;
/** The loop looks a little past both ends of the text. */
const MARGIN: usize = 64;
/** Nine digits can pass neither the limit for coordinates nor 32 bits. */
const MAX_DIGITS: u32 = 9;
const LF: u32 = 0x0a;
const CR: u32 = 0x0d;
const SPACE: u32 = 0x20;
const ZERO: u32 = 0x30;
// A byte's kind.
const BLANK: u32 = 1;
const PUNCTUATION: u32 = 2;
const DIGIT: u32 = 4;

// Memory. The first two are tables with eight bytes for each count of digits, and the third has each byte's kind.
const LAST_DIGITS_MASK: usize = 0;
const NINTH_DIGIT_WORTH: usize = 80;
const KINDS: usize = 256;
/** The caller puts the text here, with a zero after it. */
export const TEXT: usize = KINDS + 256 + MARGIN;
export const KEPT: usize = TEXT + TEXT_CAPACITY + MARGIN;
const FILTER: usize = KEPT + 2 * TEXT_CAPACITY + MARGIN;

let width: u32 = 0;
let height: u32 = 0;
let filterShift: u32 = 0;

// What the last call found.
export let lines: u32 = 0;
export let shots: u32 = 0;
export let outside: u32 = 0;
export let kept: u32 = 0;

export function prepare(oceanWidth: u32, oceanHeight: u32, filterBitsLog2: u32, keepsAll: boolean): void {
  width = oceanWidth;
  height = oceanHeight;
  filterShift = 32 - (filterBitsLog2 - 5);
  memory.grow(i32((FILTER + (1 << (filterBitsLog2 - 3))) >> 16) + 1);
  if (keepsAll) memory.fill(FILTER, 0xff, 1 << (filterBitsLog2 - 3));
  // A character's low four bits are its digit.
  for (let count: u32 = 1; count <= MAX_DIGITS; count++)
    memory.fill(LAST_DIGITS_MASK + 8 * (count + 1) - min(count, 8), 0x0f, min(count, 8));
  store<u32>(8 * MAX_DIGITS, 100_000_000, NINTH_DIGIT_WORTH);
  memory.fill(KINDS + ZERO, u8(DIGIT), 10);
  store<u8>(SPACE, BLANK, KINDS);
  store<u8>(0x09, BLANK, KINDS); // tab
  store<u8>(0x2c, PUNCTUATION, KINDS); // comma
  store<u8>(0x3b, PUNCTUATION, KINDS); // semicolon
}

export function addShipToFilter(x: u32, y: u32, stepX: i32, stepY: i32, length: i32): void {
  for (let cell = 0; cell < length; cell++) {
    const hash = hashOf(x + cell * stepX, y + cell * stepY);
    store<u32>(wordOf(hash), load<u32>(wordOf(hash), FILTER) | bitsOf(hash), FILTER);
  }
}

/**
 * Returns where it stopped. It reads either lines of one shot or none, in which a table's `separator` must follow
 * x; or shots on one line that only blanks separate.
 */
export function read(separator: u32, isLinePerShot: boolean): u32 {
  const padding = isLinePerShot ? BLANK | PUNCTUATION : BLANK;
  // The usual gaps within and after a shot, as one number.
  const usualGaps = (separator || SPACE) | ((isLinePerShot ? LF : SPACE) << 8);
  let end: u32 = 0;
  lines = shots = outside = kept = 0;

  while (true) {
    const notDigits = notDigitsAt(end) | (notDigitsAt(end + 16) << 16);
    let xEnd = end + ctz(notDigits);
    let yEnd = end + ctz(notDigits & (notDigits - 1));
    let xDigits = xEnd - end;
    let yDigits = yEnd - xEnd - 1;
    let next = yEnd + 1;
    const gaps = byteAt(xEnd) | (byteAt(yEnd) << 8);
    if (gaps !== usualGaps || xDigits - 1 >= MAX_DIGITS || yDigits - 1 >= MAX_DIGITS) {
      const xStart = skip(end, padding);
      xEnd = skip(xStart, DIGIT);
      const yStart = skip(xEnd, padding);
      yEnd = skip(yStart, DIGIT);
      next = skip(yEnd, padding);
      if (isLinePerShot && byteAt(next) === CR) next++;
      if (isLinePerShot ? byteAt(next++) !== LF : next === yEnd) break;
      if (xEnd === xStart) {
        lines++;
        end = next;
        continue;
      }
      xDigits = significantDigits(xStart, xEnd);
      yDigits = significantDigits(yStart, yEnd);
      if (yDigits === 0 || max(xDigits, yDigits) > MAX_DIGITS) break;
      if (separator && byteAt(xEnd) !== separator) break;
    }

    const both = joinDigits(i64x2(lastDigits(xEnd, xDigits), lastDigits(yEnd, yDigits)));
    const x = u32(i32x4.extract_lane(both, 0)) + ninthDigit(xEnd, xDigits);
    const y = u32(i32x4.extract_lane(both, 1)) + ninthDigit(yEnd, yDigits);
    if (x >= width || y >= height) outside++;
    else if (mayHit(hashOf(x, y))) store<u64>(kept++ << 3, x | (u64(y) << 32), KEPT);
    shots++;
    end = next;
  }
  lines += shots;
  return end;
}

function byteAt(at: u32): u32 {
  return load<u8>(at, TEXT);
}

function skip(from: u32, kinds: u32): u32 {
  let at = from;
  while (load<u8>(byteAt(at), KINDS) & kinds) at++;
  return at;
}

function significantDigits(start: u32, end: u32): u32 {
  let at = start;
  while (end - at > MAX_DIGITS && byteAt(at) === ZERO) at++;
  return end - at;
}

/** One bit for each of 16 bytes. The addition moves the digits to the very bottom of the signed range. */
function notDigitsAt(at: u32): u32 {
  const moved = i8x16.add(v128.load(at, TEXT), i8x16.splat(i8(0x80 - ZERO)));
  return i8x16.bitmask(i8x16.gt_s(moved, i8x16.splat(i8(-128 + 9))));
}

/** Up to eight digits, padded with leading zeros. */
function lastDigits(end: u32, digits: u32): i64 {
  return load<i64>(end, TEXT - 8) & load<i64>(digits << 3, LAST_DIGITS_MASK);
}

function ninthDigit(end: u32, digits: u32): u32 {
  return (u32(load<u8>(end, TEXT - 9)) & 0x0f) * load<u32>(digits << 3, NINTH_DIGIT_WORTH);
}

/** Joins twice eight digits into pairs, the pairs into fours, and those into two numbers. */
function joinDigits(digits: v128): v128 {
  const pairs = i16x8.shr_u(i16x8.mul(digits, i16x8.splat(i16((10 << 8) + 1))), 8);
  const fours = i32x4.dot_i16x8_s(pairs, i32x4.splat((1 << 16) + 100));
  return i32x4.dot_i16x8_s(i16x8.narrow_i32x4_s(fours, fours), i32x4.splat((1 << 16) + 10_000));
}

/** Cheap rather than strong: cells that collide here cost only a look in the ocean. */
function hashOf(x: u32, y: u32): u32 {
  return x * 0xc13fa9a9 + y * 0x91e10da5;
}

/** Both of a cell's bits lie in one word, so that the second costs no further look into memory. */
function wordOf(hash: u32): u32 {
  return (hash >> filterShift) << 2;
}

/** A shift heeds only the low five bits of its count. */
function bitsOf(hash: u32): u32 {
  return (1 << (hash >> 2)) | (1 << (hash >> 7));
}

function mayHit(hash: u32): boolean {
  return (~load<u32>(wordOf(hash), FILTER) & bitsOf(hash)) === 0;
}
