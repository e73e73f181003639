import { useEffect } from "preact/hooks";
import { connection } from "./store/connection.ts";

/** Hears when the connection is back, so that what failed for want of it can be tried again. */
export function useRecovery(listener: () => void): void {
  useEffect(() => {
    const before = connection.recoveries.peek();
    return connection.recoveries.subscribe((count) => count > before && listener());
  }, [listener]);
}
