// A game in words, for the terminal and the page alike.

import { MISSILE } from "../engine/weapons.ts";
import { counted } from "../text/counts.ts";
import type { PlayerId } from "./commands.ts";
import type { Withdrawal } from "./departures.ts";
import type { Paint } from "./drawing/paint.ts";
import { GAME_LIMITS } from "./limits.ts";
import { movesIn, type PlayedMove } from "./moves.ts";
import { formatCell } from "./notation.ts";
import { placesIn } from "./places.ts";
import { describeLapsedOffer, waitingInRematch } from "./rematch-words.ts";
import { historyOf, shotsAfter } from "./shot-history.ts";
import { hostOf, type Shot } from "./state.ts";
import { type GameView, isHost, labelOf, type PlayerView, playerOf, ranOutOfTime } from "./view.ts";

const WITHDRAWAL_LABELS: Readonly<Record<Withdrawal, string>> = {
  left: "Left the club",
  removed: "Removed",
  afresh: "Started afresh",
};

export function nameOf(view: GameView, id: PlayerId | null): string {
  return playerOf(view, id)?.name ?? "";
}

/** As a sentence: `A hit. It's the Cruiser.` */
export function describeImpact({ result, ship }: Pick<Shot, "result" | "ship">): string {
  if (result === "miss") return "It's a miss.";
  if (result === "sunk") return `${ship} sunk!`;
  return ship ? `A hit. It's the ${ship}.` : "A hit.";
}

/** For a list: `hit on Cruiser`. */
export function describeShot({ result, ship }: Shot): string {
  if (result === "miss") return "miss";
  if (result === "sunk") return `${ship} sunk`;
  return ship ? `hit on ${ship}` : "hit";
}

/** ` at Bo (bomb)`: the target and the weapon, each only where it is not obvious. */
export function describeAim(view: GameView, shot: Shot, target = nameOf(view, shot.target)): string {
  return (
    (view.players.length > 2 ? ` at ${target}` : "") +
    (shot.weapon === MISSILE.name ? "" : ` (${shot.weapon})`)
  );
}

/** `Ada at you (bomb)`. */
export function describeShooter(view: GameView, shot: Shot): string {
  const who = shot.by === view.you ? "You" : nameOf(view, shot.by);
  return who + describeAim(view, shot, shot.target === view.you ? "you" : undefined);
}

/** `You: A8 hit, J1 miss.` An area weapon's misses are only counted. */
export function describeMove(view: GameView, move: PlayedMove): string {
  const [first] = move;
  const told = first.weapon === MISSILE.name ? move : move.filter(({ result }) => result !== "miss");
  const outcomes = told.map((shot) => `${formatCell(view.settings, shot)} ${describeShot(shot)}`);
  if (told.length < move.length) outcomes.push(counted(move.length - told.length, "miss", "misses"));
  return `${describeShooter(view, first)}: ${outcomes.join(", ")}.`;
}

/** A player's resignation, or else their latest time-out. The viewer's own is addressed to them. */
export function describeLapse({ you }: GameView, player: PlayerView): string {
  const { id, resigned, missedTurns } = player;
  const name = id === you ? "You" : player.name;
  if (player.withdrawn === "removed") return `${name} ${id === you ? "were" : "was"} removed from the club.`;
  if (player.withdrawn) return `${name} ${WITHDRAWAL_LABELS[player.withdrawn].toLowerCase()}.`;
  if (ranOutOfTime(player)) return `${name} ran out of time ${missedTurns} turns in a row, and lost.`;
  if (resigned) return `${name} resigned.`;
  return `${name} ran out of time (${missedTurns} of ${GAME_LIMITS.missedTurns} turns in a row).`;
}

export function describeResignation(player: PlayerView): string {
  if (player.withdrawn) return WITHDRAWAL_LABELS[player.withdrawn];
  return ranOutOfTime(player) ? "Out of time" : "Resigned";
}

/** Who gave up or ran out of time, and how the winner shot, if that is what ended the game. */
export function describeEnding(view: GameView): string {
  const { players, shots, winner } = view;
  const departures = players.filter(({ resigned }) => resigned).map((player) => describeLapse(view, player));
  const fired = shots.filter(({ by }) => by === winner);
  const hits = fired.filter(({ result }) => result !== "miss");
  const who = winner === view.you ? "You" : "The winner";
  const score = `${who} made ${counted(hits.length, "hit")} with ${counted(fired.length, "shot")}.`;
  const [, runnerUp] = placesIn(view);
  return [...departures, ...(runnerUp?.player.resigned === false ? [score] : [])].join(" ");
}

