import { type ReadonlySignal, signal } from "./signals.ts";

/** Changes some fields of what is known. */
export type Update<T> = (change: Partial<T>) => void;

/**
 * Keeps what is known of each id in one signal, which all its readers share. `follow` starts when a component first
 * reads the signal, and is stopped when the last reader goes. What was known goes too, so no screen opens on old news.
 */
export function followedById<T>(
  initial: (id: string) => T,
  follow: (id: string, update: Update<T>, stop: AbortSignal) => void,
): (id: string) => ReadonlySignal<T> {
  const states = new Map<string, ReadonlySignal<T>>();

  function create(id: string): ReadonlySignal<T> {
    const following = new AbortController();
    const state = signal(initial(id), {
      // The component is still rendering, and what it reads must not change until it has finished.
      watched: () => queueMicrotask(() => follow(id, update, following.signal)),
      unwatched() {
        states.delete(id);
        following.abort();
      },
    });
    const update: Update<T> = (change) => {
      state.value = { ...state.peek(), ...change };
    };
    states.set(id, state);
    return state;
  }

  return (id) => states.get(id) ?? create(id);
}
