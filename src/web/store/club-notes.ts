import type { MemberId } from "../../protocol/club-wire.ts";
import { memory } from "./memory.ts";

/** Of a stored note. Raise it with a migration and a fixture in test/fixtures/browser-storage. */
const FORMAT = 1;

/** What this browser keeps of a club that it has founded or joined. */
export interface ClubNote {
  readonly name?: string;
  readonly organiserToken?: string;
  readonly member?: { readonly id: MemberId; readonly token: string };
  /** The game that was last asked for, with the opponent who was named and the member's rating then. */
  readonly request?: { readonly game: string; readonly opponent?: MemberId; readonly rating?: number };
  /** When the club was last on the screen. */
  readonly seenAt?: number;
  /** The server does not know it. The tokens are kept, since the server may only have had the wrong folder. */
  readonly isGone?: boolean;
}

export interface NotedClub extends ClubNote {
  readonly id: string;
}

export function noteOnClub(id: string): ClubNote {
  return JSON.parse(memory.club(id) ?? "{}");
}

/** A club to which this browser holds no token is forgotten. */
export function amendClubNote(id: string, change: ClubNote): void {
  const note = { ...noteOnClub(id), ...change, format: FORMAT };
  memory.keepClub(id, note.member || note.organiserToken ? JSON.stringify(note) : undefined);
}

/** The one seen last comes first. */
export function myClubs(): NotedClub[] {
  return memory
    .clubs()
    .map((id): NotedClub => ({ ...noteOnClub(id), id }))
    .filter(({ isGone }) => !isGone)
    .sort((one, other) => (other.seenAt ?? 0) - (one.seenAt ?? 0));
}
