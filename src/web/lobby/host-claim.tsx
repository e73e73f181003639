import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameClient } from "../../client/game-client.ts";
import { nameOf } from "../../game/narrator.ts";
import { holdsSeat, hostOf } from "../../game/state.ts";
import { type GameView, isHost } from "../../game/view.ts";
import { Clock } from "../game/clock.tsx";
import { Alert } from "../parts.tsx";
import { useTask } from "../use-task.ts";

/** The countdown while a guest asks to take over from the host, and then how it ended. Any new host is told of. */
export function HostClaim({ view, game }: { view: GameView; game: GameClient }): VNode | null {
  const { hostClaim, you } = view;
  const task = useTask();
  const host = hostOf(view.players);
  const hostName = host?.name ?? "";
  const notice = useRef<HTMLDivElement>(null);
  const hostId = host && holdsSeat(host) ? host.id : undefined;
  const lastHostId = useRef(hostId);
  const [news, setNews] = useState<"claim" | "new host">();

  useEffect(() => {
    if (hostClaim) setNews("claim");
    else if (hostId !== lastHostId.current) setNews(hostId ? "new host" : undefined);
    lastHostId.current = hostId;
  }, [hostId, hostClaim?.deadline]);

  // On a phone the top of the page may be out of sight, and the time is short.
  const concernsYou = isHost(view) || hostClaim?.by === you;
  useEffect(() => {
    if (concernsYou) notice.current?.scrollIntoView({ block: "nearest" });
  }, [news, concernsYou, hostClaim?.deadline]);

  if (!hostClaim && !news) return null;
  return (
    <div class="notice" ref={notice}>
      <p role="alert">
        {news === "new host" && !hostClaim ? describeNewHost(view, hostName) : describeClaim(view, hostName)}
      </p>
      {hostClaim && <Clock deadline={hostClaim.deadline} game={game} />}
      {hostClaim && isHost(view) && (
        <button type="button" class="primary" onClick={() => task.run(() => game.claimHost())}>
          I am here
        </button>
      )}
      {!hostClaim && (
        <button type="button" class="small" onClick={() => setNews(undefined)}>
          OK
        </button>
      )}
      <Alert>{task.error}</Alert>
    </div>
  );
}

function describeNewHost(view: GameView, host: string): string {
  return isHost(view) ? "You are the host now, so you start the game." : `${host} is the host now.`;
}

function describeClaim(view: GameView, host: string): string {
  if (!view.hostClaim) return isHost(view) ? "You are the host." : `${host} is here, and hosts the game.`;
  const { by } = view.hostClaim;
  if (isHost(view)) return `Are you there? ${nameOf(view, by)} takes over as host unless you answer.`;
  return `${by === view.you ? "You take" : `${nameOf(view, by)} takes`} over as host unless ${host} answers.`;
}
