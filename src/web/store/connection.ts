// The way to the server, and its health. Every request of the page passes through here.

import { BattleshipClient } from "../../client/client.ts";
import type { ClientOptions } from "../../client/transport.ts";
import { ApiError } from "../../protocol/api-error.ts";
import { computed, signal } from "./signals.ts";

/** A request without an answer for this long is overdue. With a game's longest pause, that is under 20 seconds. */
export const OVERDUE_MS = 4000;

export const NO_ANSWER = "The server is not answering. Still trying…";
const SILENCE = new ApiError(0, { code: "unreachable", message: NO_ANSWER });

const overdueRequests = signal(0);
const silence = signal<ApiError>();
const recoveries = signal(0);
let answers = 0;

export const connection = {
  /** Whether any request is overdue, even if others are answered. */
  hasOverdueRequest: computed(() => overdueRequests.value > 0),
  /** Set while nothing has been answered since an overdue request was sent. Dropped traffic raises no other error. */
  silence: computed(() => silence.value),
  /** Counts the times that the server was seen to work. Each one clears any message about a lost connection. */
  recoveries: computed(() => recoveries.value),
};

/** What a screen says while its view may be stale. A slow server is silent too, so silence is no lost connection. */
export function describeConnectionFault(error: ApiError): string {
  return error === SILENCE ? NO_ANSWER : "The connection is lost. Trying again…";
}

export function announceRecovery(): void {
  recoveries.value = recoveries.peek() + 1;
}

const timedFetch: ClientOptions["fetch"] = async (url, init) => {
  const answersBefore = answers;
  let isOverdue = false;
  const timer = setTimeout(() => {
    isOverdue = true;
    overdueRequests.value++;
    if (answers === answersBefore) silence.value = SILENCE;
  }, OVERDUE_MS);
  try {
    const response = await fetch(url, init);
    // A connection can also die in the middle of a body.
    const text = await response.text();
    answers++;
    silence.value = undefined;
    return { status: response.status, headers: response.headers, text: async () => text };
  } finally {
    clearTimeout(timer);
    if (isOverdue) overdueRequests.value--;
  }
};

/** The API lives wherever the page does, under a named stage too. */
export const API_URL = location.origin + location.pathname;

export function clientWith(accessCode?: string): BattleshipClient {
  return new BattleshipClient(API_URL, { accessCode, fetch: timedFetch });
}

/** For all that guests and spectators may do. */
export const client = clientWith();
