import { type Command, Option } from "commander";
import { DEFAULT_FETCH_FOLDER, OVERDUE_MINUTES } from "../../bucket/types.ts";
import { SUBMIT_DEFAULTS } from "../../submit/submission.ts";
import { seconds } from "../arguments.ts";
import { withBucketFlags } from "../stack-commands.ts";

const PREFIX = "only keys that start with this, such as week1/";
const EXIT_STATUS = `
Exit status: 0 all are resolved, 1 an upload was refused, 2 wrong usage or a fault, 3 an upload has no output.`;

export function defineBucket(program: Command): Record<"status" | "fetch" | "rerun", Command> {
  const bucket = program
    .command("bucket")
    .description("see, collect and rerun what was uploaded to a deployed stack");
  const status = bucket
    .command("status")
    .description("say which uploads are resolved, refused, pending or overdue")
    .argument("[prefix]", PREFIX)
    .option("--json", "print {key, status, uploadedAt, outputKey} for each upload")
    .addOption(new Option("--csv", "print the same as a table").conflicts("json"))
    .option("--wait", "look again until nothing is pending, or --timeout ends")
    .addHelpText("after", EXIT_STATUS);
  const fetch = bucket
    .command("fetch")
    .description("bring a folder up to date with each upload's result or error file")
    .argument("[prefix]", PREFIX)
    .option("--out <dir>", `the folder to write to (default: ${DEFAULT_FETCH_FOLDER})`)
    .addOption(
      new Option("--csv", "print one table of key, ship and result, and write no files").conflicts("out"),
    )
    .addHelpText("after", EXIT_STATUS);
  const rerun = bucket
    .command("rerun")
    .description(`resolve again the uploads that have no output after ${OVERDUE_MINUTES} minutes`)
    .argument("[prefix]", PREFIX)
    .option("--all", "resolve every upload again, as after a fix to the function");
  for (const command of [status, fetch, rerun]) {
    command.option(
      "--timeout <seconds>",
      "how long to wait, and to ride out an outage of S3",
      seconds,
      SUBMIT_DEFAULTS.timeoutSeconds,
    );
    withBucketFlags(command);
  }
  return { status, fetch, rerun };
}
