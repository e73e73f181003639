import { useEffect } from "preact/hooks";
import { connection } from "./store/connection.ts";

/** Calls back when the connection returns, so that what failed without it can be tried again. */
export function useRecovery(listener: () => void): void {
  useEffect(() => {
    const before = connection.recoveries.peek();
    return connection.recoveries.subscribe((count) => count > before && listener());
  }, [listener]);
}