/** What has happened between two views. With `paint`, for a screen, a move takes one line however many cells it has. */
export function newsBetween(before: GameView, view: GameView, paint?: Paint): string[] {
  // Whoever leaves a lobby gets a spectator's view in reply, which is no news.
  if (before.status === "lobby") return view.you === before.you ? lobbyNews(before, view) : [];
  if (before.status === "over") return describeOffers(view, before);
  const shots = shotsAfter(view, historyOf(before).count);
  const moves = paint
    ? movesIn(shots).map((move) => `${describePlay(view, move)}. ${describeResult(view, move, paint)}`)
    : shots.flatMap((shot) => [describePlay(view, [shot]), describeImpact(shot)]);
  return withFates(moves, view, before);
}

/** Puts the time-outs since `before` ahead of the moves, and the players who went out after them. */
export function withFates(moves: readonly string[], view: GameView, before?: GameView): string[] {
  const earlier = ({ id }: PlayerView): PlayerView | undefined => before && playerOf(before, id);
  const late = view.players.filter((player) => player.missedTurns > (earlier(player)?.missedTurns ?? 0));
  const out = view.players.filter((player) => !player.afloat && earlier(player)?.afloat !== false);
  return [
    ...late.filter((player) => !player.resigned).map((player) => describeLapse(view, player)),
    ...moves,
    ...out.map((player) =>
      player.resigned ? describeLapse(view, player) : `${player.name} lost the last ship.`,
    ),
  ];
}

/** The other players' offers of a rematch since `before`, or what has become of them. */
export function describeOffers(view: GameView, before?: GameView): string[] {
  const lapse = describeLapsedOffer(view);
  if (lapse) return before && describeLapsedOffer(before) === lapse ? [] : [lapse];
  const known = before ? waitingInRematch(before) : [];
  return waitingInRematch(view)
    .filter((id) => !known.includes(id))
    .map((id) => `${nameOf(view, id)} wants a rematch.`);
}

/** A guest's request to take over as host, if there is one. */
export function describeClaim(view: GameView): string[] {
  const claimant = playerOf(view, view.hostClaim?.by ?? null);
  if (!claimant) return [];
  const time = `within ${GAME_LIMITS.secondsForHost} seconds`;
  if (isHost(view) && !hostOf(view.players)?.bot)
    return [`${claimant.name} asks to take over as host. Type stay ${time} to keep it.`];
  const who = claimant.id === view.you ? "You take" : `${claimant.name} takes`;
  return [`${who} over as host, unless ${hostOf(view.players)?.name} answers ${time}.`];
}

function lobbyNews(before: GameView, view: GameView): string[] {
  const left = before.players
    .filter(({ id }) => !playerOf(view, id))
    .map((player) => describeDeparture(view, player));
  const cameOrRenamed = view.players.flatMap((player) => {
    const earlier = playerOf(before, player.id);
    if (!earlier) return `${labelOf(player)} joined.`;
    return earlier.name === player.name ? [] : `${earlier.name} is now called ${player.name}.`;
  });
  return [...left, ...cameOrRenamed, ...hostNews(before, view)];
}

function describeDeparture({ departures }: GameView, { id, name }: PlayerView): string {
  if (departures?.[id] === "removed") return `${name} was removed.`;
  return departures?.[id] === "left" ? `${name} left.` : `${name} is no longer in the game.`;
}

function hostNews(before: GameView, view: GameView): string[] {
  const host = hostOf(view.players);
  if (!host || view.status !== "lobby") return [];
  if (host.id !== hostOf(before.players)?.id) {
    const isYou = isHost(view) && !host.bot;
    return [isYou ? "You are the host now. Type start to begin the game." : `${host.name} is the host now.`];
  }
  if (view.hostClaim?.by === before.hostClaim?.by) return [];
  return view.hostClaim ? describeClaim(view) : [`${host.name} stays the host.`];
}

function describePlay(view: GameView, move: PlayedMove): string {
  const cells = move.map((shot) => formatCell(view.settings, shot)).join(" ");
  return `${nameOf(view, move[0].by)} played ${cells}${describeAim(view, move[0])}`;
}

function describeResult({ settings }: GameView, move: PlayedMove, paint: Paint): string {
  const hits = move.filter(({ result }) => result !== "miss");
  if (move.length === 1) return paint(describeImpact(move[0]), hits.length > 0 ? "hit" : "miss");
  if (hits.length === 0) return paint("All missed.", "miss");
  const labels = hits.map(
    (hit) => formatCell(settings, hit) + (hit.result === "hit" && hit.ship ? ` (${hit.ship})` : ""),
  );
  const sinkings = hits.filter(({ result }) => result === "sunk").map(describeImpact);
  return paint([`Hit ${labels.join(", ")}.`, ...sinkings].join(" "), "hit");
}
