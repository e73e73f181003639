// The ways in which this browser becomes a club's member or organiser, and stops being one.

import { checkedName } from "../../game/names.ts";
import type { ApiError } from "../../protocol/api-error.ts";
import type { ClubView, MemberId } from "../../protocol/club-wire.ts";
import { amendClubNote, noteOnClub } from "./club-notes.ts";
import { client } from "./connection.ts";
import { sendJoin } from "./joining.ts";
import { memory } from "./memory.ts";
import { type Adoption, holderOf, switchQuestion } from "./private-links.ts";
import { batch } from "./signals.ts";

export async function joinClub(club: ClubView, typedName: string): Promise<void> {
  // Another tab may have joined a moment ago.
  if (noteOnClub(club.id).member) return;
  // An earlier try may have arrived after all, which only a fresh view can tell.
  if (memory.joiningName(club.id)) await finishLostJoin(await client.club(club.id).view());
  if (!noteOnClub(club.id).member) await joinAs(club, checkedName(typedName));
}

/** Fetches the token of a join that arrived, but whose reply did not. */
export async function finishLostJoin(club: ClubView): Promise<void> {
  const name = memory.joiningName(club.id);
  if (!name || noteOnClub(club.id).member || !club.standings.some((member) => member.name === name)) return;
  await joinAs(club, name).catch((error: ApiError) => {
    // A refusal means that the member of that name is somebody else.
    if (error.isTemporary) throw error;
  });
}

async function joinAs({ id, name: clubName }: ClubView, name: string): Promise<void> {
  const { member, club } = await sendJoin(id, name, (key) => client.club(id).join(name, key));
  batch(() => {
    amendClubNote(id, { name: clubName, member: { id: member, token: club.token ?? "" } });
    memory.keepName(name);
    // The key would give the token to the next person at this browser too.
    memory.forgetJoin(id);
  });
}

/** A link makes this browser somebody for good, so it asks first unless the browser is that person already. */
export async function examineClubLink(id: string, token: string): Promise<Adoption | undefined> {
  const { you, club } = (await holderOf(token, (tried) => client.club(id, tried).look())) ?? {};
  if (!you || !club) return undefined;
  const note = noteOnClub(id);
  if (you.role === "organiser") {
    const keep = (): void => amendClubNote(id, { name: club.name, organiserToken: token });
    if (note.organiserToken === token) return { keep };
    return { keep, question: `This is the organiser's private link. Run ${club.name} from this device?` };
  }

  const keep = (): void => amendClubNote(id, { name: club.name, member: { id: you.member, token } });
  if (note.member?.id === you.member) return { keep };
  const nameOf = (member?: MemberId): string | undefined =>
    club.standings.find((standing) => standing.id === member)?.name;
  const [held, linked] = [nameOf(note.member?.id), nameOf(you.member)];
  if (held) return { keep, question: switchQuestion(held, linked) };
  return {
    keep,
    question: `This is ${linked}'s private link. Play as ${linked} in ${club.name} on this device?`,
  };
}

/** The club keeps the member. This browser drops their token, and their seats in the club's games. */
export function forgetMember(id: string): void {
  const lastGame = noteOnClub(id).request?.game;
  batch(() => {
    for (const game of memory.seatedGames()) {
      if (game === lastGame || memory.noteOn(game).club === id) memory.forgetSeat(game);
    }
    amendClubNote(id, { member: undefined, request: undefined });
  });
}
