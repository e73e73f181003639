import { BattleshipClient } from "../../client/client.ts";
import type { ClubLink } from "../../client/club-link.ts";
import { kindOfError } from "../../client/game-client.ts";
import type { JoinedClub } from "../../client/remote-club.ts";
import { newIdempotencyKey } from "../../client/transport.ts";
import { named } from "../../game/names.ts";
import { PROGRAM } from "../../game/state.ts";
import { ApiError, isRefusal } from "../../protocol/api-error.ts";
import type { MemberId, Standing } from "../../protocol/club-wire.ts";
import { untilAnswered } from "../requests.ts";
import type { Terminal } from "../terminal.ts";
import type { SavedMembership } from "./saved-membership.ts";

/** A program that wants to play in the club with that id. */
export interface Applicant {
  readonly client: BattleshipClient;
  readonly id: string;
  readonly name: string;
  readonly saved: SavedMembership;
}

const ADVICE_ON_TOKENS = "ask the organiser for a new token, and give it with --token";

/** Comes back with a token that was just given. Undefined for the organiser's, who joins as anyone does. */
export async function returnWith(applicant: Applicant, token: string): Promise<JoinedClub | undefined> {
  const { client, id, name, saved } = applicant;
  const club = client.club(id, token);
  const { you, club: view } = await club.look().catch((error: unknown) => {
    if (!isRefusal(error, "wrong_token")) throw error;
    throw new Error(`the club does not know that token, which may have been replaced; ${ADVICE_ON_TOKENS}`);
  });
  if (you?.role !== "member") return undefined;
  const standing = named(view.standings, name);
  if (standing?.id !== you.member) throw new Error(`that token is not ${name}'s; check --name`);
  if (standing.bot !== PROGRAM) throw new Error(`${name} plays as a person; enter a bot under its own name`);
  await saved.save("token", { name, secret: token });
  return { club, member: you.member, view };
}

/** Comes back with the saved token. Undefined where there is none, or the organiser has removed that member. */
export async function returnAsSaved(
  terminal: Terminal,
  applicant: Applicant,
): Promise<JoinedClub | undefined> {
  const { client, id, name, saved } = applicant;
  const token = await saved.read("token");
  if (!token) return undefined;
  const club = client.club(id, token.secret);
  try {
    // This address has worked before, so a server that is down is worth waiting for.
    const { you, club: view } = await untilAnswered(terminal, () => club.look());
    return you?.role === "member" ? { club, member: you.member, view } : undefined;
  } catch (error) {
    if (!isRefusal(error, "wrong_token")) throw error;
    const { standings } = await untilAnswered(terminal, () => client.club(id).view());
    const standing = named(standings, name);
    if (standing) throw deadTokenError(name, standing);
    return undefined;
  }
}

/** Says why the token of a member who was playing is refused, as far as the table shows it. */
export async function explainDeadToken(
  { server, id }: ClubLink,
  member: MemberId,
  name: string,
): Promise<Error> {
  const { standings } = await new BattleshipClient(server).club(id).view();
  return deadTokenError(
    name,
    standings.find((standing) => standing.id === member),
  );
}

function deadTokenError(name: string, standing: Standing | undefined): Error {
  if (!standing) return new Error(`${name} was removed from the club by its organiser`);
  if (standing.left)
    return new Error(`${name} has left the club, and its results stay; enter under another name`);
  return new Error(
    `${name}'s token was replaced, so this one plays no more. To go on here, ${ADVICE_ON_TOKENS}`,
  );
}

/** The request is saved first, so that one whose reply was lost is repeated, and gives the same member. */
export async function join({ client, id, name, saved }: Applicant): Promise<JoinedClub> {
  const request = (await saved.read("key")) ?? { name, secret: newIdempotencyKey() };
  await saved.save("key", request);
  try {
    const joined = await client.club(id).join({ name: request.name, program: true }, request.secret);
    await saved.save("token", { name: request.name, secret: joined.club.token as string });
    await saved.forget("key");
    return joined;
  } catch (error) {
    if (error instanceof ApiError && kindOfError(error) !== "temporary") await saved.forget("key");
    if (!isRefusal(error, "name_taken")) throw error;
    throw new Error(`the name ${name} is taken. Choose another; or if it is yours, ${ADVICE_ON_TOKENS}`);
  }
}
