import { kindOfError } from "../../client/game-client.ts";
import { isRefusal } from "../../protocol/api-error.ts";
import { memory } from "./memory.ts";

/**
 * Sends a join to a game or a club. Its name and key are stored first, so that after a lost reply any tab can send the
 * very same request, and gets the same token. The caller forgets the name once it has stored that token.
 */
export async function sendJoin<T>(id: string, name: string, send: (key: string) => Promise<T>): Promise<T> {
  memory.keepJoiningName(id, name);
  try {
    return await send(memory.joinKey(id));
  } catch (error) {
    const isRefused = kindOfError(error) !== "temporary" && !isRefusal(error, "idempotency_key_reused");
    if (isRefused) memory.keepJoiningName(id, undefined);
    throw error;
  }
}
