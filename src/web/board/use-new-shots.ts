import { useRef } from "preact/hooks";

/**
 * The shots that have landed while this board was on the screen. Those that it had when it appeared are old, and so
 * are those that are left when a replay steps back.
 */
export function useNewShots<Shot>(shots: readonly Shot[]): Shot[] {
  const lastCount = useRef(shots.length);
  const oldCount = useRef(shots.length);
  if (shots.length < lastCount.current) oldCount.current = shots.length;
  lastCount.current = shots.length;
  return shots.slice(oldCount.current);
}
