// The browser's storage, made reactive: a component that reads a key is drawn again when any tab changes it.

import { batch, type Signal, signal } from "./signals.ts";

const PREFIX = "battleship.";

/** The browser's tabs share `localStorage`, and each has a `sessionStorage` of its own. */
type Shelf = "localStorage" | "sessionStorage";

// Where a browser forbids storage, a seat still lasts as long as the page.
const fallback = new Map<string, string>();

/** Counts the changes to each key that has been read. The values stay in storage, so no copy can be out of date. */
const revisions = new Map<string, Signal<number>>();
const ANY_KEY = "*";

function dependOn(key: string): void {
  const revision = revisions.get(key) ?? signal(0);
  revisions.set(key, revision);
  void revision.value;
}

function announce(keys: readonly string[]): void {
  batch(() => {
    for (const key of keys) {
      const revision = revisions.get(key);
      if (revision) revision.value = revision.peek() + 1;
    }
  });
}

export function recall(key: string, shelf: Shelf = "localStorage"): string | undefined {
  dependOn(key);
  try {
    return window[shelf].getItem(PREFIX + key) ?? fallback.get(key);
  } catch {
    return fallback.get(key);
  }
}

/** Forgets the key where there is no value. */
export function keep(key: string, value: string | undefined, shelf: Shelf = "localStorage"): void {
  fallback.delete(key);
  try {
    if (value === undefined) window[shelf].removeItem(PREFIX + key);
    else window[shelf].setItem(PREFIX + key, value);
  } catch {
    if (value !== undefined) fallback.set(key, value);
  }
  announce([key, ANY_KEY]);
}

/** What follows the prefix, in each key that has it. */
export function keysAfter(prefix: string): string[] {
  dependOn(ANY_KEY);
  const keys = [...fallback.keys()].map((key) => PREFIX + key);
  try {
    keys.push(...Object.keys(localStorage));
  } catch {
    // The fallback has them all.
  }
  const start = PREFIX + prefix;
  return [...new Set(keys)].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** Hears of another tab's change. An event without a key says that the whole storage was cleared. */
export function hearOtherTab({ key }: Pick<StorageEvent, "key">): void {
  announce(key === null ? [...revisions.keys()] : [key.slice(PREFIX.length), ANY_KEY]);
}
