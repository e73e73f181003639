import type { VNode } from "preact";
import { isAway } from "../../club/standing.ts";
import { PROGRAM } from "../../game/state.ts";
import type { ClubView, MemberId, Standing } from "../../protocol/club-wire.ts";

export function memberOf(club: ClubView, id: MemberId | null | undefined): Standing | undefined {
  return club.standings.find((member) => member.id === id);
}

/** Isolated, so that a name written from right to left cannot reorder the words around it. */
export function Name({ club, id }: { club: ClubView; id: MemberId }): VNode {
  return <bdi>{memberOf(club, id)?.name ?? "A former member"}</bdi>;
}

/** A game is offered only if it could start: not against a member who has left, or a program that has stopped. */
export function canBeChallenged(club: ClubView, member: Standing): boolean {
  return !club.ended && !member.left && !isAway(club, member, Date.now());
}

/** Tags a bot, whose name could pass for a person's, and a person who takes a bot's name. */
export function kindOf({ bot }: Standing): string | undefined {
  if (bot === null) return undefined;
  return bot === PROGRAM ? "program" : "built in";
}
