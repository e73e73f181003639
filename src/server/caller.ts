import type { Context } from "hono";
import { API_LIMITS } from "../protocol/limits.ts";
import type { Seat } from "../protocol/wire.ts";
import { apiError } from "./refusals.ts";

/** The id of the game or the club. */
export function idOf(context: Context): string {
  return context.req.param("id") ?? "";
}

export function playerIdOf(context: Context): string {
  return context.req.param("player") ?? "";
}

export function memberIdOf(context: Context): string {
  return context.req.param("member") ?? "";
}

/** Undefined for a spectator. */
export function tokenOf(context: Context): string | undefined {
  const header = context.req.header("Authorization");
  if (header === undefined) return undefined;
  return /^Bearer +(\S+)$/i.exec(header)?.[1] ?? refuseCaller();
}

export function seatOf(context: Context): Seat {
  return { id: idOf(context), token: tokenOf(context) ?? refuseCaller() };
}

function refuseCaller(): never {
  throw apiError("no_token", "Send your token as Authorization: Bearer TOKEN.");
}

export function idempotencyKeyOf(context: Context): string | undefined {
  const key = context.req.header("Idempotency-Key") || undefined;
  if ((key?.length ?? 0) <= API_LIMITS.idempotencyKeyLength) return key;
  const message = `Keep the Idempotency-Key within ${API_LIMITS.idempotencyKeyLength} characters.`;
  throw apiError("bad_request", message);
}

/**
 * The idempotency key of a request that returns a token. Anyone who sends the same key gets that token too, so the key
 * must be hard to guess.
 */
export function secretKeyOf(context: Context): string | undefined {
  const key = idempotencyKeyOf(context);
  if (key === undefined || key.length >= API_LIMITS.secretKeyLength) return key;
  const cause = "This Idempotency-Key is too short: whoever guessed it would get your token.";
  const advice = `Use at least ${API_LIMITS.secretKeyLength} random characters, such as a UUID.`;
  throw apiError("bad_request", `${cause} ${advice}`);
}

/** How many shots to leave out of a view, as `?after=N` says. */
export function shotsKnownTo(context: Context): number {
  const [count = "0", another] = context.req.queries("after") ?? [];
  if (/^\d+$/.test(count) && another === undefined) return Number(count);
  throw apiError("bad_request", "Give after once, as a whole number from 0: how many shots to leave out.");
}
