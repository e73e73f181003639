import type { BotLevel } from "../bots/levels.ts";
import type { Settings, SettingsChoice } from "../game/settings.ts";

// The bodies of the routes under /clubs. A member joins with a `Newcomer`, and a game's seat comes as a `SeatReply`.

/** The bounds and defaults of every club. */
export const CLUB_LIMITS = {
  /** Built-in bots count too. */
  members: 100,
  gamesPerPair: { least: 1, most: 200, usual: 20 },
  usualSecondsPerTurn: 60,
  recentGames: 20,
  /** The most games in one reply of `GET /clubs/{id}/games`. */
  gamesPerReply: 100,
  /** A member with fewer games than this, and games still due, is provisional. */
  gamesForPlace: 10,
  /** A wait lapses, and a program counts as gone, this long after it last asked for a game. */
  secondsPresent: 60,
  /** How often to ask again while waiting. */
  secondsToRenew: 20,
} as const;

/** `m1`, `m2` and so on, never given out twice; for a built-in bot, its level. */
export type MemberId = string;

/** `POST /clubs`. Hints are off and there is a clock: to ask otherwise is `bad_settings`. */
export interface NewClub extends SettingsChoice {
  readonly name: string;
  /** How many of a pair's first games count. Later ones are friendly. */
  readonly gamesPerPair?: number;
  /** The built-in members; by default `hunter` and `expert`. */
  readonly bots?: readonly BotLevel[];
  /** An ISO time with its zone, still to come, after which no game starts. By default there is no end. */
  readonly endsAt?: string | null;
}

/** `PATCH /clubs/{id}`. A closed club refuses new members with `club_closed`. */
export interface ClubChange {
  readonly open?: boolean;
  /** A time that has passed ends the club now. Null takes the end away. */
  readonly endsAt?: string | null;
}

/**
 * `POST /clubs/{id}/games`, which gives a seat in a game whose view has a `club`. Place a fleet, and the server
 * starts it. While its lobby has one player you are waiting: ask again every `secondsToRenew`, which gives the same
 * seat. A wait that lapses, or is ended by `DELETE /clubs/{id}/wait`, takes its lobby with it (`unknown_game`).
 * An ask that finds someone in another lobby gives a seat there. Once paired, you get that game until it is over.
 * After the club's end, a member who is in no game is refused with 409 `club_ended`.
 *
 * `DELETE /clubs/{id}/challenges/{member}` declines that member's challenge to the caller, and does nothing if there
 * is none. The challenger's lobby goes (`unknown_game`), and their standing's `declinedBy` says why. So that a renewal
 * does not make the challenge anew, it is refused with 409 `challenge_declined` for as long as `declinedBy` is set.
 */
export interface GameRequest {
  /** Only this member will do, whether or not a game is due. Without it, challengers come first. */
  readonly opponent?: MemberId;
  /**
   * Refuses with 409 `nothing_due`, rather than wait, if nobody is there to play and no game is due against a
   * program that is in a game or was seen within `secondsPresent`. An earlier wait stands until it is ended.
   */
  readonly onlyIfDue?: boolean;
  /** Only accepts the challenge of `opponent`. If it no longer stands: 409 `challenge_gone`, and no new one is made. */
  readonly accept?: boolean;
}

/** A row of a club's table. The counts are of the games that count: each pair's first `gamesPerPair`. */
export interface Standing {
  readonly id: MemberId;
  readonly name: string;
  /** A built-in bot's level, `program` for somebody's bot, or null for a person. */
  readonly bot: string | null;
  /** From 1, and shared by equal ratings. Null before the first game, and while the member is provisional. */
  readonly place: number | null;
  /** The member has left, and their results stay. */
  readonly left: boolean;
  /** From 1. It rises each time that the member starts afresh. */
  readonly version: number;
  /** In whole points of the Elo scale. Null before the first game. */
  readonly rating: number | null;
  /** The rating's 95% interval. */
  readonly interval: readonly [low: number, high: number] | null;
  readonly games: number;
  readonly wins: number;
  /** Games lost to the clock. */
  readonly forfeits: number;
  readonly waiting: boolean;
  /** The only opponent for whom this member waits, if they named one. */
  readonly challenges: MemberId | null;
  /** Who declined this member's challenge. It lasts `secondsPresent`, or until they get another game or end their wait. */
  readonly declinedBy: MemberId | null;
  /** When the member last joined, asked for a game or finished one, as an ISO time. Null for a built-in bot. */
  readonly seenAt: string | null;
}

/** Two members who have met, and the wins of each. */
export interface PairScore {
  readonly members: [MemberId, MemberId];
  readonly wins: [number, number];
}

/** A game that counted. */
export interface RecentGame {
  /** The game's id. Its replay expires as any game does. */
  readonly id: string;
  readonly winner: MemberId;
  readonly loser: MemberId;
  readonly forfeit: boolean;
}

/** The query of `GET /clubs/{id}/games`. */
export interface ClubGamesQuery {
  /** Only this member's games. */
  readonly member?: MemberId;
  /** Only those against this member. */
  readonly opponent?: MemberId;
  /** The `next` of the reply before. */
  readonly before?: string;
}

/** The reply to `GET /clubs/{id}/games`: games that count, latest first. */
export interface ClubGamesReply {
  readonly games: readonly RecentGame[];
  /** What to send as `before` for earlier games. Go on until it is null, even past a reply with no games. */
  readonly next: string | null;
}

/** All that the holder of a club's link may know. */
export interface ClubView {
  readonly id: string;
  readonly name: string;
  readonly open: boolean;
  readonly settings: Settings;
  readonly gamesPerPair: number;
  /** The ISO time after which no game starts, if there is one. */
  readonly endsAt: string | null;
  /** That time has passed, by the server's clock. */
  readonly ended: boolean;
  /** It has ended and no game is in play, so only the organiser can change the table. */
  readonly final: boolean;
  /** Best first, and those with no place last. */
  readonly standings: readonly Standing[];
  readonly pairs: readonly PairScore[];
  /** Each game's id, and its members in the order of their turns. */
  readonly playing: readonly { readonly id: string; readonly members: readonly [MemberId, MemberId] }[];
  /** Latest first. */
  readonly recent: readonly RecentGame[];
}

/** Whom a token stands for. */
export type ClubRole =
  { readonly role: "organiser" } | { readonly role: "member"; readonly member: MemberId };

/**
 * The reply to `GET` and `PATCH /clubs/{id}`, `DELETE /clubs/{id}/wait`, `DELETE /clubs/{id}/members/{member}` and
 * `POST /clubs/{id}/members/{member}/fresh`. The last drops the member's results, wait and game, so that their games
 * fall due again. It is for the organiser, or for a program in a club that is open and has not ended; any other
 * member gets 403 `not_organiser`. Declining a challenge gives this reply too. `DELETE /clubs/{id}` answers `{}`.
 */
export interface ClubReply {
  readonly club: ClubView;
  /** Only from a `GET` with a token. A dead token is `wrong_token`. */
  readonly you?: ClubRole;
}

/** The reply to `POST /clubs/{id}/members/{member}/token`. */
export interface TokenReply {
  /** Only a repeat of the request, under its key, tells it again. */
  readonly token: string;
}

/** The reply to `POST /clubs`. The token is the organiser's, who is no member. */
export interface NewClubReply extends TokenReply {
  readonly club: ClubView;
}

/** The reply to `POST /clubs/{id}/members`, which may refuse with `name_taken`, `club_closed`, `club_ended` or `club_full`. */
export interface MemberReply extends NewClubReply {
  readonly member: MemberId;
}
