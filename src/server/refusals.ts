import { ClubError } from "../club/club-error.ts";
import { GameError } from "../game/game-error.ts";
import { ApiError } from "../protocol/api-error.ts";
import { ERROR_STATUSES, type ErrorCode } from "../protocol/error-codes.ts";
import { DamagedRecordError } from "./damaged-record-error.ts";

/** An error for the caller, with the status that belongs to its code. */
export function apiError(code: ErrorCode, message: string, reason?: string): ApiError {
  return new ApiError(ERROR_STATUSES[code], { code, message, reason });
}

/** What to tell the caller about a fault. */
export function apologyFor(fault: Error): ApiError {
  if (!(fault instanceof DamagedRecordError))
    return apiError("internal", "The server failed. Try again shortly.");
  const { kind } = fault;
  const advice = `Tell whoever runs the server, or start a new ${kind}.`;
  return apiError(`damaged_${kind}`, `This ${kind}'s stored record is damaged. ${advice}`);
}

/** The refusal to send for this error, or undefined if the error is a fault. */
export function refusalFor(error: Error): ApiError | undefined {
  if (error instanceof GameError || error instanceof ClubError) return apiError(error.code, error.message);
  return error instanceof ApiError ? error : undefined;
}

/** For a promise's `catch`: gives undefined for a refusal with this code, and throws anything else again. */
export function ignoring(code: ErrorCode): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof ApiError && error.code === code) return undefined;
    throw error;
  };
}
