import { setTimeout as sleep } from "node:timers/promises";
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  PutObjectCommand,
  type S3Client,
} from "@aws-sdk/client-s3";
import type { ObjectStore, StoredObject, WriteOptions } from "./object-store.ts";
import { isFailedCondition, isMissingObject, statusOf } from "./s3-client.ts";

const CONFLICT_ATTEMPTS = 5;
const CONFLICT_PAUSE_MS = 20;

export class S3Store implements ObjectStore {
  readonly #client: S3Client;
  readonly #bucket: () => string;

  /** The bucket may be given as a function, so that its name is looked up only when it is needed. */
  constructor(client: S3Client, bucket: string | (() => string)) {
    this.#client = client;
    this.#bucket = typeof bucket === "string" ? () => bucket : bucket;
  }

  async read(key: string): Promise<StoredObject | undefined> {
    try {
      const { Body, ETag } = await this.#client.send(
        new GetObjectCommand({ Bucket: this.#bucket(), Key: key }),
      );
      if (!Body || !ETag) throw new Error("S3 answered a read without a body or an ETag");
      return { text: await Body.transformToString(), version: ETag };
    } catch (error) {
      if (isMissingObject(error)) return undefined;
      throw error;
    }
  }

  async write(key: string, text: string, options: WriteOptions): Promise<boolean> {
    const { replaces, tag, metadata, mediaType = "application/json" } = options;
    const request = {
      Bucket: this.#bucket(),
      Key: key,
      Body: text,
      ContentLength: Buffer.byteLength(text),
      ContentType: mediaType.startsWith("text/") ? `${mediaType}; charset=utf-8` : mediaType,
      Metadata: { ...metadata, ...(tag === undefined ? {} : { tag }) },
      ...(replaces === null ? { IfNoneMatch: "*" } : { IfMatch: replaces }),
    };
    for (let attempt = 1; ; attempt++) {
      try {
        await this.#client.send(new PutObjectCommand(request));
        return true;
      } catch (error) {
        if (isFailedCondition(error) || (replaces !== null && isMissingObject(error))) return false;
        // 409: another write to the key was under way, and nothing is decided yet.
        if (statusOf(error) !== 409 || attempt === CONFLICT_ATTEMPTS) throw error;
        await sleep(Math.random() * CONFLICT_PAUSE_MS * 2 ** attempt);
      }
    }
  }

  async tagOf(key: string): Promise<string | undefined> {
    try {
      const { Metadata } = await this.#client.send(
        new HeadObjectCommand({ Bucket: this.#bucket(), Key: key }),
      );
      return Metadata?.tag ?? "";
    } catch (error) {
      if (isMissingObject(error)) return undefined;
      throw error;
    }
  }

  async remove(key: string): Promise<void> {
    await this.#client.send(new DeleteObjectCommand({ Bucket: this.#bucket(), Key: key }));
  }
}
