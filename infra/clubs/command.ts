import { Command, CommanderError } from "commander";
import { EXIT, type ExitStatus, type Output, type ProcessIo } from "../../src/cli/process-io.ts";
import { lookUpStack, s3For } from "../../src/submit/aws/connection.ts";
import { explained } from "../../src/submit/aws/faults.ts";
import type { StackTarget } from "../../src/submit/aws/stack-access.ts";
import { SUBMIT_DEFAULTS, SubmitError } from "../../src/submit/submission.ts";
import { reasonFor } from "../../src/system/errors.ts";
import { printable } from "../../src/text/printable.ts";
import { drawTable } from "../../src/text/table.ts";
import { type ListedClub, StoredClubs } from "./stored-clubs.ts";

interface ClubsOptions extends StackTarget {
  readonly end?: readonly string[];
}

const LISTING = { doing: "list the clubs", needs: "s3:ListBucket and s3:GetObject on the games bucket" };
const ENDING = { doing: "end the clubs", needs: "s3:ListBucket and s3:DeleteObject on the games bucket" };

export async function runClubs(
  args: readonly string[],
  { stdout, stderr }: Pick<ProcessIo, "stdout" | "stderr">,
): Promise<ExitStatus> {
  const command = new Command("npm run clubs --")
    .description("list the clubs of a deployed stack, or end some")
    .option("--end <id...>", "delete these clubs and their standings, for good")
    .option("--stack <name>", `the stack (default: ${SUBMIT_DEFAULTS.stack})`)
    .option("--region <name>", "the AWS region (default: from your AWS settings)")
    .option("--profile <name>", "the AWS profile (default: from your AWS settings)")
    .exitOverride()
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) });
  try {
    await listOrEnd(command.parse(args, { from: "user" }).opts(), stdout);
    return EXIT.done;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    stderr.write(`clubs: ${reasonFor(error)}\n`);
    return EXIT.usage;
  }
}

async function listOrEnd({ end: ids, ...target }: ClubsOptions, stdout: Output): Promise<void> {
  const { outputs } = await lookUpStack(target, ["GamesBucketName"]);
  const client = s3For(target);
  const clubs = new StoredClubs(client, outputs.GamesBucketName);
  try {
    if (ids) await end(clubs, ids, stdout);
    else stdout.write(tableOf(await clubs.list()));
  } catch (cause) {
    throw explained(cause, ids ? ENDING : LISTING);
  } finally {
    client.destroy();
  }
}

async function end(clubs: StoredClubs, ids: readonly string[], stdout: Output): Promise<void> {
  const unknown = await clubs.unknownAmong(ids);
  if (unknown.length > 0)
    throw new SubmitError("setup", `there is no club ${unknown.join(" or ")}, so none was ended`);
  for (const id of new Set(ids)) {
    await clubs.end(id);
    stdout.write(`Ended ${printable(id)}\n`);
  }
}

function tableOf(clubs: readonly ListedClub[]): string {
  if (clubs.length === 0) return "The stack has no clubs.\n";
  const rows = clubs.map(({ id, changedAt, club }) => {
    const facts = club ? [String(club.members.length), club.name] : ["", "(damaged)"];
    return [id, changedAt.toISOString().replace(".000", ""), ...facts].map(printable);
  });
  return `${drawTable([["Id", "Last changed", "Members", "Name"], ...rows], [2]).join("\n")}\n`;
}
