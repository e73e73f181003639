import type { Size } from "../../engine/cell.ts";
import type { Ocean } from "../../engine/ocean.ts";

/** Is shown pairs of x and y, which it must not keep. */
export type ShotWatcher = (coordinates: Int32Array, ocean: Size) => void;

/** Fires shots and counts them. It keeps none, so memory does not grow with their number. */
export class FiredShots {
  readonly ocean: Ocean;
  readonly watcher: ShotWatcher | undefined;
  count = 0;
  outside = 0;

  constructor(ocean: Ocean, watcher: ShotWatcher | undefined) {
    this.ocean = ocean;
    this.watcher = watcher;
  }

  /** Fires at pairs of x and y. It overwrites them, to gather those inside the ocean without allocating. */
  fire(coordinates: Int32Array): void {
    const { width, height } = this.ocean;
    let inside = 0;
    for (let at = 0; at < coordinates.length; at += 2) {
      const x = coordinates[at] as number;
      const y = coordinates[at + 1] as number;
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      coordinates[inside++] = x;
      coordinates[inside++] = y;
    }
    this.fireCandidates(
      coordinates.subarray(0, inside),
      coordinates.length / 2,
      (coordinates.length - inside) / 2,
    );
  }

  /** Counts shots of which only the `candidates` can hit, and fires those. */
  fireCandidates(candidates: Int32Array, count: number, outside: number): void {
    this.count += count;
    this.outside += outside;
    if (candidates.length === 0) return;
    this.ocean.fireVolley(candidates);
    this.watcher?.(candidates, this.ocean);
  }
}
