import { type FunctionName, type Statement, statementsOf } from "../template.ts";
import { BUCKETS, rootClient } from "./minio.ts";

const LOCAL_BUCKETS: Readonly<Record<string, string>> = {
  InputBucket: BUCKETS.input,
  OutputBucket: BUCKETS.output,
  GamesBucket: BUCKETS.games,
};

/** A stack that is left running must outlast MinIO's default of an hour. */
const SESSION_SECONDS = 7 * 24 * 60 * 60;

/** What the template lets a function do in S3, said of the local buckets. */
export function s3StatementsOf(name: FunctionName): Statement[] {
  return statementsOf(name).flatMap((statement) => {
    const Action = [statement.Action].flat().filter((action) => action.startsWith("s3:"));
    if (Action.length === 0) return [];
    return [{ ...statement, Action, Resource: [statement.Resource].flat().map(localArn) }];
  });
}

/** Takes `InputBucket.Arn`, or the same in `${}` with a pattern of keys after it. */
function localArn(resource: string): string {
  const [, logicalId = "", keys = ""] = /^(?:\$\{)?(\w+)\.Arn\}?(\/.*)?$/.exec(resource) ?? [];
  const bucket = LOCAL_BUCKETS[logicalId];
  if (!bucket) throw new Error(`template.yaml grants S3 rights on ${resource}, which is no local bucket`);
  return `arn:aws:s3:::${bucket}${keys}`;
}

/** Environment variables with credentials that MinIO holds to the function's own S3 statements. */
export async function roleCredentials(name: FunctionName, minioUrl: string): Promise<Record<string, string>> {
  const reply = await callSts(minioUrl, {
    Action: "AssumeRole",
    Version: "2011-06-15",
    DurationSeconds: String(SESSION_SECONDS),
    Policy: JSON.stringify({ Version: "2012-10-17", Statement: s3StatementsOf(name) }),
  });
  function field(tag: string): string {
    const value = new RegExp(`<${tag}>([^<]+)<`).exec(reply)?.[1];
    if (!value) throw new Error(`MinIO gave no credentials for the role of ${name}: ${reply}`);
    return value;
  }
  return {
    AWS_ACCESS_KEY_ID: field("AccessKeyId"),
    AWS_SECRET_ACCESS_KEY: field("SecretAccessKey"),
    AWS_SESSION_TOKEN: field("SessionToken"),
  };
}

/** MinIO answers STS at its own address, so the S3 client's signer serves for this one call. */
async function callSts(minioUrl: string, parameters: Record<string, string>): Promise<string> {
  const { protocol, hostname, host } = new URL(minioUrl);
  const request = {
    method: "POST",
    protocol,
    hostname,
    path: "/",
    headers: { host, "content-type": "application/x-www-form-urlencoded" },
    body: String(new URLSearchParams(parameters)),
  };
  const signer = await rootClient(minioUrl).config.signer();
  const { method, headers, body } = await signer.sign(request, { signingService: "sts" });
  return (await fetch(minioUrl, { method, headers, body })).text();
}
