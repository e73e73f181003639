import type { Board } from "../engine/board.ts";
import type { Cell } from "../engine/cell.ts";
import type { GameRating, GivenRating } from "./club-rating.ts";
import type { PlayerId } from "./commands.ts";
import type { Departure, Withdrawal } from "./departures.ts";
import { frozenCopy } from "./frozen.ts";
import { GameError } from "./game-error.ts";
import { listIds } from "./names.ts";
import type { Settings } from "./settings.ts";

export type Status = "lobby" | "playing" | "over";

/** One cell that was fired at, and what came of it. Everyone may know this. */
export interface Shot extends Cell {
  readonly by: PlayerId;
  readonly target: PlayerId;
  readonly result: "miss" | "hit" | "sunk";
  /** The ship's name, where the rules reveal it. */
  readonly ship: string | null;
  readonly weapon: string;
  /** The shots of one salvo or area weapon share it. */
  readonly turnNumber: number;
}

export interface Player {
  readonly id: PlayerId;
  name: string;
  readonly bot: string | null;
  /** Players with an order sit before those without, and by it. */
  order: number;
  /** Uses left, of the weapons that have a limit. */
  readonly ammo: Map<string, number>;
  /** Empty until the fleet is placed. */
  board: Board;
  isReady: boolean;
  /** In a club's game: the player has placed a fleet of their own, or moved. */
  hasTurnedUp: boolean;
  resigned: boolean;
  withdrawn?: Withdrawal;
  missedTurns: number;
  /** The turn during which the player last ran out of time, or resigned. */
  lapseTurn: number | null;
}

export interface Turn {
  readonly player: Player;
  readonly shots: number;
  readonly deadline: number | null;
}

export const REMATCH_STATUSES = ["open", "left", "started", "over", "gone"] as const;

/** The game that follows a finished one. */
export interface Rematch {
  readonly id: string;
  /** Who has taken a seat in it, by their ids in the finished game. The first made the offer. */
  readonly players: readonly PlayerId[];
  /**
   * What has become of it: its lobby is `open`, everyone has `left` that, it has `started`, it is `over`, or it has
   * expired and is `gone`. A server tells this and `seated` when asked for the view, unless the rematch is damaged.
   */
  readonly status?: (typeof REMATCH_STATUSES)[number];
  /** Those of `players` who still have their seat in it. */
  readonly seated?: readonly PlayerId[];
}

/** The club that a game is played in. It seats the players and starts the game: nobody joins, hosts or offers a rematch. */
export interface GameClub {
  readonly id: string;
  /** Each player's id as a member. */
  readonly members: Readonly<Record<PlayerId, string>>;
  /** Whether the game counts in the club's table, and if not, why. */
  readonly rating: GameRating;
}

/** Everything about a game, secrets included. */
export interface GameState {
  readonly settings: Settings;
  readonly players: Player[];
  readonly shots: Shot[];
  /** How many players have ever joined. */
  joins: number;
  /** The places in the order of turns that anyone has ever joined with. */
  readonly takenOrders: Set<number>;
  /** How each freed seat ended, where that was recorded. */
  readonly departures: Map<PlayerId, Departure>;
  isOpen: boolean;
  hostClaim: { readonly by: PlayerId; readonly deadline: number } | null;
  club: Omit<GameClub, "rating"> | null;
  givenRating: GivenRating;
  /** When a club's game starts at the latest; null unless its two players are placing. */
  startsBy: number | null;
  turn: Turn | null;
  turnNumber: number;
  winner: PlayerId | null;
  rematch: Rematch | null;
}

export function initialState(settings: Settings): GameState {
  return {
    settings: frozenCopy(settings),
    players: [],
    shots: [],
    joins: 0,
    takenOrders: new Set(),
    departures: new Map(),
    isOpen: true,
    hostClaim: null,
    club: null,
    givenRating: "rated",
    startsBy: null,
    turn: null,
    turnNumber: 0,
    winner: null,
    rematch: null,
  };
}

export function statusOf({ turn, winner }: GameState): Status {
  if (winner !== null) return "over";
  return turn ? "playing" : "lobby";
}

export function requireLobby(state: GameState, advice: string): void {
  if (statusOf(state) !== "lobby")
    throw new GameError("already_started", `The game has already started. ${advice}`);
}

export function hasPlaced({ board }: Player): boolean {
  return board.ships.length > 0;
}

export function isAfloat(player: Player): boolean {
  return !player.resigned && (player.board.shipsAfloat > 0 || !hasPlaced(player));
}

export function playerIn({ players }: GameState, id: PlayerId): Player {
  const player = players.find((candidate) => candidate.id === id);
  if (player) return player;
  throw new GameError("unknown_player", `There is no such player. Use one of the ids ${listIds(players)}.`);
}

/** The `bot` of a program that plays from a seat of its own, as a person does. */
export const PROGRAM = "program";

/** Whether the player acts for themselves, as a person or a program. For any other, the game's keeper moves. */
export function holdsSeat({ bot }: Pick<Player, "bot">): boolean {
  return !bot || bot === PROGRAM;
}

/** Who may add bots, remove players and start the game: the first who holds a seat, if anyone does. */
export function hostOf<T extends Pick<Player, "bot">>(players: readonly T[]): T | undefined {
  return players.find(holdsSeat) ?? players[0];
}

/** The others, in the order in which they follow a player round the table. */
export function after<T>(players: readonly T[], player: T): T[] {
  const seat = players.indexOf(player);
  return [...players.slice(seat + 1), ...players.slice(0, seat)];
}
