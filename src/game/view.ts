import type { Ship } from "../engine/ship.ts";
import { ratingOf } from "./club-rating.ts";
import type { PlayerId } from "./commands.ts";
import type { Departure, Withdrawal } from "./departures.ts";
import { GameError } from "./game-error.ts";
import { GAME_LIMITS } from "./limits.ts";
import type { Settings } from "./settings.ts";
import { withShots } from "./shot-history.ts";
import {
  after,
  type GameClub,
  type GameState,
  hostOf,
  isAfloat,
  PROGRAM,
  type Rematch,
  type Shot,
  type Status,
  statusOf,
} from "./state.ts";

/** What a view tells of one player. */
export interface PlayerView {
  readonly id: PlayerId;
  readonly name: string;
  /** A built-in bot's level, `program` for a bot that plays from a seat of its own, or null for a person. */
  readonly bot: string | null;
  readonly afloat: boolean;
  readonly resigned: boolean;
  /** Only where it was a club that resigned for its member, and why. */
  readonly withdrawn?: Withdrawal;
  /** How many turns in a row the clock has ended. */
  readonly missedTurns: number;
  /** The number of the turn during which the player last ran out of time, or resigned; only if they have. */
  readonly lapseTurn?: number;
  /** Whether the player has settled on a fleet. */
  readonly ready: boolean;
  /** Your own only, until the game is over; otherwise empty. */
  readonly ships: readonly Ship[];
  /** The names of the ships that this player has lost. */
  readonly sunk: readonly string[];
  /** Uses left, of the weapons that have a limit. */
  readonly ammo: Readonly<Record<string, number>>;
}

/** All that one player, bot or spectator may know. It is a snapshot: later moves do not change it. */
export interface GameView {
  readonly id: string;
  readonly status: Status;
  /** Null for a spectator. */
  readonly you: PlayerId | null;
  readonly turn: PlayerId | null;
  /** Counted from 1. */
  readonly turnNumber: number;
  /** How many missiles this turn's move has. */
  readonly shotsThisTurn: number;
  /** When this turn ends, or a club's game starts with fleets placed or not, as an ISO time. */
  readonly deadline: string | null;
  readonly winner: PlayerId | null;
  /** When a server recorded the end, as an ISO time. A game that ended before servers kept this has none. */
  readonly endedAt?: string;
  readonly settings: Settings;
  /** In the order of their turns. The first who is no built-in bot hosts. */
  readonly players: readonly PlayerView[];
  readonly shots: readonly Shot[];
  /** Only where the host keeps newcomers out. It stays after the start, and a rematch inherits it. */
  readonly locked?: true;
  /** Only while a guest waits to take over from the host, who has until that ISO time to show up. */
  readonly hostClaim?: { readonly by: PlayerId; readonly deadline: string };
  /** Only in a lobby in which seats have been freed: how each ended, where that is known. */
  readonly departures?: Readonly<Record<PlayerId, Departure>>;
  /** Only once somebody has offered one. */
  readonly rematch?: Rematch;
  /** Only in a club's game. */
  readonly club?: GameClub;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Built field by field from what is public, so that a secret added to the state stays a secret. */
export function viewOf(id: string, state: GameState, you: PlayerId | null): GameView {
  const status = statusOf(state);
  const deadline = state.turn?.deadline ?? state.startsBy;
  const { hostClaim, rematch, club } = state;
  const fields: Writable<Omit<GameView, "shots">> = {
    id,
    status,
    you,
    turn: state.turn?.player.id ?? null,
    turnNumber: state.turnNumber,
    shotsThisTurn: state.turn?.shots ?? 0,
    deadline: deadline === null ? null : new Date(deadline).toISOString(),
    winner: state.winner,
    settings: state.settings,
    players: state.players.map((player) => ({
      id: player.id,
      name: player.name,
      bot: player.bot,
      afloat: isAfloat(player),
      resigned: player.resigned,
      missedTurns: player.missedTurns,
      ready: player.isReady || status !== "lobby",
      ships: player.id === you || status === "over" ? [...player.board.ships] : [],
      sunk: player.board.sunk.map((ship) => ship.name),
      ammo: player.ammo.size > 0 ? Object.fromEntries(player.ammo) : {},
      ...(player.lapseTurn !== null && { lapseTurn: player.lapseTurn }),
      ...(player.withdrawn && { withdrawn: player.withdrawn }),
    })),
  };
  if (!state.isOpen) fields.locked = true;
  if (hostClaim)
    fields.hostClaim = { by: hostClaim.by, deadline: new Date(hostClaim.deadline).toISOString() };
  if (status === "lobby" && state.departures.size > 0)
    fields.departures = Object.fromEntries(state.departures);
  if (rematch) fields.rematch = { id: rematch.id, players: [...rematch.players] };
  if (club) fields.club = { ...club, rating: ratingOf(state) };
  return withShots(fields, { list: state.shots, count: state.shots.length });
}

export function playerOf(view: GameView, id: PlayerId | null): PlayerView | undefined {
  return view.players.find((player) => player.id === id);
}

/** The name, with a tag if the player is a program, whose name could pass for a person's. */
export function labelOf({ name, bot }: PlayerView): string {
  return bot === PROGRAM ? `${name} [bot]` : name;
}

/** A player of a game that is over. If it is not over yet, the refusal's message is `tooEarly`. */
export function finishedPlayer(view: GameView, id: PlayerId, tooEarly: string): PlayerView {
  const player = playerOf(view, id);
  if (!player)
    throw new GameError("unknown_player", "There is no such player. Use an id from the game's players.");
  if (view.status !== "over") throw new GameError("not_over", tooEarly);
  return player;
}

export function isHost({ players, you, club }: GameView): boolean {
  return !club && you !== null && hostOf(players)?.id === you;
}

export function isYourTurn({ turn, you }: GameView): boolean {
  return turn !== null && turn === you;
}

/** Milliseconds from `now` until the game changes by itself, as a turn or the wait for a host ends; or infinity. */
export function timeLeftIn(view: GameView, now: number): number {
  const deadline = view.deadline ?? view.hostClaim?.deadline;
  return deadline ? Date.parse(deadline) - now : Number.POSITIVE_INFINITY;
}

/** Whether it was the clock that made the player resign. */
export function ranOutOfTime({ missedTurns }: PlayerView): boolean {
  return missedTurns >= GAME_LIMITS.missedTurns;
}

/** The viewer's opponents that are still afloat. The first is where a shot goes unless it names another. */
export function targetsOf(view: GameView): PlayerView[] {
  const viewer = playerOf(view, view.you);
  return (viewer ? after(view.players, viewer) : view.players).filter((player) => player.afloat);
}
