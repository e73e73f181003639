// The bucket expires every key that starts with a hexadecimal digit, as games' keys do. The prefix cannot be `clubs/`,
// because `c` is such a digit.

export const CLUBS_PREFIX = "kept/clubs/";

export function clubKey(id: string): string {
  return `${CLUBS_PREFIX}${id}.json`;
}

/** What the keys of all the pages of one club's history start with. */
export function pagesPrefix(id: string): string {
  return `kept/club-games/${id}-`;
}

export function pageKey(id: string, page: number): string {
  return `${pagesPrefix(id)}${page}.json`;
}
