/** Random choices from a source of 32-bit words. Pure code is given one of these, and never calls `Math.random`. */
export class Random {
  readonly #word: () => number;

  /** `word` returns 32 random bits each time it is called. */
  constructor(word: () => number) {
    this.#word = word;
  }

  /** The same seed gives the same choices on every machine. The generator is Chris Doty-Humphrey's SFC32. */
  static seeded(seed: string | number): Random {
    let [a, b, c, counter] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 1];
    const word = (): number => {
      const result = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + result) | 0;
      return result;
    };
    for (const character of `${seed}${"\0".repeat(6)}`) {
      c ^= character.codePointAt(0) as number;
      word();
      word();
      word();
    }
    return new Random(word);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.#word() >>> 0) / 2 ** 32;
  }

  /** An integer from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** One item of a list that is not empty, each as likely as any other. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  /** A copy of the list, in random order. */
  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other] as T, result[last] as T];
    }
    return result;
  }
}
