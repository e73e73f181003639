import { shortDigest } from "../../system/digest.ts";
import type { Receipt } from "./game-record.ts";
import { unguessable } from "./secure-random.ts";

/** A new record's id and secret, and the receipt of the request that creates it. */
interface Creation {
  readonly id: string;
  /** The creator's secret. */
  readonly token: string;
  readonly receipt: Receipt;
}

/**
 * One key always leads to one id, so a repeated request meets its own record, and no table of keys is needed.
 * Each step from key to token to id is a hash, so the id, which is public, tells neither of the others.
 * `kind` keeps apart the records of different sorts that one key might make.
 */
export function creationOf(kind: string, request: unknown, key: string = unguessable()): Creation {
  const token = shortDigest(["creator", kind, key]);
  const receipt = { id: shortDigest([token, "create"]), request: shortDigest(request) };
  return { id: shortDigest(["id", token]), token, receipt };
}

/** The receipt for a request under the caller's key, if it gave one. A key belongs to one token and one action. */
export function receiptFor(
  token: string,
  key: string | undefined,
  action: string,
  request: unknown = null,
): Receipt | undefined {
  if (key === undefined) return undefined;
  // Stored games hold the receipts of shots under ids that name no action.
  const id = shortDigest(action === "fire" ? [token, key] : [token, key, action]);
  return { id, request: shortDigest(request) };
}
