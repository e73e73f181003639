import { isAccessRefusal } from "../protocol/access-code.ts";
import { ApiError } from "../protocol/api-error.ts";
import { reasonFor, rootCauseOf } from "../system/errors.ts";

/**
 * Rewords an error from the first request to a server for the command line, where the cause is most likely in the
 * flags.
 */
export function explained(error: unknown, server: string, created: "game" | "club"): unknown {
  if (error instanceof ApiError && error.code === "unreachable") {
    const reason = reasonFor(rootCauseOf(error));
    return new Error(`cannot reach ${server}: ${reason}. Check the address, and that the server is running`);
  }
  if (!isAccessRefusal(error)) return error;
  const isMissing = error.code === "no_access_code";
  const reason = isMissing
    ? `this server needs an access code to create a ${created}`
    : "the access code is wrong";
  const advice =
    "ask whoever runs the server for it, and give it with --access-code CODE or in BATTLESHIP_ACCESS_CODE";
  return new Error(`${reason}; ${advice}`, { cause: error });
}
