import type { ChanceAndClock, PlayerId } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import { GameError } from "./game-error.ts";
import { GAME_LIMITS } from "./limits.ts";
import { type GameState, hostOf, type Player, requireLobby } from "./state.ts";

/** A bot in the first seat may also act as the host, so that a program can run the game. */
export function requireHost(
  players: readonly Pick<Player, "id" | "bot">[],
  id: PlayerId,
  deed: string,
): void {
  if (hostOf(players)?.id === id || players[0]?.id === id) return;
  throw new GameError("not_host", `Only the host can ${deed}. Ask them to.`);
}

/** A host who has gone cannot leave, so a guest may ask to take over. A host who is there turns that down. */
export function claimHost(state: GameState, player: Player, { now }: ChanceAndClock): GameEvent[] {
  requireLobby(state, "It needs no host any more.");
  if (player === hostOf(state.players))
    return state.hostClaim ? [{ type: "hostStayed", player: player.id }] : [];
  if (state.hostClaim) return [];
  const deadline = (now?.() ?? 0) + 1000 * GAME_LIMITS.secondsForHost;
  return [{ type: "hostClaimed", player: player.id, deadline }];
}

export function checkHostClaim({ hostClaim }: GameState, { now }: ChanceAndClock): GameEvent[] {
  return hostClaim && now && now() >= hostClaim.deadline
    ? [{ type: "hostChanged", player: hostClaim.by }]
    : [];
}
