import * as z from "zod/mini";
import type { PlayerId } from "../../game/commands.ts";
import { WITHDRAWALS } from "../../game/departures.ts";
import type { GameEvent } from "../../game/events.ts";
import type { Settings } from "../../game/settings.ts";
import { cellSchema, settingsSchema, shipSchema } from "../../protocol/part-schemas.ts";
import { recordReader } from "../record-reader.ts";

/** Raise it with any change to what is stored, migrate older records in `readRecord`, and freeze a new fixture. */
export const FORMAT = 4;

/** Proof that a request has been carried out. */
export interface Receipt {
  readonly id: string;
  /** A digest of what was asked, where the receipt is kept for good. */
  readonly request?: string;
}

/** Later formats only add kinds of event and optional fields. Only a club's game in format 3 needs a migration. */
export interface GameRecord {
  readonly format: 1 | 2 | 3 | typeof FORMAT;
  readonly id: string;
  readonly settings: Settings;
  /** Players by the digest of their token. One who has left stays here, so that the token is never used again. */
  readonly seats: Record<string, PlayerId>;
  /** In a club's game: how often a member's token had been replaced when they last took their seat, if ever. */
  readonly replacements?: Readonly<Record<PlayerId, number>>;
  /** In a club's game: the digests of the latest tokens that lost their seat to a newer one. */
  readonly replacedTokens?: readonly string[];
  /** In a rematch: the id of the game before, whose view tells what becomes of this one. */
  readonly rematchOf?: string;
  /** When the game ended, in milliseconds since 1970. Formats before 4 did not note it. */
  readonly endedAt?: number;
  readonly receipts: readonly Receipt[];
  readonly events: readonly GameEvent[];
}

export const receiptSchema = z.object({ id: z.string(), request: z.optional(z.string()) });

/** The last time that a `Date` can hold. */
const LAST_DATE_MS = 8.64e15;

const player = z.string();

const eventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("joined"),
    player,
    name: z.string(),
    bot: z.nullable(z.string()),
    order: z.optional(z.number()),
    membership: z.optional(z.object({ club: z.string(), member: z.string() })),
  }),
  z.object({
    type: z.literal("placed"),
    player,
    ships: z.array(shipSchema),
    draft: z.optional(z.literal(true)),
    assigned: z.optional(z.literal(true)),
  }),
  z.object({ type: z.literal("ratingSet"), player, rating: z.enum(["rated", "friendly", "removed"]) }),
  z.object({ type: z.literal("renamed"), player, name: z.string() }),
  z.object({ type: z.literal("openChanged"), player, open: z.boolean() }),
  z.object({ type: z.literal(["hostClaimed", "placingBegan"]), player, deadline: z.number() }),
  z.object({ type: z.literal("rematchJoined"), player, game: z.string() }),
  z.object({ type: z.literal("turnBegan"), player, extra: z.boolean(), deadline: z.nullable(z.number()) }),
  z.object({
    type: z.literal("fired"),
    player,
    target: player,
    weapon: z.string(),
    cells: z.array(cellSchema),
  }),
  z.object({ type: z.literal("left"), player, by: z.optional(player) }),
  z.object({ type: z.literal("resigned"), player, withdrawn: z.optional(z.enum(WITHDRAWALS)) }),
  z.object({ type: z.literal(["hostStayed", "hostChanged", "timedOut", "won"]), player }),
]);

const recordSchema = z.object({
  format: z.literal([1, 2, 3, FORMAT]),
  id: z.string(),
  settings: settingsSchema,
  seats: z.record(z.string(), player),
  replacements: z.optional(z.record(player, z.int())),
  replacedTokens: z.optional(z.array(z.string())),
  rematchOf: z.optional(z.string()),
  endedAt: z.optional(z.int().check(z.gte(0), z.lte(LAST_DATE_MS))),
  receipts: z.array(receiptSchema),
  events: z.array(eventSchema),
});

const read = recordReader<GameRecord>("game", FORMAT, recordSchema);

/** The record in a stored object's text, or a `DamagedRecordError`. */
export function readRecord(key: string, text: string): GameRecord {
  const record = read(key, text);
  return record.format === 3 ? { ...record, events: withAssignedFleets(record.events) } : record;
}

/**
 * Format 3 did not note which fleets were handed out, and only a move showed that a member had turned up. To keep
 * each game's verdict, the fleets of a club's game that had started count as assigned, unless one of them was sunk.
 */
function withAssignedFleets(events: readonly GameEvent[]): readonly GameEvent[] {
  const has = (type: GameEvent["type"]): boolean => events.some((event) => event.type === type);
  const wasFoughtOut = has("won") && !has("resigned") && !has("timedOut");
  if (!has("placingBegan") || !has("turnBegan") || wasFoughtOut) return events;
  return events.map((event) => (event.type === "placed" ? { ...event, assigned: true } : event));
}
