import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CreateBucketCommand,
  PutBucketNotificationConfigurationCommand,
  PutBucketVersioningCommand,
  S3Client,
} from "@aws-sdk/client-s3";
import type { S3Event } from "aws-lambda";
import { LOOPBACK, listen } from "./loopback.ts";
import { tool } from "./tools.ts";

export const BUCKETS = {
  input: "battleship-input",
  output: "battleship-output",
  games: "battleship-games",
} as const;

/** Made up, and good for the local server alone. */
export const LOCAL_CREDENTIALS = {
  AWS_ACCESS_KEY_ID: "battleship",
  AWS_SECRET_ACCESS_KEY: "battleship",
  AWS_REGION: "us-east-1",
  AWS_EC2_METADATA_DISABLED: "true",
} as const;

export interface Minio {
  readonly url: string;
  readonly s3: S3Client;
  stop(): Promise<void>;
}

export interface MinioOptions {
  readonly port?: number;
  /** An IPv4 address to listen on in place of loopback, which a container on Linux cannot reach. */
  readonly host?: string;
  /** Gets the server's own notification of each upload to the input bucket. */
  onUpload?(event: S3Event): void;
}

const START_ATTEMPTS = 300;

export function minioArguments(data: string, port: number, host = LOOPBACK): string[] {
  return ["server", data, "--address", `${host}:${port}`, "--quiet"];
}

/** A client that may do anything on the local server. */
export function rootClient(url: string): S3Client {
  return new S3Client({
    endpoint: url,
    forcePathStyle: true,
    region: LOCAL_CREDENTIALS.AWS_REGION,
    credentials: {
      accessKeyId: LOCAL_CREDENTIALS.AWS_ACCESS_KEY_ID,
      secretAccessKey: LOCAL_CREDENTIALS.AWS_SECRET_ACCESS_KEY,
    },
  });
}

/** A real S3 server with the three buckets, whose data lasts until it stops. */
export async function startMinio({ port: wantedPort, host, onUpload }: MinioOptions = {}): Promise<Minio> {
  const program = tool("minio");
  // Taking the port first proves that whatever answers there later is our own server.
  const placeholder = await listen(() => {}, wantedPort, host);
  const webhook = await listen(async (request, response) => {
    if (request.method === "POST") onUpload?.((await json(request)) as S3Event);
    response.end();
  });
  const data = await mkdtemp(join(tmpdir(), "battleship-minio-"));
  const { url, port } = placeholder;
  await placeholder.stop();

  const server = spawn(program, minioArguments(data, port, host), {
    stdio: "ignore",
    env: {
      HOME: data,
      MINIO_UPDATE: "off",
      MINIO_BROWSER: "off",
      MINIO_ROOT_USER: LOCAL_CREDENTIALS.AWS_ACCESS_KEY_ID,
      MINIO_ROOT_PASSWORD: LOCAL_CREDENTIALS.AWS_SECRET_ACCESS_KEY,
      MINIO_NOTIFY_WEBHOOK_ENABLE_LOCAL: "on",
      MINIO_NOTIFY_WEBHOOK_ENDPOINT_LOCAL: webhook.url,
    },
  });
  const exited = once(server, "exit");
  const s3 = rootClient(url);
  const stop = async (): Promise<void> => {
    s3.destroy();
    server.kill("SIGKILL");
    await Promise.all([exited, webhook.stop()]);
    await rm(data, { recursive: true, force: true });
  };

  try {
    await untilHealthy(url);
    await createBuckets(s3);
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, s3, stop };
}

async function untilHealthy(url: string): Promise<void> {
  for (let attempt = 0; attempt < START_ATTEMPTS; attempt++) {
    const reply = await fetch(`${url}/minio/health/cluster`).catch(() => undefined);
    if (reply?.ok) return;
    await sleep(100);
  }
  throw new Error(`MinIO did not start at ${url}`);
}

async function createBuckets(s3: S3Client): Promise<void> {
  for (const Bucket of Object.values(BUCKETS)) await s3.send(new CreateBucketCommand({ Bucket }));
  const Bucket = BUCKETS.input;
  await s3.send(new PutBucketVersioningCommand({ Bucket, VersioningConfiguration: { Status: "Enabled" } }));
  await s3.send(
    new PutBucketNotificationConfigurationCommand({
      Bucket,
      NotificationConfiguration: {
        QueueConfigurations: [{ QueueArn: "arn:minio:sqs::LOCAL:webhook", Events: ["s3:ObjectCreated:*"] }],
      },
    }),
  );
}
