import type { Command } from "commander";
import { SUBMIT_DEFAULTS } from "../submit/submission.ts";
import { seconds } from "./arguments.ts";

const EXIT_STATUS = `
Exit status: 0 done, 1 a scenario was refused, 2 wrong usage, an unreadable file or a fault of AWS,
3 no output came in time.`;

export function defineSubmit(program: Command): Command {
  const command = program
    .command("submit")
    .description("upload scenario files to a deployed stack, and wait for their results")
    .argument("<file...>", "scenario files, or folders of them; - is standard input")
    .option("--prefix <folder>", "the folder in the bucket to upload to")
    .option(
      "--timeout <seconds>",
      "how long to wait after each upload, and for an outage to pass",
      seconds,
      SUBMIT_DEFAULTS.timeoutSeconds,
    )
    .option("--json", "print JSON with totals and warnings, or the mistakes, one line per file")
    .addHelpText("after", EXIT_STATUS);
  return withBucketFlags(command);
}

export function defineLink(program: Command): Command {
  const command = program
    .command("link")
    .description(
      "print a deployed stack's URL, its access code, and a link that opens the page with the code",
    )
    .option("--stack <name>", `the stack (default: ${SUBMIT_DEFAULTS.stack})`)
    .option("--new-code", "first replace the access code with a random one; the old one stops working")
    .option("--json", "print {url, accessCode, link}");
  return withAwsFlags(command);
}

/** The flags with which a command finds the two buckets, as `submit` does. */
export function withBucketFlags(command: Command): Command {
  return withAwsFlags(
    command
      .option("--stack <name>", `the stack whose buckets to use (default: ${SUBMIT_DEFAULTS.stack})`)
      .option("--input-bucket <name>", "with --output-bucket, in place of a stack")
      .option("--output-bucket <name>", "with --input-bucket, in place of a stack"),
  );
}

function withAwsFlags(command: Command): Command {
  return command
    .option("--region <name>", "the AWS region (default: from your AWS settings)")
    .option("--profile <name>", "the AWS profile (default: from your AWS settings)");
}
