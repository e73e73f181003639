import { formatClubLink } from "../../client/club-link.ts";
import type { MemberId } from "../../protocol/club-wire.ts";
import { API_URL } from "../store/connection.ts";

export const clubAddress = (id: string): string => `#/clubs/${id}`;

/** It names the club, so that a game which is gone can still lead back there. */
export const gameAddress = (clubId: string, id: string): string => `#/games/${id}?club=${clubId}`;

/** The games of a member, or of a pair. */
export function gamesAddress(clubId: string, member: MemberId, opponent?: MemberId): string {
  return `${clubAddress(clubId)}/games/${member}${opponent ? `/${opponent}` : ""}`;
}

/** The club's link for anyone; or with a token, the private link of its holder. */
export function linkTo(id: string, token?: string): string {
  return formatClubLink({ server: API_URL, id, token });
}
