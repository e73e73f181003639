import { useLayoutEffect } from "preact/hooks";

/** Several parts of a screen may have words for the tab. The latest are shown. */
const offers = new Set<{ readonly words: string }>();

function showLatest(): void {
  const latest = [...offers].at(-1);
  document.title = latest ? `${latest.words} · Battleship` : "Battleship";
}

/** Puts these words before the page's name in its tab. It waits for no frame, since a hidden tab gets none. */
export function useTabTitle(words?: string): void {
  useLayoutEffect(() => {
    if (!words) return;
    const offer = { words };
    offers.add(offer);
    showLatest();
    return () => {
      offers.delete(offer);
      showLatest();
    };
  }, [words]);
}
