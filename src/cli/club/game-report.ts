import type { GameRating } from "../../game/club-rating.ts";
import type { Withdrawal } from "../../game/departures.ts";
import { movesIn } from "../../game/moves.ts";
import { type GameView, type PlayerView, ranOutOfTime } from "../../game/view.ts";
import { counted } from "../../text/counts.ts";

const WHY_UNRATED: Readonly<Record<Exclude<GameRating, "rated">, string>> = {
  friendly: "the pair has played all its games that count",
  no_show: "it ended before both had placed a fleet or moved",
  removed: "a player was removed, or started afresh",
};

/** Why a club resigned for its member, in words that follow "you" or "they". */
const WHY_WITHDRAWN: Readonly<Record<Withdrawal, string>> = {
  left: "left the club",
  removed: "were removed from the club",
  afresh: "started afresh",
};

/** A line for a game that its club does not count, and none for any other game. */
export function describeRating({ club }: GameView): string[] {
  const rating = club?.rating ?? "rated";
  if (rating === "rated") return [];
  return [`This game is ${rating === "friendly" ? "friendly" : "void"}: ${WHY_UNRATED[rating]}.`];
}

/** How a club's game ended, for one of its players. Whether it counts is the server's word. */
export function describeEnd(view: GameView): string {
  const rating = view.club?.rating ?? "rated";
  const against = `against ${opponentIn(view).name}`;
  const hasWon = view.winner === view.you;
  if (rating === "rated") return `${hasWon ? "Won" : "Lost"} ${against} ${mannerOf(view)}`;
  if (rating === "friendly") return `Friendly ${against}: ${hasWon ? "won" : "lost"} ${mannerOf(view)}`;
  return `Void ${against}: ${WHY_UNRATED[rating]}`;
}

function opponentIn({ players, you }: GameView): PlayerView {
  return players.find(({ id }) => id !== you) as PlayerView;
}

function mannerOf({ players, you, winner, shots }: GameView): string {
  const loser = players.find(({ id }) => id !== winner) as PlayerView;
  if (loser.withdrawn)
    return `because ${loser.id === you ? "you" : "they"} ${WHY_WITHDRAWN[loser.withdrawn]}`;
  if (loser.resigned) return ranOutOfTime(loser) ? "on time" : "by resignation";
  return `in ${counted(movesIn(shots).filter(([{ by }]) => by === winner).length, "move")}`;
}
