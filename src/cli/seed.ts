import { randomInt } from "node:crypto";

/** The seed that was given, or a fresh one that is short enough to type again. */
export function seedFrom(given: string | undefined): string {
  return given ?? String(randomInt(1e9));
}
