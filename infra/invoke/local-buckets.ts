import { EventEmitter, once } from "node:events";
import { readFile } from "node:fs/promises";
import { GetObjectCommand, PutObjectCommand, paginateListObjectsV2 } from "@aws-sdk/client-s3";
import { noticesIn } from "../../src/lambda/upload-event.ts";
import { attempt } from "../../src/system/errors.ts";
import type { UploadNotice } from "../../src/uploads/s3-upload.ts";
import { BUCKETS, startMinio } from "../stack/minio.ts";
import { roleCredentials } from "../stack/roles.ts";
import type { FunctionName } from "../template.ts";
import type { Input } from "./input.ts";
import { printText } from "./printing.ts";

export interface LocalBuckets {
  /** Fills the input bucket, and gives the event for the upload function. */
  upload(input: Input): Promise<unknown>;
  /** The server's address, and the credentials of the function's role. */
  variablesFor(name: FunctionName): Promise<Record<string, string>>;
  /** What the function has written. */
  outputs(): AsyncGenerator<{ address: string; text: string }>;
  stop(): Promise<void>;
}

const EXAMPLE = "examples/fleet.txt";
const NOTIFICATION_MS = 30_000;

/** The buckets are new for each run, so no earlier output can make an upload count as repeated. */
export async function startBuckets(host: string): Promise<LocalBuckets> {
  const notifications = new EventEmitter();
  const { s3, url, stop } = await startMinio({
    host,
    onUpload: (event) => notifications.emit("upload", event),
  });

  /** Gives the server's own notification of the upload. */
  async function put(source: string, Key: string, Body: Buffer): Promise<unknown> {
    const notified = once(notifications, "upload", { signal: AbortSignal.timeout(NOTIFICATION_MS) });
    const [[event]] = await attempt(
      `upload ${source}`,
      Promise.all([notified, s3.send(new PutObjectCommand({ Bucket: BUCKETS.input, Key, Body }))]),
    );
    printText(`Uploaded ${source} to s3://${BUCKETS.input}/${Key}`);
    return event;
  }

  return {
    async upload(input) {
      if (input.kind === "scenario") return put(input.name, input.name, input.bytes);
      for (const { bucket, keys } of uploadsIn(input.event)) {
        if (bucket !== BUCKETS.input) {
          throw new Error(`The event names the bucket ${bucket}, but the local one is ${BUCKETS.input}.`);
        }
        await put(EXAMPLE, keys[0], await readFile(EXAMPLE));
      }
      return input.event;
    },

    variablesFor: async (name) => ({ AWS_ENDPOINT_URL: url, ...(await roleCredentials(name, url)) }),

    async *outputs() {
      for (const Bucket of [BUCKETS.output, BUCKETS.games]) {
        for await (const { Contents = [] } of paginateListObjectsV2({ client: s3 }, { Bucket })) {
          for (const { Key } of Contents) {
            const { Body } = await s3.send(new GetObjectCommand({ Bucket, Key }));
            yield { address: `s3://${Bucket}/${Key}`, text: (await Body?.transformToString()) ?? "" };
          }
        }
      }
    },

    stop,
  };
}

/** An event that makes no sense names no upload. It still goes to the function, whose answer is what is being tried. */
function uploadsIn(event: unknown): UploadNotice[] {
  try {
    return noticesIn(event);
  } catch {
    return [];
  }
}
