import { kindOfError } from "../client/game-client.ts";
import type { ApiError } from "../protocol/api-error.ts";
import { printable } from "../text/printable.ts";
import type { Terminal } from "./terminal.ts";

const RETRY_MS = 1000;

/**
 * Retries a request, which must be safe to repeat, while its faults are temporary. The player is told of the first one.
 */
export async function untilAnswered<T>(terminal: Terminal, request: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (kindOfError(error) !== "temporary") throw error;
      if (attempt === 1) terminal.say(printable((error as ApiError).message));
      await terminal.pause(RETRY_MS);
    }
  }
}
