import type { Cell } from "../engine/cell.ts";
import type { Random } from "../engine/random.ts";
import type { GivenRating } from "./club-rating.ts";
import type { Withdrawal } from "./departures.ts";

/** A player's id within one game: `p1`, `p2` and so on, in the order of joining. */
export type PlayerId = string;

/** Where a player would like a ship. It becomes a `Ship` once the rules have passed it. */
export interface Placement extends Cell {
  readonly name: string;
  /** N, E, S or W, or the whole word. */
  readonly direction: string;
}

/** What a player fires in one turn. */
export interface Move {
  /** The aims, as labels or coordinates: one, or a whole salvo. */
  readonly cells: readonly (string | Cell)[];
  /** By default the next player afloat. */
  readonly target?: PlayerId;
  /** By default the missile. */
  readonly weapon?: string;
  /** The turn that the move is meant for. In any other it is refused, so a double click fires once. */
  readonly turnNumber?: number;
}

/** The ids of a club, and of one of its members. */
export interface Membership {
  readonly club: string;
  readonly member: string;
}

/** Something asked of a game. `Game.execute` carries it out, or refuses it with a `GameError`. */
export type Command =
  | { readonly type: "join"; readonly name: string; readonly bot?: string; readonly order?: number }
  /** Seats one of the two players of a club's game, which then starts by itself. */
  | {
      readonly type: "seatMember";
      readonly name: string;
      readonly bot: string | null;
      readonly order: number;
      readonly membership: Membership;
    }
  /** From a club: says whether its game is to count. It does nothing once the game is over. */
  | { readonly type: "setRating"; readonly rating: GivenRating }
  /** From a club: resigns for a member who has gone, even while the two are placing. */
  | { readonly type: "concede"; readonly player: PlayerId; readonly reason: Withdrawal }
  | ({
      readonly type: "place";
      readonly player: PlayerId;
      readonly ships: readonly Placement[] | "random";
    } & PlaceOptions)
  | { readonly type: "rename"; readonly player: PlayerId; readonly name: string }
  /** Frees a seat in the lobby: the player's own, or from the host anyone's. */
  | { readonly type: "remove"; readonly player: PlayerId; readonly leaver: PlayerId }
  /** From the host: lets newcomers join the lobby, or keeps them out. */
  | { readonly type: "setOpen"; readonly player: PlayerId; readonly open: boolean }
  /** From a guest, asks to host in place of one who has gone. From the host, turns that down. */
  | { readonly type: "claimHost"; readonly player: PlayerId }
  /** Tells the others that the player has a seat in the game with this id. */
  | { readonly type: "joinRematch"; readonly player: PlayerId; readonly game: string }
  | { readonly type: "start"; readonly player: PlayerId }
  | ({ readonly type: "fire"; readonly player: PlayerId } & Move)
  | { readonly type: "resign"; readonly player: PlayerId }
  /** Ends the turn, or the wait for the host, if its time is up; and starts a club's game when it is due. */
  | { readonly type: "checkClock" };

/** All that the rules take from outside. */
export interface ChanceAndClock {
  readonly random: Random;
  /** Milliseconds since 1970. Needed only with a turn clock. */
  now?(): number;
}

/** How a fleet is placed. */
export interface PlaceOptions {
  /** The player is not ready yet, but plays with this fleet if the game starts. */
  readonly draft?: boolean;
}
