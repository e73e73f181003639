import program from "#generated/vector-loop";
import { STEPS } from "../../../engine/cell.ts";
import type { FiredShots } from "../fired-shots.ts";
import { type Dialect, hasNoRows } from "../grammar/dialect.ts";
import type { Run } from "../line-splitter.ts";

type Global = "TEXT" | "KEPT" | "shots" | "outside" | "kept" | "lines";

/** The exports of vector-loop.as.ts. */
interface Exports extends Readonly<Record<Global, { readonly value: number }>> {
  readonly memory: WebAssembly.Memory;
  prepare(width: number, height: number, filterBitsLog2: number, keepsAll: boolean): void;
  addShipToFilter(x: number, y: number, stepX: number, stepY: number, length: number): void;
  read(separator: number, isLinePerShot: boolean): number;
}

/** The most bytes that the loop has room for. */
export const MAX_LOOP_BYTES: number = 1 << 18;
/** With this many, at most one miss in 50 gets through, and the filter still fits the processor's cache. */
const FILTER_BITS_PER_CELL = 16;
/** A larger filter would be as slow to ask as the ocean itself. */
const MAX_FILTER_BITS = 2 ** 24;
const ANY_SEPARATOR = 0;

let compiled: WebAssembly.Module | undefined;

/** Reads shots of bare digits from UTF-8, in WebAssembly, and fires those that may hit. */
export class VectorLoop {
  readonly #wasm: Exports;
  readonly #shots: FiredShots;
  readonly #dialect: Dialect;

  /** Null where a limit on address space, or a page's security policy, forbids WebAssembly. */
  static start(shots: FiredShots, dialect: Dialect): VectorLoop | null {
    let wasm: Exports;
    try {
      compiled ??= new WebAssembly.Module(Uint8Array.from(program));
      wasm = new WebAssembly.Instance(compiled).exports as unknown as Exports;
    } catch {
      return null;
    }
    return new VectorLoop(wasm, shots, dialect);
  }

  private constructor(wasm: Exports, shots: FiredShots, dialect: Dialect) {
    this.#wasm = wasm;
    this.#shots = shots;
    this.#dialect = dialect;
    const { width, height, ships, shipCells } = shots.ocean;
    const filterBits = Math.min(1024 + shipCells * FILTER_BITS_PER_CELL, MAX_FILTER_BITS);
    wasm.prepare(width, height, Math.ceil(Math.log2(filterBits)), shots.watcher !== undefined);
    for (const { x, y, direction, length } of ships)
      wasm.addShipToFilter(x, y, STEPS[direction].x, STEPS[direction].y, length);
  }

  /**
   * Takes lines of one shot each. Otherwise it takes shots with only blanks between them, if a blank cannot be
   * punctuation inside a number.
   */
  take(bytes: Uint8Array, isLineStart: boolean): Run {
    const wasm = this.#wasm;
    const text = new Uint8Array(wasm.memory.buffer, wasm.TEXT.value);
    text.set(bytes);
    text[bytes.length] = 0;

    const isWordsOnly = hasNoRows(this.#dialect);
    const separator = isWordsOnly ? ANY_SEPARATOR : this.#dialect.separator.charCodeAt(0);
    const inLines = isLineStart ? this.#fire(wasm.read(separator, true)) : 0;
    if (inLines > 0) return { length: inLines, lineEnds: wasm.lines.value, columns: 0 };
    const inOneLine = isWordsOnly ? this.#fire(wasm.read(ANY_SEPARATOR, false)) : 0;
    return { length: inOneLine, lineEnds: 0, columns: inOneLine };
  }

  /** Fires what the last read kept, and passes its length on. */
  #fire(length: number): number {
    const { memory, KEPT, kept, shots, outside } = this.#wasm;
    this.#shots.fireCandidates(
      new Int32Array(memory.buffer, KEPT.value, 2 * kept.value),
      shots.value,
      outside.value,
    );
    return length;
  }
}
