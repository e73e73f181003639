import { isRefusal } from "../protocol/api-error.ts";
import type {
  ClubChange,
  ClubGamesQuery,
  ClubGamesReply,
  ClubReply,
  ClubRole,
  ClubView,
  GameRequest,
  MemberId,
  MemberReply,
  TokenReply,
} from "../protocol/club-wire.ts";
import type { Newcomer } from "../protocol/wire.ts";
import { formatClubLink } from "./club-link.ts";
import { seatIn, type TakenSeat } from "./remote-game.ts";
import { RequestKeys } from "./request-keys.ts";
import { type Answer, type Call, headersFor, jsonIn, type Transport } from "./transport.ts";

/** A club that was just founded: the client that acts as its organiser, and its first view. */
export interface FoundedClub {
  readonly club: RemoteClub;
  readonly view: ClubView;
}

/** A club that was just joined: the client that acts as the new member, that member's id, and the club's view. */
export interface JoinedClub extends FoundedClub {
  readonly member: MemberId;
}

/**
 * One club on a server, for its organiser, a member, or without a token for whoever has its link. Its methods throw
 * `ApiError`. After one that `isTemporary`, call again: nothing is done twice.
 */
export class RemoteClub {
  readonly id: string;
  /** Keep it to come back as the same member, or as the organiser. */
  readonly token: string | undefined;
  /** The link to hand out. It holds no token. */
  readonly link: string;
  readonly #transport: Transport;
  readonly #keys = new RequestKeys();
  #known: { readonly tag: string | null; readonly reply: ClubReply } | undefined;

  constructor(transport: Transport, id: string, token?: string) {
    this.#transport = transport;
    this.id = id;
    this.token = token;
    this.link = formatClubLink({ server: transport.server, id });
  }

  /** Gives the very same object for as long as nothing has changed, which costs the server no body. */
  async view(): Promise<ClubView> {
    return (await this.look()).club;
  }

  /** Whom the token stands for; undefined without one. A dead token is refused with `wrong_token`. */
  async role(): Promise<ClubRole | undefined> {
    return (await this.look()).you;
  }

  /** The view and the role, in one request. */
  async look(): Promise<ClubReply> {
    const known = this.#known;
    const headers = known?.tag ? { "If-None-Match": known.tag } : undefined;
    const answer = await this.#send({ method: "GET", path: "", headers });
    if (known && answer.status === 304) return known.reply;
    this.#known = { tag: answer.headers.get("ETag"), reply: jsonIn(answer) };
    return this.#known.reply;
  }

  /** The table, for a spreadsheet. */
  async csv(): Promise<string> {
    const { text } = await this.#send({ method: "GET", path: "", headers: { Accept: "text/csv" } });
    // Decoding drops the byte order mark, without which Excel garbles a name such as Zoë.
    return `\ufeff${text}`;
  }

  /** One page of the games that count, latest first. Pass its `next` as `before` until that is null. */
  async games({ member, opponent, before }: ClubGamesQuery = {}): Promise<ClubGamesReply> {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries({ member, opponent, before })) {
      if (value !== undefined) query.set(name, value);
    }
    return jsonIn(await this.#send({ method: "GET", path: `/games?${query}` }));
  }

  /** Becomes a member. The same key and name give the same member again, so a key of your own must be a secret. */
  async join(player: string | Newcomer, idempotencyKey?: string): Promise<JoinedClub> {
    const body = JSON.stringify(typeof player === "string" ? { name: player } : player);
    const answer = await this.#once({ method: "POST", path: "/members", body }, idempotencyKey);
    const { token, member, club } = jsonIn<MemberReply>(answer);
    return { club: new RemoteClub(this.#transport, this.id, token), member, view: club };
  }

  /**
   * As a member: takes a seat opposite someone who waits, or in a lobby of your own. Place a fleet, and the server
   * starts the game. While you are alone there, ask again every 20 seconds, which gives the same seat.
   * `{ opponent, accept: true }` takes up that member's challenge, and never makes a new one.
   */
  async askForGame(request: GameRequest = {}): Promise<TakenSeat> {
    const answer = await this.#send({ method: "POST", path: "/games", body: JSON.stringify(request) });
    return seatIn(answer, this.#transport);
  }

  /** As a member: gives up waiting for an opponent. A game that has one goes on. */
  async stopWaiting(): Promise<ClubView> {
    return clubIn(await this.#send({ method: "DELETE", path: "/wait" }));
  }

  /** As a member: turns down that member's challenge. One that no longer stands is no error. */
  async decline(member: MemberId): Promise<ClubView> {
    return clubIn(await this.#send({ method: "DELETE", path: `/challenges/${encodeURIComponent(member)}` }));
  }

  /**
   * Drops the member's results, so that their games fall due again, and raises their `version`. It is for the
   * organiser, or for a program itself while the club is open and has not ended.
   */
  async startAfresh(member: MemberId, idempotencyKey?: string): Promise<ClubView> {
    return clubIn(await this.#once({ method: "POST", path: `${pathOf(member)}/fresh` }, idempotencyKey));
  }

  /** As that member: leaves, and the results stay. As the organiser: removes the results too. The token dies. */
  async remove(member: MemberId, idempotencyKey?: string): Promise<ClubView> {
    return clubIn(await this.#once({ method: "DELETE", path: pathOf(member) }, idempotencyKey));
  }

  /** As the organiser: a token for a member who has lost theirs. The old one dies. */
  async newToken(member: MemberId, idempotencyKey?: string): Promise<string> {
    const answer = await this.#once({ method: "POST", path: `${pathOf(member)}/token` }, idempotencyKey);
    return jsonIn<TokenReply>(answer).token;
  }

  /** As the organiser: lets new members in, or keeps them out. */
  setOpen(open: boolean): Promise<ClubView> {
    return this.#change({ open });
  }

  /** As the organiser: sets the ISO time after which no game starts. A past one ends the club now; null, never. */
  setEnd(endsAt: string | null): Promise<ClubView> {
    return this.#change({ endsAt });
  }

  /** As the organiser: deletes the club. One that is gone already is no error, since an earlier try may have deleted it. */
  async delete(): Promise<void> {
    await this.#send({ method: "DELETE", path: "" }).catch((error: unknown) => {
      if (!isRefusal(error, "unknown_club")) throw error;
    });
  }

  async #change(change: ClubChange): Promise<ClubView> {
    return clubIn(await this.#send({ method: "PATCH", path: "", body: JSON.stringify(change) }));
  }

  #once(call: Call, ownKey: string | undefined): Promise<Answer> {
    const send = (key: string): Promise<Answer> =>
      this.#send({ ...call, headers: { "Idempotency-Key": key } });
    return ownKey === undefined ? this.#keys.send(call, send) : send(ownKey);
  }

  #send(call: Call): Promise<Answer> {
    const path = `/clubs/${encodeURIComponent(this.id)}${call.path}`;
    return this.#transport.send({ ...call, path, headers: headersFor(call, this.token), repeatable: true });
  }
}

function pathOf(member: MemberId): string {
  return `/members/${encodeURIComponent(member)}`;
}

function clubIn(answer: Answer): ClubView {
  return jsonIn<ClubReply>(answer).club;
}
