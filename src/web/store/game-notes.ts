import { nameOf } from "../../game/narrator.ts";
import {
  describeLapsedOffer,
  hasRematchStarted,
  isRematchOffered,
  waitingInRematch,
} from "../../game/rematch-words.ts";
import { holdsSeat } from "../../game/state.ts";
import { type GameView, isYourTurn, playerOf } from "../../game/view.ts";
import type { ApiError } from "../../protocol/api-error.ts";
import { nameRules } from "../game/rules.ts";
import { memory } from "./memory.ts";
import type { GameNote, Summary } from "./saved-note.ts";

export interface NotedGame extends GameNote {
  readonly id: string;
}

/** Your turn comes first, and then a finished game's offer. Seats of which nothing is known yet come last. */
const RANKS: Readonly<Record<Summary["standing"], number>> = {
  yours: 0,
  won: 1,
  lost: 1,
  lobby: 2,
  theirs: 3,
  out: 4,
};
const LAST_RANK = 5;

/**
 * The front page's games: those that go on or offer a rematch, and the others. Among equals the latest is first.
 * Games that were just removed stay, so that the removal can be undone in place.
 */
export function listedGames(justRemoved?: ReadonlySet<string>): {
  current: NotedGame[];
  finished: NotedGame[];
} {
  const rank = ({ summary }: GameNote): number => (summary ? RANKS[summary.standing] : LAST_RANK);
  const games = memory
    .seatedGames()
    .map((id): NotedGame => ({ ...memory.noteOn(id), id }))
    .filter(({ id, isUnlisted }) => !isUnlisted || justRemoved?.has(id))
    .sort((one, other) => rank(one) - rank(other) || (dateOf(other) ?? 0) - (dateOf(one) ?? 0));
  return { current: games.filter((game) => !isFinished(game)), finished: games.filter(isFinished) };
}

/** When the game ended, or else when this browser took its seat. */
export function dateOf({ summary, seenAt }: GameNote): number | undefined {
  return summary?.endedAt ?? seenAt;
}

/** Whoever came to the rematch by its invite link has taken the offer up too. */
export function openOffer({ summary }: GameNote): Summary["offer"] {
  const offer = summary?.offer;
  return offer && !memory.tokenFor(offer.id) ? offer : undefined;
}

function isFinished(note: GameNote): boolean {
  const standing = note.summary?.standing;
  return (standing === "won" || standing === "lost") && !openOffer(note);
}

/** Notes a view that was fetched with the seat's token. */
export function noteView(view: GameView, extra: GameNote = {}): void {
  amend(
    view.id,
    view.you === null ? { isUnlisted: true } : { ...extra, club: view.club?.id, summary: summaryOf(view) },
  );
}

/** Only the API's own error takes a game off the list. A gateway's 404 or a lost connection does not. */
export function noteError(id: string, { code }: ApiError): void {
  amend(id, code === "unknown_game" || code === "wrong_token" ? { isUnlisted: true } : {});
}

function amend(id: string, change: GameNote): void {
  memory.amendNote(id, { ...change, askedAt: Date.now() });
}

function summaryOf(view: GameView): Summary {
  const { settings, players, you, rematch } = view;
  const { preset, width, height } = settings;
  const others = players.filter(({ id }) => id !== you);
  const peopleFirst = others.toSorted((one, other) => Number(holdsSeat(other)) - Number(holdsSeat(one)));
  const hasSeatInRematch = rematch !== undefined && memory.tokenFor(rematch.id) !== undefined;
  const awaitsOffer = view.status === "over" && !view.club && !hasSeatInRematch && !hasRematchStarted(view);
  const isOffered = awaitsOffer && rematch && isRematchOffered(view);
  return {
    standing: standingIn(view),
    mover: nameOf(view, view.turn),
    turnNumber: view.turnNumber,
    opponents: peopleFirst.map(({ name }) => name),
    preset,
    rules: nameRules(settings),
    width,
    height,
    score: view.status === "lobby" ? undefined : scoreIn(view),
    awaitsOffer,
    offer: isOffered ? { id: rematch.id, by: nameOf(view, waitingInRematch(view)[0] ?? null) } : undefined,
    lapsedOffer: hasSeatInRematch ? undefined : describeLapsedOffer(view),
    isUnrated: view.status === "over" && (view.club?.rating ?? "rated") !== "rated",
    endedAt: view.endedAt === undefined ? undefined : Date.parse(view.endedAt),
  };
}

function scoreIn({ shots, you }: GameView): Summary["score"] {
  const sinkings = shots.filter(({ result }) => result === "sunk");
  return {
    sank: sinkings.filter(({ by }) => by === you).length,
    lost: sinkings.filter(({ target }) => target === you).length,
  };
}

function standingIn(view: GameView): Summary["standing"] {
  if (view.status === "lobby") return "lobby";
  if (view.status === "over") return view.winner === view.you ? "won" : "lost";
  if (isYourTurn(view)) return "yours";
  return playerOf(view, view.you)?.afloat ? "theirs" : "out";
}
