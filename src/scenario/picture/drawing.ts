import type { Point } from "./box.ts";
import { COMPASS_SIZE, compass } from "./compass.ts";
import { element, type Markup } from "./svg.ts";

/** Narrow enough for its words to be read on a phone. */
export const WIDTH = 400;
export const MARGIN = 12;
export const FONT_SIZE = 14;
const LINE_HEIGHT = 20;
const SAMPLE_WIDTH = 20;
/** An estimate for a wide font, since the viewer's font cannot be measured from here. */
export const LETTER_WIDTH = 0.58 * FONT_SIZE;

/** A label in the key, and how to draw its sample around a point. */
export type KeyEntry = readonly [label: string, sample: (middle: Point) => Markup];

/** A picture in the making, which is filled from the top down. */
export class Drawing {
  readonly elements: Markup[] = [];
  /** Where the next thing starts. */
  y = MARGIN;
  #compassBottom = 0;

  /** Where something as wide as the picture can start. */
  get clearY(): number {
    return Math.max(this.y, this.#compassBottom);
  }

  /** Adds a compass at the right. Words flow around it. */
  compass(): void {
    this.elements.push(compass({ x: WIDTH - MARGIN - COMPASS_SIZE / 2, y: this.y + COMPASS_SIZE / 2 }));
    this.#compassBottom = this.y + COMPASS_SIZE;
  }

  /** Adds a line of text, squeezed if it is too long. */
  write(words: string): void {
    const room = this.#right - MARGIN;
    const squeeze = words.length * LETTER_WIDTH > room && {
      textLength: room,
      lengthAdjust: "spacingAndGlyphs",
    };
    this.elements.push(element("text", { x: MARGIN, y: this.y + FONT_SIZE, ...squeeze }, words));
    this.y += LINE_HEIGHT;
  }

  /** Adds the entries side by side, in as many rows as they need. */
  key(entries: readonly KeyEntry[]): void {
    let x = MARGIN;
    for (const [label, sample] of entries) {
      const width = SAMPLE_WIDTH + label.length * LETTER_WIDTH;
      if (x + width > this.#right) [x, this.y] = [MARGIN, this.y + LINE_HEIGHT];
      const words = element("text", { x: x + SAMPLE_WIDTH, y: this.y + FONT_SIZE }, label);
      this.elements.push(sample({ x: x + 8, y: this.y + 9 }), words);
      x += width + MARGIN;
    }
    if (entries.length > 0) this.y += LINE_HEIGHT;
  }

  get #right(): number {
    return WIDTH - MARGIN - (this.y < this.#compassBottom ? COMPASS_SIZE : 0);
  }
}
