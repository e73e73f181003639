import type { ShotWatcher } from "./fired-shots.ts";

/** Options for reading a scenario. None is needed. */
export interface ReaderOptions {
  /** Pass a random integer where strangers choose the ships. It affects speed alone. */
  readonly salt?: number;
  /** A lower limit on the uncompressed size, for a caller with little time. */
  readonly maxBytes?: number;
  /** Sees every shot that falls inside the ocean, at some cost in speed. */
  readonly onShots?: ShotWatcher;
  /** Is called after each line of records, and more than once for a very long one. It turns the fast paths off. */
  readonly onLine?: (line: number, shipsSoFar: number) => void;
  /** Takes fewer ships than were announced, as in a text that is still being written. */
  readonly allowsFewerShips?: boolean;
}
