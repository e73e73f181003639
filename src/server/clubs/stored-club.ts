import { addMember, type Club, memberIn } from "../../club/club.ts";
import type { ClubRole, MemberId } from "../../protocol/club-wire.ts";
import type { Newcomer } from "../../protocol/wire.ts";
import { digest, shortDigest } from "../../system/digest.ts";
import type { Receipt } from "../games/game-record.ts";
import { Receipts } from "../games/receipts.ts";
import { apiError } from "../refusals.ts";
import { CLUB_FORMAT, type ClubRecord, type Credential, readClubRecord } from "./club-record.ts";

/** A club as it is stored: with who may act for whom, and which requests are done. */
export class StoredClub {
  readonly club: Club;
  readonly receipts: Receipts;
  #credentials: readonly Credential[];

  private constructor({ club, credentials, receipts }: Omit<ClubRecord, "format">) {
    this.club = club;
    this.#credentials = credentials;
    this.receipts = new Receipts(receipts);
  }

  static founded(club: Club, token: string, receipt: Receipt): StoredClub {
    const organiser = { member: null, tokenDigest: digest(token), receipt };
    return new StoredClub({ club, credentials: [organiser], receipts: [] });
  }

  /** Opens the text that is stored under a key, or throws `DamagedRecordError`. */
  static parse(key: string, text: string): StoredClub {
    return new StoredClub(readClubRecord(key, text));
  }

  print(): string {
    const [credentials, receipts] = [this.#credentials, this.receipts.list()];
    return JSON.stringify({
      format: CLUB_FORMAT,
      club: this.club,
      credentials,
      receipts,
    } satisfies ClubRecord);
  }

  /** The credential that an earlier try of this request made. It refuses a key that made one from another request. */
  madeBy(receipt: Receipt): Credential | undefined {
    return this.#credentials.find((credential) => new Receipts([credential.receipt]).has(receipt));
  }

  /** The token is derived from the secret, so a repeated request can return it although it is never stored. */
  join(newcomer: Newcomer, secret: string, now: number): { member: MemberId; token: string } {
    const receipt = {
      id: shortDigest(["join", this.club.id, secret]),
      request: shortDigest([newcomer.name, Boolean(newcomer.program)]),
    };
    const earlier = this.madeBy(receipt)?.member;
    const member = earlier ?? addMember(this.club, newcomer, now);
    const token = shortDigest(["member", this.club.id, member, secret]);
    if (!earlier) this.#credentials = [...this.#credentials, { member, tokenDigest: digest(token), receipt }];
    // The organiser may have replaced the token since the first try.
    return { member: this.memberWith(token), token };
  }

  revokeToken(member: MemberId): void {
    this.#credentials = this.#credentials.filter((credential) => credential.member !== member);
  }

  replaceToken(member: MemberId, token: string): void {
    const { name, seenAt } = memberIn(this.club, member);
    const index = this.#credentials.findIndex((credential) => credential.member === member);
    const old = this.#credentials[index];
    if (!old)
      throw apiError(
        "bad_request",
        `${name} ${seenAt === null ? "is built in" : "has left"}, and has no token.`,
      );
    const replacements = (old.replacements ?? 0) + 1;
    this.#credentials = this.#credentials.with(index, { ...old, tokenDigest: digest(token), replacements });
  }

  /** Undefined for a token that the club does not know. */
  credentialWith(token: string): Credential | undefined {
    const wanted = digest(token);
    return this.#credentials.find(({ tokenDigest }) => tokenDigest === wanted);
  }

  roleOf(token: string): ClubRole {
    const holder = this.credentialWith(token);
    if (!holder)
      throw apiError("wrong_token", "The club does not know this token. Its organiser can give a new one.");
    return holder.member === null ? { role: "organiser" } : { role: "member", member: holder.member };
  }

  memberWith(token: string): MemberId {
    const holder = this.roleOf(token);
    if (holder.role === "member") return holder.member;
    throw apiError("not_member", "The organiser's token is no member's. Join the club to play.");
  }

  /** Admits the organiser and, if one is named, that member too. It tells which of the two it was. */
  requireOrganiser(token: string, orMember?: MemberId): ClubRole["role"] {
    const holder = this.roleOf(token);
    if (holder.role === "organiser" || holder.member === orMember) return holder.role;
    const who = orMember === undefined ? "the organiser" : "that member, or the organiser,";
    throw apiError("not_organiser", `Only ${who} can do this.`);
  }
}
