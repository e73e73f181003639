import type { Cell } from "../engine/cell.ts";
import type { Ship } from "../engine/ship.ts";
import type { PlayerId } from "./commands.ts";

/** What has happened in a game. These are stored: changing one needs a new format version and a migration. */
export type GameEvent =
  | { readonly type: "joined"; readonly player: PlayerId; readonly name: string; readonly bot: string | null }
  | { readonly type: "placed"; readonly player: PlayerId; readonly ships: readonly Ship[] }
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
  | { readonly type: "resigned"; readonly player: PlayerId }
  | { readonly type: "won"; readonly player: PlayerId };
