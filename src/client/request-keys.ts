import { kindOfError } from "./game-client.ts";
import { newIdempotencyKey } from "./transport.ts";

/** Gives each write an `Idempotency-Key`. If a write's outcome is unknown, its next try reuses the key. */
export class RequestKeys {
  #unanswered: { readonly request: string; readonly key: string } | undefined;

  /** `request` is any JSON value that is equal for two tries of one write. */
  async send<T>(request: unknown, write: (key: string) => Promise<T>): Promise<T> {
    const text = JSON.stringify(request);
    const earlier = this.#unanswered?.request === text ? this.#unanswered : undefined;
    if (earlier) this.#unanswered = undefined;
    const key = earlier?.key ?? newIdempotencyKey();
    try {
      return await write(key);
    } catch (error) {
      if (kindOfError(error) === "temporary") this.#unanswered = { request: text, key };
      throw error;
    }
  }
}
