import { randomBytes } from "node:crypto";
import {
  CloudFormationClient,
  UpdateStackCommand,
  waitUntilStackUpdateComplete,
} from "@aws-sdk/client-cloudformation";
import { GetSecretValueCommand, SecretsManagerClient } from "@aws-sdk/client-secrets-manager";
import { SUBMIT_DEFAULTS, SubmitError, type SubmitTarget } from "../submission.ts";
import { lookUpStack, settingsOf } from "./connection.ts";
import { explained } from "./faults.ts";

export type StackTarget = Pick<SubmitTarget, "stack" | "region" | "profile">;

/** What it takes to call a deployed stack's API. */
export interface StackAccess {
  readonly url: string;
  /** Null where the stack is open to all. */
  readonly accessCode: string | null;
}

interface ApiStack {
  readonly url: string;
  /** The secret that holds the access code, or null where the stack is open to all. */
  readonly secret: string | null;
  readonly parameterNames: readonly string[];
}

const CODE_BYTES = 16;
/** In seconds. */
const UPDATE_WAIT = { minDelay: 2, maxDelay: 5, maxWaitTime: 15 * 60 };

export async function accessTo(target: StackTarget): Promise<StackAccess> {
  const { url, secret } = await lookUpApi(target);
  return { url, accessCode: secret === null ? null : await codeIn(secret, target) };
}

/**
 * Sets the parameter AccessCode to a random value, and waits for the stack's update. Writing to the secret would not
 * do, since the function keeps the code that it was deployed with. The template and the other parameters stay.
 */
export async function replaceAccessCode(target: StackTarget, onStarted: () => void): Promise<void> {
  const { secret, parameterNames } = await lookUpApi(target);
  if (secret === null) {
    const advice = "close it with `sam deploy --parameter-overrides OpenToAll=false`";
    throw new SubmitError("setup", `the stack is open to all, and has no code to replace; ${advice}`);
  }
  const { stack = SUBMIT_DEFAULTS.stack } = target;
  const kept = parameterNames.filter((name) => name !== "AccessCode");
  const update = new UpdateStackCommand({
    StackName: stack,
    UsePreviousTemplate: true,
    Capabilities: ["CAPABILITY_IAM", "CAPABILITY_AUTO_EXPAND"],
    Parameters: [
      { ParameterKey: "AccessCode", ParameterValue: randomBytes(CODE_BYTES).toString("hex") },
      ...kept.map((name) => ({ ParameterKey: name, UsePreviousValue: true })),
    ],
  });
  const client = new CloudFormationClient(settingsOf(target));
  try {
    await client.send(update);
    onStarted();
    await waitForUpdate(client, stack);
  } catch (cause) {
    throw explained(cause, { doing: "replace the access code", needs: "cloudformation:UpdateStack" });
  } finally {
    client.destroy();
  }
}

async function waitForUpdate(client: CloudFormationClient, stack: string): Promise<void> {
  try {
    await waitUntilStackUpdateComplete({ client, ...UPDATE_WAIT }, { StackName: stack });
  } catch (cause) {
    const advice = "its events in the CloudFormation console say why";
    const message = `the stack's update did not complete, so the old code may still work; ${advice}`;
    throw new SubmitError("failed", message, { cause });
  }
}

async function lookUpApi(target: StackTarget): Promise<ApiStack> {
  const { outputs, parameters } = await lookUpStack(target, ["ApiUrl"]);
  const { ApiUrl: url, AccessCodeSecretArn: secret = null } = outputs;
  if (secret || parameters.OpenToAll === "true")
    return { url, secret, parameterNames: Object.keys(parameters) };
  throw new SubmitError("setup", "the stack does not tell its access code; update it with `npm run deploy`");
}

async function codeIn(secret: string, target: StackTarget): Promise<string> {
  const client = new SecretsManagerClient(settingsOf(target));
  try {
    const { SecretString } = await client.send(new GetSecretValueCommand({ SecretId: secret }));
    if (SecretString) return SecretString;
    throw new Error("the secret holds no text");
  } catch (cause) {
    throw explained(cause, { doing: "read the access code", needs: "secretsmanager:GetSecretValue" });
  } finally {
    client.destroy();
  }
}
