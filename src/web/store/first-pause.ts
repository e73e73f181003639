const SHORTEST_MS = 2000;
const MS_PER_MEMBER = 50;

/**
 * How long a page waits to look again at a club that has just changed. If every member has it open, the pages ask at
 * most 20 times a second between them, which is half of what the gateway admits from people by default.
 */
export function firstPauseMs(members: number): number {
  return Math.max(SHORTEST_MS, MS_PER_MEMBER * members);
}
