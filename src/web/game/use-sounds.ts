import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Shot } from "../../game/state.ts";
import type { GameView } from "../../game/view.ts";
import { allowSound, play } from "./sounds.ts";

/**
 * Sounds each shot as it is shown, and the end. Shots that are shown together get one sound: the best result, with
 * the viewer's own affairs first. What happened before the page opened is silent.
 */
export function useSounds(shown?: GameView): void {
  useEffect(() => {
    addEventListener("click", allowSound);
    return () => removeEventListener("click", allowSound);
  }, []);

  const last = useRef(shown);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = shown;
    if (!shown || before?.status !== "playing") return;
    const { you, winner } = shown;
    const fresh = shown.shots.slice(before.shots.length);
    const near = fresh.filter(({ by, target }) => by === you || target === you);
    const shot = bestOf(near) ?? bestOf(fresh);
    if (winner) play(you && you !== winner ? "defeat" : "victory");
    else if (shot) play(shot.result, near.length === 0);
  }, [shown]);
}

function bestOf(shots: readonly Shot[]): Shot | undefined {
  return (
    shots.find(({ result }) => result === "sunk") ?? shots.find(({ result }) => result === "hit") ?? shots[0]
  );
}
