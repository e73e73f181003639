import { type _Object, paginateListObjectsV2, type S3Client } from "@aws-sdk/client-s3";
import pLimit from "p-limit";
import type { Club } from "../../src/club/club.ts";
import { CLUBS_PREFIX, clubKey, pagesPrefix } from "../../src/server/clubs/club-keys.ts";
import { readClubRecord } from "../../src/server/clubs/club-record.ts";
import { DamagedRecordError } from "../../src/server/damaged-record-error.ts";
import { S3Store } from "../../src/storage/s3-store.ts";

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
      const object = await this.#store.read(clubKey(id));
      return object ? [{ id, changedAt, club: clubIn(clubKey(id), object.text) }] : [];
    });
    return found.flat().sort((a, b) => b.changedAt.getTime() - a.changedAt.getTime());
  }

  /** S3 reports success when it deletes a missing key, so a mistyped id must be caught beforehand. */
  async unknownAmong(ids: readonly string[]): Promise<string[]> {
    const known = await this.#changeTimes();
    return ids.filter((id) => !known.has(id));
  }

  /** A request that is under way cannot bring the club back, since it saves only over the version that it read. */
  async end(id: string): Promise<void> {
    // The pages of its games are deleted first, since only a club that is still listed can be ended. They are deleted
    // again afterwards, in case one was just added.
    await this.#removePages(id);
    await this.#store.remove(clubKey(id));
    await this.#removePages(id);
  }

  async #removePages(id: string): Promise<void> {
    const pages = await this.#objectsUnder(pagesPrefix(id));
    await pLimit(REQUESTS_AT_ONCE).map(pages, ({ Key }) => this.#store.remove(Key as string));
  }

  async #changeTimes(): Promise<Map<string, Date>> {
    const times = new Map<string, Date>();
    for (const { Key, LastModified } of await this.#objectsUnder(CLUBS_PREFIX)) {
      if (Key?.endsWith(SUFFIX) && LastModified)
        times.set(Key.slice(CLUBS_PREFIX.length, -SUFFIX.length), LastModified);
    }
    return times;
  }

  async #objectsUnder(prefix: string): Promise<_Object[]> {
    const objects: _Object[] = [];
    const listing = paginateListObjectsV2({ client: this.#client }, { Bucket: this.#bucket, Prefix: prefix });
    for await (const { Contents = [] } of listing) objects.push(...Contents);
    return objects;
  }
}

function clubIn(key: string, text: string): Club | null {
  try {
    return readClubRecord(key, text).club;
  } catch (error) {
    if (error instanceof DamagedRecordError) return null;
    throw error;
  }
}
