export type MatchErrorCode = "unknown_game" | "wrong_token" | "idempotency_key_reused" | "busy";

/** A refusal that is about the stored game or the caller's seat, not about the rules. */
export class MatchError extends Error {
  override readonly name = "MatchError";
  readonly code: MatchErrorCode;

  constructor(code: MatchErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
