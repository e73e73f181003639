// The one way to adopt a private link, be it to a seat, to a club's member or to its organiser.

import type { ApiError } from "../../protocol/api-error.ts";
import { memory } from "./memory.ts";
import { poll, restartOnChange } from "./poller.ts";
import { batch, computed } from "./signals.ts";

const RETRY_MS = 2000;

/** What a working link offers. */
export interface Adoption {
  /** Asked first, if there is one. */
  readonly question?: string;
  keep(): void;
}

interface LinkTarget {
  /** Undefined for a token that is nobody's, which displaces nothing. */
  examine(token: string): Promise<Adoption | undefined>;
  onTried(isDead: boolean): void;
}

/** Tries each private link to that game or club, also one that is pasted into the open tab. */
export function adoptLinks(id: string, { examine, onTried }: LinkTarget, stop: AbortSignal): void {
  async function tryLink(token: string, stopRun: AbortSignal): Promise<number | undefined> {
    // A browser answers a hidden tab's question with no, without showing it.
    if (document.hidden) return undefined;
    try {
      const adoption = await examine(token);
      if (!stopRun.aborted) settle(adoption);
      return undefined;
    } catch {
      return RETRY_MS;
    }
  }

  function settle(adoption: Adoption | undefined): void {
    const isAgreed = !adoption?.question || confirm(adoption.question);
    batch(() => {
      if (isAgreed) adoption?.keep();
      memory.keepUntriedToken(id, undefined);
      onTried(adoption === undefined);
    });
  }

  restartOnChange(
    computed(() => memory.untriedToken(id)),
    (token, stopTrying) => token && poll((stopRun) => () => tryLink(token, stopRun), stopTrying),
    stop,
  );
}

/** Asks the server whose token this is. Undefined if it is nobody's. Only a temporary fault is thrown. */
export async function holderOf<T>(
  token: string | undefined,
  ask: (token: string) => Promise<T>,
): Promise<T | undefined> {
  // A mangled token may not fit in a header, which would pass for a lost connection.
  if (!token || /[^\w-]/.test(token)) return undefined;
  return ask(token).catch((error: ApiError) => {
    if (error.isTemporary) throw error;
    return undefined;
  });
}

/** A browser holds one seat in a game and one member of a club, so a link to another needs consent. */
export function switchQuestion(from: string | undefined, to: string | undefined): string {
  return `This browser plays as ${from}. Switch to ${to}? Only ${from}'s own private link leads back.`;
}
