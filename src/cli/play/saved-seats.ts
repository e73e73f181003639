import * as z from "zod/mini";
import type { Seat } from "../../protocol/wire.ts";
import { digest } from "../../system/digest.ts";
import { isRunning } from "../../system/processes.ts";
import type { ProcessIo } from "../process-io.ts";
import { TokenFolder } from "../token-folder.ts";

const FORMAT = 1;
const REQUEST = "joining-";

/** A seat, and what the terminal needs to take it up again. */
export interface SavedSeat extends Seat {
  readonly name: string;
  /** The name in the command that took the seat, so that the same command finds it after a `rename`. */
  readonly joinedAs?: string;
  /** For a host: how many players to wait for. */
  readonly tableSize?: number;
  /** How many ships of a drafted fleet were placed by hand. */
  readonly shipsPlaced?: number;
}

/** A request to join, kept until its outcome is known. */
interface JoinRequest {
  readonly id: string;
  readonly name: string;
  readonly key: string;
}

/** The occupant is the process that uses the file now. */
type Filed<T> = T & { readonly format: typeof FORMAT; readonly occupant?: number };

const COMMON_FIELDS = {
  format: z.literal(FORMAT),
  occupant: z.optional(z.number()),
  id: z.string(),
  name: z.string(),
};
const REQUEST_FILE = z.object({ ...COMMON_FIELDS, key: z.string() });
const SEAT_FILE = z.object({
  ...COMMON_FIELDS,
  token: z.string(),
  joinedAs: z.optional(z.string()),
  tableSize: z.optional(z.number()),
  shipsPlaced: z.optional(z.number()),
});

/** The tokens of one server's games, kept so that a player can come back after closing the terminal. */
export class SavedSeats {
  readonly #folder: TokenFolder;

  /** Bots' seats have a folder of their own, so that a bot never takes a person's seat. */
  constructor(env: ProcessIo["env"], server: string, folder: "seats" | "program-seats") {
    const advice = "Upgrade; or delete it, which gives up that seat";
    this.#folder = new TokenFolder(env, server, { folder, what: "your seat", advice });
  }

  seatsIn(game: string): Promise<Filed<SavedSeat>[]> {
    return this.#readAll(prefixOf(game), SEAT_FILE);
  }

  requestsFor(game: string): Promise<Filed<JoinRequest>[]> {
    return this.#readAll(REQUEST + prefixOf(game), REQUEST_FILE);
  }

  save(entry: SavedSeat | JoinRequest, isOccupied: boolean): Promise<void> {
    const occupant = isOccupied ? process.pid : undefined;
    return this.#folder.save(fileNameOf(entry), { ...entry, format: FORMAT, occupant });
  }

  forget(entry: SavedSeat | JoinRequest): Promise<void> {
    return this.#folder.forget(fileNameOf(entry));
  }

  async #readAll<T>(prefix: string, schema: z.ZodMiniType<T>): Promise<T[]> {
    const names = (await this.#folder.fileNames()).filter((name) => name.startsWith(prefix));
    const entries = await Promise.all(names.map((name) => this.#folder.read(name, schema)));
    // Another terminal may have forgotten a file meanwhile.
    return entries.filter((entry) => entry !== undefined);
  }
}

/** Whether no terminal is using it. Two people may share an account. */
export function isVacant({ occupant }: Filed<object>): boolean {
  return !(occupant && isRunning(occupant));
}

function fileNameOf(entry: SavedSeat | JoinRequest): string {
  const [kind, secret] = "key" in entry ? [REQUEST, entry.key] : ["", entry.token];
  return `${kind}${prefixOf(entry.id)}${digest(secret).slice(0, 8)}.json`;
}

function prefixOf(game: string): string {
  return `${digest(game).slice(0, 16)}-`;
}
