import { timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { ACCESS_CODE_HEADER, fitsInHeader } from "../protocol/access-code.ts";
import { digest } from "../system/digest.ts";
import { apiError } from "./refusals.ts";

/** Wrong guesses are not counted, so the length alone must resist them. */
export const MIN_ACCESS_CODE_LENGTH = 16;

/** Used when a function has no access code and is not configured as open to all. It admits nobody. */
export const CLOSED = Symbol("closed");
export type AccessCode = string | typeof CLOSED;

/** Refuses a caller who lacks the code. It looks at one header, and never at the body. */
export function requireAccessCode(setting: AccessCode): MiddlewareHandler {
  if (setting === CLOSED) return refuseEveryone;
  const code = setting.trim();
  if (code.length < MIN_ACCESS_CODE_LENGTH || !fitsInHeader(code)) {
    throw new Error(
      `the access code needs ${MIN_ACCESS_CODE_LENGTH} or more ASCII letters, digits, punctuation marks or spaces`,
    );
  }
  const expected = fingerprint(code);

  return (context, next) => {
    const header = context.req.header(ACCESS_CODE_HEADER);
    if (!header)
      throw apiError(
        "no_access_code",
        `This server needs its access code. Send it as ${ACCESS_CODE_HEADER}.`,
      );
    if (timingSafeEqual(expected, fingerprint(header))) return next();
    throw apiError("wrong_access_code", "The access code is wrong. Ask whoever runs the server for it.");
  };
}

function refuseEveryone(): never {
  throw apiError(
    "no_access_code",
    "This server is closed. Its owner must set ACCESS_CODE, or OPEN_TO_ALL=true.",
  );
}

/** Digests have one length, so comparing them does not even tell how long the code is. */
function fingerprint(text: string): Buffer {
  return Buffer.from(digest(text));
}
