import { randomFleet } from "../engine/placement.ts";
import type { ChanceAndClock, Placement, PlaceOptions } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import { legalFleet } from "./fleet.ts";
import { GameError } from "./game-error.ts";
import { requireHost } from "./hosting.ts";
import { GAME_LIMITS } from "./limits.ts";
import { checkedName, distinctName } from "./names.ts";
import { type GameState, hasPlaced, holdsSeat, hostOf, type Player, requireLobby } from "./state.ts";
import { beginTurn } from "./turns.ts";

export function join(
  state: GameState,
  name: string,
  bot: string | null,
  order?: number,
): GameEvent & { type: "joined" } {
  requireLobby(state, "Watch it, or create another.");
  // A rematch expects each player of the game before, but not again once their seat has been freed.
  const isExpected = order !== undefined && !state.takenOrders.has(order);
  if (!state.isOpen && holdsSeat({ bot }) && !isExpected) {
    throw new GameError("game_locked", "The host has locked this game. Ask them to unlock it, or watch.");
  }
  if (state.players.length === GAME_LIMITS.players) {
    throw new GameError(
      "game_full",
      `All ${GAME_LIMITS.players} seats are taken. Watch, or create another game.`,
    );
  }
  if (state.joins === GAME_LIMITS.joins) {
    throw new GameError("game_full", `${GAME_LIMITS.joins} players have come and gone. Create another game.`);
  }
  return {
    type: "joined",
    // An id is never given out again, so a freed seat's token cannot act for a newcomer.
    player: `p${state.joins + 1}`,
    name: distinctName(checkedName(name), state.players),
    bot,
    ...(order !== undefined && { order }),
  };
}

export function place(
  state: GameState,
  player: Player,
  { ships: placements, draft }: { readonly ships: readonly Placement[] | "random" } & PlaceOptions,
  { random }: ChanceAndClock,
): GameEvent[] {
  requireLobby(state, "Ships stay where they are.");
  const ships =
    placements === "random" ? randomFleet(state.settings, random) : legalFleet(state.settings, placements);
  return [{ type: "placed", player: player.id, ships, ...(draft && { draft }) }];
}

export function rename(state: GameState, player: Player, wanted: string): GameEvent[] {
  requireLobby(state, "Names stay as they are.");
  const name = distinctName(
    checkedName(wanted),
    state.players.filter((other) => other !== player),
  );
  return name === player.name ? [] : [{ type: "renamed", player: player.id, name }];
}

export function remove(state: GameState, player: Player, leaver: Player): GameEvent[] {
  if (leaver !== player) requireHost(state.players, player.id, "remove another player");
  requireLobby(state, "To leave it, resign.");
  const left: GameEvent = { type: "left", player: leaver.id, by: player.id };
  const others = state.players.filter((other) => other !== leaver && holdsSeat(other));
  // A person can decide when to start, which a program can only guess.
  const heir = leaver === hostOf(state.players) && (others.find(({ bot }) => !bot) ?? others[0]);
  return heir ? [left, { type: "hostChanged", player: heir.id }] : [left];
}

export function setOpen(state: GameState, player: Player, open: boolean): GameEvent[] {
  requireHost(state.players, player.id, "lock or unlock the game");
  requireLobby(state, "Nobody can join it now.");
  return open === state.isOpen ? [] : [{ type: "openChanged", player: player.id, open }];
}

export function start(state: GameState, player: Player, chanceAndClock: ChanceAndClock): GameEvent[] {
  requireHost(state.players, player.id, "start the game");
  requireLobby(state, "Take your turn.");
  if (state.players.length < 2) {
    throw new GameError("too_few_players", "A game needs two players. Invite someone, or add a bot.");
  }
  return begin(state, chanceAndClock);
}

/** Whoever has not placed gets a random fleet. */
export function begin(state: GameState, chanceAndClock: ChanceAndClock): GameEvent[] {
  const unplaced = state.players.filter((other) => !hasPlaced(other));
  return [
    ...unplaced.flatMap((other) => place(state, other, { ships: "random" }, chanceAndClock)),
    beginTurn(state, state.players[0] as Player, chanceAndClock),
  ];
}
