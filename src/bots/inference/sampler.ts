/*
 * Untouched ships are in each other's way, which pushes them toward the edges. Where ships may not touch, the
 * rim even becomes likelier than the middle. The posterior ignores that; sampling whole layouts does not.
 *
 * Each explanation of the hits gets its share of the samples. A sample places the untouched ships one by one,
 * and counts by the room that each had, which makes all layouts count alike. Then each ship in turn is lifted,
 * and all the lines that it could have taken share its credit: that is far less noisy than its one line.
 */

import { Random } from "../../engine/random.ts";
import { type Evidence, type Group, type Line, OPEN } from "./evidence.ts";
import { Explanations, type Listener } from "./explanations.ts";
import { OpenWater } from "./open-water.ts";
import { UNIFORM } from "./styles.ts";

interface Untouched {
  readonly length: number;
  readonly water: OpenWater;
  /** Its lines, if the other untouched ships were not there. */
  readonly room: number;
}

const MAX_SAMPLES = 4000;
/** In cells claimed times lines through a cell. A large fleet gets fewer samples. */
const MAX_WORK = 2_400_000;

/**
 * Each cell's chance of a hit; always the same for the same evidence. `layouts` is the posterior's count, and
 * `care` the share of the most samples to take. Undefined where the steps ran out, or no sample found room for
 * every ship.
 */
export function sampledChances(
  evidence: Evidence,
  layouts: number,
  steps: number,
  care = 1,
): Float64Array | undefined {
  let claims = 0;
  let lines = 0;
  for (const { length, count } of evidence.groups) {
    claims += count * (evidence.settings.noTouching ? 3 * (length + 2) : length);
    lines += length;
  }
  const samples = care * Math.min(MAX_SAMPLES, MAX_WORK / (claims * lines));
  return new Sampler(evidence, samples / layouts, steps).chances();
}

class Sampler implements Listener {
  readonly #evidence: Evidence;
  readonly #samplesPerLayout: number;
  readonly #random = Random.seeded("samples");
  readonly #waters: readonly OpenWater[];
  readonly #explanations: Explanations;
  readonly #chances: Float64Array;
  /** What is left over is carried on to the next explanation. */
  #samplesDue = 0.5;
  #total = 0;

  constructor(evidence: Evidence, samplesPerLayout: number, steps: number) {
    this.#evidence = evidence;
    this.#samplesPerLayout = samplesPerLayout;
    this.#waters = evidence.groups.map(({ length }) => new OpenWater(evidence, length, UNIFORM));
    this.#explanations = new Explanations(evidence, UNIFORM, this, steps);
    this.#chances = new Float64Array(evidence.states.length);
  }

  chances(): Float64Array | undefined {
    if (!this.#explanations.search() || this.#total === 0) return undefined;
    this.#waters.forEach((water, group) => {
      const { length } = this.#evidence.groups[group] as Group;
      water.visitLines((start, step, weight) =>
        this.#credit(this.#evidence.line(start, step, length), weight),
      );
    });
    return this.#chances.map((weight) => Math.max(0, weight / this.#total));
  }

  claim(cell: number): void {
    this.#block(cell, 1);
  }

  release(cell: number): void {
    this.#block(cell, -1);
  }

  explained(ways: number): void {
    const ships = this.#waters.flatMap((water, group) => {
      const { length } = this.#evidence.groups[group] as Group;
      return Array<Untouched>(this.#explanations.unplaced[group] as number).fill({
        length,
        water,
        room: water.free,
      });
    });
    this.#samplesDue += ships.reduce((layouts, { room }) => layouts * room, ways) * this.#samplesPerLayout;
    for (; this.#samplesDue >= 1; this.#samplesDue--) this.#sample(ships);
  }

  #sample(ships: readonly Untouched[]): void {
    const lines: Line[] = [];
    let weight = 1;
    for (const { length, water, room } of ships) {
      weight *= water.free / room;
      if (weight === 0) break;
      const line = this.#evidence.line(...water.draw(this.#random), length);
      lines.push(line);
      this.#blockAll(line, 1);
    }
    if (weight > 0) {
      this.#total += weight;
      for (const line of this.#explanations.lines) this.#credit(line, weight);
      ships.forEach(({ water }, index) => {
        this.#blockAll(lines[index] as Line, -1);
        water.credit(weight / water.free);
        this.#blockAll(lines[index] as Line, 1);
      });
    }
    for (const line of lines) this.#blockAll(line, -1);
  }

  #credit({ cells }: Line, weight: number): void {
    for (const cell of cells)
      if (this.#evidence.states[cell] === OPEN) (this.#chances[cell] as number) += weight;
  }

  #blockAll({ claims }: Line, change: 1 | -1): void {
    for (const cell of claims) this.#block(cell, change);
  }

  #block(cell: number, change: 1 | -1): void {
    if (this.#evidence.states[cell] === OPEN) for (const water of this.#waters) water.block(cell, change);
  }
}
