// The stored form of a note on a game. Notes from earlier releases must still open, so new fields are optional.

import type { Preset } from "../../game/presets.ts";

/** As much of a view as the front page shows. */
export interface Summary {
  readonly standing: "yours" | "lobby" | "theirs" | "out" | "won" | "lost";
  /** The name of the player to move. */
  readonly mover: string;
  readonly turnNumber: number;
  readonly opponents: readonly string[];
  readonly preset: Preset;
  /** What the lobby called the rules. A note without it goes by the preset. */
  readonly rules?: string;
  readonly width: number;
  readonly height: number;
  /** In ships, once the game has started. */
  readonly score?: { readonly sank: number; readonly lost: number };
  /** The game is over, and this browser has no seat in a rematch. Another player or device may begin one. */
  readonly awaitsOffer?: boolean;
  /** A rematch in which you have no seat: its id, and the name of whoever offered it. */
  readonly offer?: { readonly id: string; readonly by: string };
  /** What became of an offer that you did not take up. */
  readonly lapsedOffer?: string;
  /** A finished game of a club that does not count it in its table. */
  readonly isUnrated?: boolean;
  /** In milliseconds since 1970, where the server knows it. */
  readonly endedAt?: number;
}

/** What this browser last heard of a game in which it has a seat. */
export interface GameNote {
  /** Expired, freed, or removed from the list. The token is kept, so the game's address still leads to the seat. */
  readonly isUnlisted?: boolean;
  /** The date of the game: when this browser took the seat, or in an older note when it last looked. */
  readonly seenAt?: number;
  /** When the server last answered, or failed to. */
  readonly askedAt?: number;
  readonly summary?: Summary;
  /** The id of the club whose game it is. */
  readonly club?: string;
  /** The last layout that chance gave this seat. */
  readonly dealt?: string;
}
