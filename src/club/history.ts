import type { ClubGamesQuery, RecentGame } from "../protocol/club-wire.ts";

/** It is part of the stored format: a game's number gives its page. */
export const GAMES_PER_PAGE = 100;

/**
 * Every game that a club has counted, numbered from 0. It is only ever added to, so a full page never changes and
 * can be stored apart. Games whose results were dropped stay in it, and are left out when it is read.
 */
export interface History {
  /** How many full pages are stored apart from the club. */
  pages: number;
  /** The games after those, oldest first. */
  latest: RecentGame[];
}

export function lengthOf({ pages, latest }: History): number {
  return pages * GAMES_PER_PAGE + latest.length;
}

/** Returns a filter that passes the games which still count and match the query. */
export function gameFilter(
  { members }: { readonly members: readonly { readonly id: string; readonly countsFrom: number }[] },
  { member, opponent }: ClubGamesQuery,
): (game: RecentGame, number: number) => boolean {
  const countsFrom = new Map(members.map((each) => [each.id, each.countsFrom]));
  const wanted = [member, opponent].filter((id) => id !== undefined);
  return ({ winner, loser }, number) =>
    wanted.every((id) => id === winner || id === loser) &&
    [winner, loser].every((id) => number >= (countsFrom.get(id) ?? Number.POSITIVE_INFINITY));
}
