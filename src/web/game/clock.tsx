import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameClient } from "../../client/game-client.ts";
import { counted } from "../../text/counts.ts";

const URGENT_SECONDS = 10;

export function Clock({ deadline, game }: { deadline: string; game: GameClient }): VNode {
  return <Countdown deadline={deadline} now={() => game.serverTime()} />;
}

export function Countdown({ deadline, now }: { deadline: string; now(): number }): VNode {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);

  const seconds = Math.max(0, Math.floor((Date.parse(deadline) - now()) / 1000));
  return (
    <span class={seconds <= URGENT_SECONDS ? "clock urgent" : "clock"} role="timer">
      {describeSpan(seconds)} left
    </span>
  );
}

/** `4:05`, `2 h 30 min`, `6 days`. */
function describeSpan(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return counted(Math.floor(hours / 24), "day");
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
