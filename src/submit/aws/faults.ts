import { statusOf } from "../../storage/s3-client.ts";
import { printable } from "../../text/printable.ts";
import { SubmitError } from "../submission.ts";

/** What was being done, in the words of an error message. */
export interface Step {
  /** Such as `upload to the bucket NAME`. */
  readonly doing: string;
  /** The IAM actions that it takes. */
  readonly needs: string;
}

const BAD_CREDENTIALS =
  /^(InvalidAccessKeyId|InvalidClientTokenId|SignatureDoesNotMatch|InvalidToken|ExpiredToken)/;
const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH)$/;
const BROKEN = /^(ECONNRESET|EPIPE|ETIMEDOUT)$/;
const TEMPORARY_STATUSES = [408, 429, 500, 502, 503, 504];
/** These can come with another status: a copy or a multipart upload can even fail inside a 200. */
const TEMPORARY_NAMES =
  /^(TimeoutError|RequestTimeout|Throttling|SlowDown|InternalError|ServiceUnavailable)$/;
const SIGN_IN = "run `aws configure` or `aws sso login`, or set AWS_PROFILE";

/** Turns what the SDK throws into one line that says what to do. */
export function explained(cause: unknown, { doing, needs }: Step): SubmitError {
  if (cause instanceof SubmitError) return cause;
  const { name, message, code = "" } = cause as NodeJS.ErrnoException;
  const reason = (message || code || name).split("\n")[0]?.replace(/\.$/, "");
  const setup = (line: string): SubmitError => new SubmitError("setup", printable(line), { cause });

  if (/^(Credentials|Token)ProviderError$/.test(name))
    return setup(`no usable AWS credentials (${reason}); ${SIGN_IN}`);
  if (BAD_CREDENTIALS.test(name))
    return setup(`the AWS credentials are wrong or have expired (${name}); ${SIGN_IN}`);
  if (message === "Region is missing")
    return setup("no AWS region is set; give the stack's with --region or AWS_REGION");
  if (name === "NoSuchBucket" || name === "InvalidBucketName") {
    return setup(`cannot ${doing}: it does not exist; \`sam list stack-outputs\` shows the buckets' names`);
  }
  if (name === "RequestTimeTooSkewed")
    return setup(`cannot ${doing}: this machine's clock is too far off; set it`);
  // Secrets Manager denies access with a 400.
  if (statusOf(cause) === 403 || name === "AccessDeniedException")
    return setup(`cannot ${doing}: access denied; check the name, and that you have ${needs}`);
  if (isUnreachable(cause)) {
    return setup(
      `cannot ${doing}: no connection (${reason}); check the network, the region and AWS_ENDPOINT_URL`,
    );
  }
  const advice = isTemporary(cause) ? "; try again later" : "";
  return new SubmitError("failed", printable(`cannot ${doing}: ${reason}${advice}`), { cause });
}

/** Whether no connection could be made at all. */
export function isUnreachable(error: unknown): boolean {
  return UNREACHABLE.test((error as NodeJS.ErrnoException).code ?? "");
}

/** Whether the same request may well succeed later: the network or the server failed, or the server is busy. */
export function isTemporary(error: unknown): boolean {
  const { name, code = "" } = error as NodeJS.ErrnoException;
  if (TEMPORARY_STATUSES.includes(statusOf(error) ?? 0)) return true;
  return TEMPORARY_NAMES.test(name) || isUnreachable(error) || BROKEN.test(code);
}
