import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { memory } from "../memory.ts";
import { Alert, Title } from "../parts.tsx";
import { client } from "../server.ts";
import { Battle } from "./battle.tsx";
import { LiveGame, type Snapshot } from "./live-game.ts";
import { Lobby } from "./lobby.tsx";
import { Replay } from "./replay.tsx";

export function GamePage({ id }: { id: string }): VNode {
  const [token, setToken] = useState(memory.tokenFor(id));
  const [{ view, trouble }, setSnapshot] = useState<Snapshot>({});
  const game = useMemo(() => new LiveGame(client.game(id, token), setSnapshot), [id, token]);

  useEffect(() => {
    const follow = (): void => (document.hidden ? game.pause() : game.resume());
    const listening = new AbortController();
    document.addEventListener("visibilitychange", follow, listening);
    addEventListener("online", follow, listening);
    follow();
    return () => {
      listening.abort();
      game.pause();
    };
  }, [game]);

  const isYourTurn = Boolean(view?.turn && view.turn === view.you);
  const isFinished = view?.status === "over" || trouble?.status === 404;
  useEffect(() => {
    document.title = isYourTurn ? "Your turn · Battleship" : "Battleship";
    if (isFinished) memory.close(id);
    return () => {
      document.title = "Battleship";
    };
  }, [id, isYourTurn, isFinished]);

  async function join(name: string): Promise<void> {
    const seat = await client.joinGame(id, name);
    memory.keepSeat(seat.game);
    memory.keepName(name);
    setToken(seat.game.token);
  }

  if (trouble && !trouble.isTemporary) {
    return (
      <section class="card">
        <Title>This game cannot be opened</Title>
        <p>{trouble.message}</p>
        <a href="#/">Start a new one</a>
      </section>
    );
  }
  return (
    <>
      <Alert>{trouble && "The connection is lost. Trying again…"}</Alert>
      {!view && <p class="note">Loading the game…</p>}
      {view?.status === "lobby" && <Lobby view={view} game={game} onJoin={join} />}
      {view?.status === "playing" && <Battle view={view} game={game} />}
      {view?.status === "over" && <Replay view={view} game={game} />}
    </>
  );
}
