import type { GameEvent } from "../../game/events.ts";
import { GAME_LIMITS } from "../../game/limits.ts";
import type { GameRecord } from "./game-record.ts";

/**
 * Returns the events with the running clock (for a turn, for placing, or for an absent host) restarted at the server's
 * start. Nobody could act while the server was down, and a crash leaves no record of when it went down, so players get
 * their whole time again.
 */
export function withRestartedClocks({ events, settings }: GameRecord, upSince: number): readonly GameEvent[] {
  const index = events.findLastIndex((event) => "deadline" in event);
  const event = events[index];
  if (!event || !("deadline" in event) || event.deadline === null) return events;
  const seconds = event.type === "hostClaimed" ? GAME_LIMITS.secondsForHost : (settings.secondsPerTurn ?? 0);
  return events.with(index, { ...event, deadline: Math.max(event.deadline, upSince + 1000 * seconds) });
}
