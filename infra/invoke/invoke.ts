import { withBuildFolder } from "../local-tool.ts";
import { tool } from "../stack/tools.ts";
import { buildFunction } from "./build-function.ts";
import { needsBuckets, readInput, requestFor } from "./input.ts";
import { type LocalBuckets, startBuckets } from "./local-buckets.ts";
import { invokeOptions } from "./options.ts";
import { printHeading, printOutcome, printText } from "./printing.ts";
import { runInNode, runInSam } from "./runners.ts";

const FUNCTION_FAILED = 1;

export async function invoke(interruption: AbortSignal): Promise<void> {
  const { name, file, withSam, s3Host } = invokeOptions(process.argv.slice(2));
  const input = await readInput(file);
  if (withSam) tool("sam");

  let buckets: LocalBuckets | undefined;
  await withBuildFolder(async (folder) => {
    await buildFunction(name, folder);
    try {
      buckets = needsBuckets(name, input) ? await startBuckets(s3Host) : undefined;
      const event = name === "on-upload" ? await buckets?.upload(input) : await requestFor(name, input);
      const variables = await buckets?.variablesFor(name);

      // npm swallows --sam unless -- comes before it, so say which way the function runs.
      printText(
        withSam ? `Running ${name} through sam local invoke` : `Running ${name} on Node ${process.version}`,
      );
      printHeading("Log");
      const run = withSam ? runInSam : runInNode;
      const outcome = await run({ name, folder, event, variables, interruption });
      printOutcome(outcome);
      if (!outcome.ok) process.exitCode = FUNCTION_FAILED;

      for await (const { address, text } of buckets?.outputs() ?? []) {
        printHeading(`Output ${address}`);
        printText(text);
      }
    } finally {
      await buckets?.stop();
    }
  });
}
