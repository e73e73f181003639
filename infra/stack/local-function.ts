import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { type FunctionName, propertiesOf } from "../template.ts";
import { listen } from "./loopback.ts";
import { BUCKETS, LOCAL_CREDENTIALS } from "./minio.ts";
import { roleCredentials } from "./roles.ts";
import { tool } from "./tools.ts";

export interface FunctionOptions {
  /** A folder of dist/. */
  readonly name: FunctionName;
  readonly s3Url: string;
  /** Where MinIO itself listens, if `s3Url` is a proxy in front of it. It issues the role's credentials. */
  readonly minioUrl?: string;
  readonly env?: Readonly<Record<string, string>>;
  onLog?(text: string): void;
}

export type Invocation =
  { readonly ok: true; readonly result: unknown } | { readonly ok: false; readonly error: string };

/** What the template would tell the functions, for a local stack that is open to all. */
export const STACK_VARIABLES = {
  OUTPUT_BUCKET: BUCKETS.output,
  GAMES_BUCKET: BUCKETS.games,
  OPEN_TO_ALL: "true",
} as const;

const TIMEOUT_MS = 300_000;

/**
 * One Lambda execution environment: a built bundle on Node 24 under AWS's runtime client, which fetches its
 * events from the small Runtime API here. It takes one event at a time, and starts anew after dying.
 * In S3 it may do only what template.yaml grants to its role.
 */
export class LocalFunction {
  readonly #options: FunctionOptions;
  #sandbox: Sandbox | undefined;
  #starting: Promise<Sandbox> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: FunctionOptions) {
    this.#options = options;
  }

  get processId(): number | undefined {
    return this.#sandbox?.process.pid;
  }

  invoke(event: unknown): Promise<Invocation> {
    const invocation = this.#queue.then(async () => {
      if (!this.#sandbox || this.#sandbox.process.killed || this.#sandbox.hasEnded) {
        this.#starting = startSandbox(this.#options);
        this.#sandbox = await this.#starting;
      }
      return this.#sandbox.invoke(event);
    });
    this.#queue = invocation;
    return invocation;
  }

  /** Ends the function's process as abruptly as a timeout would. */
  async kill(): Promise<void> {
    await this.#starting?.catch(() => {});
    this.#sandbox?.process.kill("SIGKILL");
    await this.#sandbox?.ended;
  }
}

interface Sandbox {
  readonly process: ChildProcess;
  readonly ended: Promise<void>;
  readonly hasEnded: boolean;
  invoke(event: unknown): Promise<Invocation>;
}

async function startSandbox(options: FunctionOptions): Promise<Sandbox> {
  const { name, s3Url, minioUrl = s3Url, env, onLog } = options;
  const command = [tool("node24"), [tool("runtimeClient")]] as const;
  const credentials = await roleCredentials(name, minioUrl);
  const mail = new EventEmitter();
  const events: unknown[] = [];
  const api = await listen(async (request, response) => {
    if (request.method === "POST") {
      const body = await text(request);
      response.writeHead(202).end();
      const ok = request.url?.endsWith("/response");
      mail.emit("outcome", ok ? { ok, result: JSON.parse(body || "null") } : { ok, error: body });
      return;
    }
    if (events.length === 0) await once(mail, "event");
    response.writeHead(200, {
      "Content-Type": "application/json",
      "Lambda-Runtime-Aws-Request-Id": randomUUID(),
      "Lambda-Runtime-Deadline-Ms": Date.now() + TIMEOUT_MS,
      "Lambda-Runtime-Invoked-Function-Arn": `arn:aws:lambda:us-east-1:000000000000:function:${name}`,
    });
    response.end(JSON.stringify(events.shift()));
  });

  const child = spawn(...command, {
    env: {
      ...LOCAL_CREDENTIALS,
      ...credentials,
      AWS_ENDPOINT_URL: s3Url,
      AWS_LAMBDA_RUNTIME_API: `127.0.0.1:${api.port}`,
      AWS_LAMBDA_FUNCTION_NAME: name,
      AWS_LAMBDA_FUNCTION_VERSION: "$LATEST",
      AWS_LAMBDA_FUNCTION_MEMORY_SIZE: String(propertiesOf(name).MemorySize),
      AWS_LAMBDA_LOG_GROUP_NAME: name,
      AWS_LAMBDA_LOG_STREAM_NAME: "local",
      LAMBDA_TASK_ROOT: resolve("dist", name),
      _HANDLER: "index.handler",
      ...STACK_VARIABLES,
      ...env,
    },
  });
  for (const output of [child.stdout, child.stderr]) output.on("data", (chunk) => onLog?.(String(chunk)));
  const ended = once(child, "close").then(() => {
    mail.emit("outcome", { ok: false, error: "The runtime exited" });
    return api.stop();
  });

  return {
    process: child,
    ended,
    get hasEnded() {
      return child.exitCode !== null || child.signalCode !== null;
    },
    async invoke(event) {
      events.push(event);
      mail.emit("event");
      const [outcome] = await once(mail, "outcome");
      return outcome;
    },
  };
}
