import {
  CloudFormationClient,
  type CloudFormationClientConfig,
  DescribeStacksCommand,
} from "@aws-sdk/client-cloudformation";
import type { S3Client } from "@aws-sdk/client-s3";
import { createS3Client } from "../../storage/s3-client.ts";
import { printable } from "../../text/printable.ts";
import { SUBMIT_DEFAULTS, SubmitError, type SubmitTarget } from "../submission.ts";
import { explained, isTemporary } from "./faults.ts";
import { Outages, ridingOut } from "./outages.ts";

type ClientSettings = Pick<CloudFormationClientConfig, "logger" | "requestHandler" | "region" | "profile">;

export interface Buckets {
  readonly input: string;
  readonly output: string;
}

interface DeployedStack<Needed extends string> {
  readonly outputs: Readonly<Record<Needed, string> & Partial<Record<string, string>>>;
  readonly parameters: Readonly<Partial<Record<string, string>>>;
}

const PATIENCE_MS = 30_000;
const TIMEOUTS = { connectionTimeout: PATIENCE_MS, socketTimeout: PATIENCE_MS };
/** Without a logger of ours, the SDK writes its advice to the console. */
const SILENT = { debug(): void {}, info(): void {}, warn(): void {}, error(): void {} };

/** For a client of any AWS service. */
export function settingsOf({ region, profile }: SubmitTarget): ClientSettings {
  return {
    logger: SILENT,
    requestHandler: TIMEOUTS,
    region: region || undefined,
    profile: profile || undefined,
  };
}

/** A client that rides out any outage shorter than the target's `timeoutSeconds`. */
export function s3For(target: SubmitTarget): S3Client {
  const settings = { ...settingsOf(target), followRegionRedirects: true };
  const s3 = createS3Client({ endpoint: target.endpoint, patienceMs: PATIENCE_MS }, settings);
  return ridingOut(s3, new Outages(target));
}

export async function bucketsOf(
  target: SubmitTarget & { readonly prefix?: string | undefined },
  signal: AbortSignal,
): Promise<Buckets> {
  const { stack, inputBucket: input, outputBucket: output, prefix } = target;
  if ([input, output, prefix].some((name) => name?.startsWith("s3://")))
    throw new SubmitError(
      "setup",
      "leave out s3://; give a bucket as its name, and a prefix as the start of a key",
    );
  if (input === undefined && output === undefined) {
    const needed = ["InputBucketName", "OutputBucketName"] as const;
    const { outputs } = await lookUpStack(target, needed, signal, new Outages(target));
    return { input: outputs.InputBucketName, output: outputs.OutputBucketName };
  }
  if (!input || !output || stack !== undefined) {
    throw new SubmitError("setup", "name either a stack, or both the input bucket and the output bucket");
  }
  if (input === output) throw new SubmitError("setup", "the input and output buckets must differ");
  return { input, output };
}

/** Finds a deployed stack, and refuses one that lacks any of the outputs that are needed. */
export async function lookUpStack<Needed extends string>(
  target: SubmitTarget,
  needed: readonly Needed[],
  abortSignal?: AbortSignal,
  outages: Outages = new Outages({ timeoutSeconds: 0 }),
): Promise<DeployedStack<Needed>> {
  const { stack = SUBMIT_DEFAULTS.stack, endpoint } = target;
  const client = new CloudFormationClient(settingsOf(target));
  try {
    const { Stacks } = await outages.rideOut(
      () => client.send(new DescribeStacksCommand({ StackName: stack }), { abortSignal }),
      abortSignal,
    );
    const { Outputs = [], Parameters = [], StackStatus } = Stacks?.[0] ?? {};
    const outputs = Object.fromEntries(Outputs.map((each) => [each.OutputKey, each.OutputValue]));
    const parameters = Object.fromEntries(Parameters.map((each) => [each.ParameterKey, each.ParameterValue]));
    const missing = needed.find((name) => !outputs[name]);
    if (!missing) return { outputs, parameters };
    const advice = "let `sam deploy` finish, or name the Battleship stack with --stack";
    throw new SubmitError(
      "setup",
      printable(`the stack ${stack} (${StackStatus}) has no output ${missing}; ${advice}`),
    );
  } catch (cause) {
    if ((cause as Error).name === "ValidationError") {
      const where = `${stack} in ${await client.config.region()}`;
      const advice = "run `sam deploy`, or choose another with --stack or --region";
      throw new SubmitError("setup", printable(`there is no stack ${where}; ${advice}`), { cause });
    }
    const fault = explained(cause, {
      doing: `look up the stack ${stack}`,
      needs: "cloudformation:DescribeStacks",
    });
    const advice =
      endpoint && fault.code === "failed" && !isTemporary(cause)
        ? "; a local S3 server needs --input-bucket and --output-bucket"
        : "";
    throw new SubmitError("setup", fault.message + advice, { cause });
  } finally {
    client.destroy();
  }
}
