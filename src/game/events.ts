import type { Cell } from "../engine/cell.ts";
import type { Ship } from "../engine/ship.ts";
import type { GivenRating } from "./club-rating.ts";
import type { Membership, PlayerId } from "./commands.ts";
import type { Withdrawal } from "./departures.ts";

/** What has happened in a game. These are stored: changing one needs a new format version and a migration. */
export type GameEvent =
  | {
      readonly type: "joined";
      readonly player: PlayerId;
      readonly name: string;
      readonly bot: string | null;
      /** In a rematch or a club, the player's place in the order of turns, whenever they join. */
      readonly order?: number;
      readonly membership?: Membership;
    }
  /** With this player a club's game is full. It starts once both fleets are placed, or at the deadline. */
  | { readonly type: "placingBegan"; readonly player: PlayerId; readonly deadline: number }
  | {
      readonly type: "placed";
      readonly player: PlayerId;
      readonly ships: readonly Ship[];
      readonly draft?: true;
      /** In a club's game: the player placed no fleet in time, and was given this one. */
      readonly assigned?: true;
    }
  /** The club has said whether its game is to count. The player is whoever joined first. */
  | { readonly type: "ratingSet"; readonly player: PlayerId; readonly rating: GivenRating }
  | { readonly type: "renamed"; readonly player: PlayerId; readonly name: string }
  /** `by` is whoever freed the seat: the player, or the host. Formats before 4 did not note it. */
  | { readonly type: "left"; readonly player: PlayerId; readonly by?: PlayerId }
  /** The host has locked the lobby, or unlocked it. */
  | { readonly type: "openChanged"; readonly player: PlayerId; readonly open: boolean }
  /** The player will host from the deadline on, unless the host shows up first. */
  | { readonly type: "hostClaimed"; readonly player: PlayerId; readonly deadline: number }
  | { readonly type: "hostStayed"; readonly player: PlayerId }
  | { readonly type: "hostChanged"; readonly player: PlayerId }
  | {
      readonly type: "turnBegan";
      readonly player: PlayerId;
      /** One shot that was earned by a hit. */
      readonly extra: boolean;
      readonly deadline: number | null;
    }
  | {
      readonly type: "fired";
      readonly player: PlayerId;
      readonly target: PlayerId;
      readonly weapon: string;
      /** The unexplored cells that the move covered. */
      readonly cells: readonly Cell[];
    }
  | { readonly type: "timedOut"; readonly player: PlayerId }
  /** With `withdrawn`, a club resigned for its member. Formats before 4 did not note that. */
  | { readonly type: "resigned"; readonly player: PlayerId; readonly withdrawn?: Withdrawal }
  | { readonly type: "won"; readonly player: PlayerId }
  | { readonly type: "rematchJoined"; readonly player: PlayerId; readonly game: string };
