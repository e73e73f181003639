import pRetry from "p-retry";
import type { RecordKind } from "./damaged-record-error.ts";
import { apiError } from "./refusals.ts";

/** Thrown where a conditional write finds that someone else has written first. */
export class LostRace extends Error {}

/** The pauses are random, so that those who collided once do not collide again. */
const BACK_OFF = { minTimeout: 5, factor: 1.15, randomize: true };

/** Repeats a read, change and write for as long as it throws `LostRace`, and throws that after the last attempt. */
export function retryLostRaces<T>(attempts: number, attempt: () => Promise<T>): Promise<T> {
  return pRetry(attempt, {
    ...BACK_OFF,
    retries: attempts - 1,
    shouldRetry: ({ error }) => error instanceof LostRace,
  });
}

/** The same for a game or a club, where the caller is told `busy` after the last attempt. */
export function saveOrSayBusy<T>(kind: RecordKind, attempts: number, attempt: () => Promise<T>): Promise<T> {
  return retryLostRaces(attempts, attempt).catch((error: unknown) => {
    if (!(error instanceof LostRace)) throw error;
    throw apiError("busy", `The ${kind} is changing too quickly to save. Try again in a moment.`);
  });
}
