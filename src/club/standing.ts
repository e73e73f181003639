// What the page and the command both read from a club's standings.
import { PROGRAM } from "../game/state.ts";
import { CLUB_LIMITS, type ClubView, type Standing } from "../protocol/club-wire.ts";

export function isInGame({ playing }: ClubView, { id }: Standing): boolean {
  return playing.some(({ members }) => members.includes(id));
}

/** Whether a program has stopped asking for games. A person may be watching without asking, so is never away. */
export function isAway(club: ClubView, member: Standing, now: number): boolean {
  if (member.bot !== PROGRAM || member.waiting || isInGame(club, member)) return false;
  return now - Date.parse(member.seenAt ?? "") >= 1000 * CLUB_LIMITS.secondsPresent;
}
