import type { GameRating } from "../../game/club-rating.ts";

/** What is said of a game that does not count. The server says which case it is. */
export const WHY_UNRATED: Readonly<Record<GameRating, string | undefined>> = {
  rated: undefined,
  friendly: "Friendly; this game does not count. This pair has played all its games that do.",
  no_show: "This game does not count, since one side never turned up.",
  removed: "Removed; this game does not count.",
};
