// The two ways to run a built function once. Both print its log as it comes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { unlessMissing } from "../../src/system/files.ts";
import { type Invocation, STACK_VARIABLES } from "../stack/local-function.ts";
import { LOOPBACK } from "../stack/loopback.ts";
import { LOCAL_CREDENTIALS } from "../stack/minio.ts";
import { tool } from "../stack/tools.ts";
import { type FunctionName, LOGICAL_IDS, propertiesOf } from "../template.ts";
import { bundleIn } from "./build-function.ts";
import { printText } from "./printing.ts";

export interface Run {
  readonly name: FunctionName;
  /** The build folder, which holds the function's bundle. */
  readonly folder: string;
  readonly event: unknown;
  /** The address of the buckets and the credentials for them, if the function has any. */
  readonly variables: Readonly<Record<string, string>> | undefined;
  readonly interruption: AbortSignal;
}

/** Nothing listens here. Without an address, the SDK would turn to AWS itself. */
const NOWHERE = `${LOOPBACK}:1`;
/** How a container names the machine that it runs on. */
const DOCKER_HOST = "host.docker.internal";

function environmentOf({ name, variables }: Run) {
  return {
    ...LOCAL_CREDENTIALS,
    ...STACK_VARIABLES,
    AWS_ENDPOINT_URL: `http://${NOWHERE}`,
    ACCESS_CODE: "",
    // There is no WebSocket API. The HTTP function can do without one, but the socket function needs an address.
    SOCKET_URL: name === "socket" ? `ws://${NOWHERE}/live` : "",
    ...variables,
  };
}

export async function runInNode(run: Run): Promise<Invocation> {
  const { name, folder, event, interruption } = run;
  const outcomeFile = join(folder, "outcome.json");
  const files = [bundleIn(folder, name), await writeJson(folder, "event.json", event), outcomeFile];
  const seconds = propertiesOf(name).Timeout;
  const child = spawn(process.execPath, ["--enable-source-maps", "infra/invoke/call-handler.mjs", ...files], {
    env: {
      ...environmentOf(run),
      AWS_LAMBDA_FUNCTION_NAME: name,
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
    },
    signal: interruption,
    timeout: seconds * 1000,
    killSignal: "SIGKILL",
  });
  printLog(child.stdout);
  printLog(child.stderr);
  await once(child, "close");

  const outcome = await unlessMissing(readFile(outcomeFile, "utf8"));
  if (outcome) return JSON.parse(outcome);
  const error = child.killed ? `It timed out after ${seconds} seconds.` : "It ended without a reply.";
  return { ok: false, error };
}

export async function runInSam(run: Run): Promise<Invocation> {
  // The developer's own profile and session stay out of it: SAM hands the credentials that it finds to the function.
  const inherited = Object.entries(process.env).filter(([variable]) => !variable.startsWith("AWS_"));
  const child = spawn(tool("sam"), await samArguments(run), {
    env: { ...Object.fromEntries(inherited), ...environmentOf(run) },
    stdio: ["ignore", "pipe", "pipe"],
  });
  // SAM takes its container away when it is interrupted, so it is waited for.
  run.interruption.addEventListener("abort", () => child.kill("SIGINT"));
  printLog(child.stderr);
  const [printed, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  if (status !== 0) throw new Error("sam local invoke failed. Its reason is above.");

  const outcome = outcomeFromSam(printed);
  if (!outcome.ok && process.platform === "linux" && run.variables?.AWS_ENDPOINT_URL?.includes(LOOPBACK)) {
    printText(
      "Under Docker Engine, a container cannot reach MinIO on loopback. Add --s3-host 172.17.0.1 there.",
    );
  }
  return outcome;
}

async function samArguments(run: Run): Promise<string[]> {
  const { name, folder, event } = run;
  // This copy leads SAM to the new bundle, and not to what `sam build` once left in .aws-sam.
  const template = join(folder, "template.yaml");
  await copyFile("template.yaml", template);
  const environment = environmentOf(run);
  const endpoint = environment.AWS_ENDPOINT_URL.replace(LOOPBACK, DOCKER_HOST);
  const overrides = { [LOGICAL_IDS[name]]: { ...environment, AWS_ENDPOINT_URL: endpoint } };
  const architecture = process.arch === "arm64" ? "arm64" : "x86_64";
  return [
    ...["local", "invoke", LOGICAL_IDS[name]],
    ...["--template", template],
    ...["--event", await writeJson(folder, "event.json", event)],
    ...["--env-vars", await writeJson(folder, "variables.json", overrides)],
    ...["--parameter-overrides", `Architecture=${architecture} OpenToAll=true`],
    ...["--region", environment.AWS_REGION],
    ...["--add-host", `${DOCKER_HOST}:host-gateway`],
  ];
}

/** SAM prints the reply alone on its standard output. It exits with 0 even if the function threw. */
function outcomeFromSam(printed: string): Invocation {
  let result: { errorMessage?: string; trace?: string[] } | null;
  try {
    result = JSON.parse(printed);
  } catch {
    return { ok: false, error: printed.trim() || "SAM printed no reply." };
  }
  if (result?.errorMessage === undefined) return { ok: true, result };
  return { ok: false, error: result.trace?.join("\n") || result.errorMessage };
}

function printLog(stream: Readable): void {
  createInterface({ input: stream }).on("line", printText);
}

async function writeJson(folder: string, name: string, value: unknown): Promise<string> {
  const path = join(folder, name);
  await writeFile(path, JSON.stringify(value));
  return path;
}
