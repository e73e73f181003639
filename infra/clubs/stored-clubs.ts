import { paginateListObjectsV2, type S3Client } from "@aws-sdk/client-s3";
import pLimit from "p-limit";
import type { Club } from "../../src/club/club.ts";
import { readClubRecord } from "../../src/server/clubs/club-record.ts";
import { DamagedRecordError } from "../../src/server/damaged-record-error.ts";
import { S3Store } from "../../src/storage/s3-store.ts";

const PREFIX = "kept/clubs/";
const SUFFIX = ".json";
const REQUESTS_AT_ONCE = 16;

export interface ListedClub {
  readonly id: string;
  readonly changedAt: Date;
  /** Null where the record is damaged. */
  readonly club: Club | null;
}

/** The clubs in a games bucket, for its owner, who has no organiser's token. */
export class StoredClubs {
  readonly #client: S3Client;
  readonly #bucket: string;
  readonly #store: S3Store;

  constructor(client: S3Client, bucket: string) {
    this.#client = client;
    this.#bucket = bucket;
    this.#store = new S3Store(client, bucket);
  }

  /** The latest to have changed comes first. */
  async list(): Promise<ListedClub[]> {
    const found = await pLimit(REQUESTS_AT_ONCE).map(await this.#changeTimes(), async ([id, changedAt]) => {
      const object = await this.#store.read(keyOf(id));
      return object ? [{ id, changedAt, club: clubIn(keyOf(id), object.text) }] : [];
    });
    return found.flat().sort((a, b) => b.changedAt.getTime() - a.changedAt.getTime());
  }

  /** S3 deletes a missing key without complaint, so a mistyped id must be found out beforehand. */
  async unknownAmong(ids: readonly string[]): Promise<string[]> {
    const known = await this.#changeTimes();
    return ids.filter((id) => !known.has(id));
  }

  /** A request that is under way cannot bring the club back, since it saves only over the version that it read. */
  end(id: string): Promise<void> {
    return this.#store.remove(keyOf(id));
  }

  async #changeTimes(): Promise<Map<string, Date>> {
    const times = new Map<string, Date>();
    const pages = paginateListObjectsV2({ client: this.#client }, { Bucket: this.#bucket, Prefix: PREFIX });
    for await (const { Contents = [] } of pages) {
      for (const { Key, LastModified } of Contents) {
        if (Key?.endsWith(SUFFIX) && LastModified)
          times.set(Key.slice(PREFIX.length, -SUFFIX.length), LastModified);
      }
    }
    return times;
  }
}

function keyOf(id: string): string {
  return PREFIX + id + SUFFIX;
}

function clubIn(key: string, text: string): Club | null {
  try {
    return readClubRecord(key, text).club;
  } catch (error) {
    if (error instanceof DamagedRecordError) return null;
    throw error;
  }
}
