import { Argument, Command } from "commander";
import { typedPath } from "../local-tool.ts";
import { LOOPBACK } from "../stack/loopback.ts";
import { checkedS3Host } from "../stack/options.ts";
import { type FunctionName, LOGICAL_IDS } from "../template.ts";

export interface InvokeOptions {
  readonly name: FunctionName;
  readonly file: string;
  readonly withSam: boolean;
  readonly s3Host: string;
}

const DEFAULT_FILES: Readonly<Record<FunctionName, string>> = {
  "on-upload": "examples/fleet.txt",
  http: "examples/fleet.txt",
  socket: "infra/events/watch-game.json",
};

const WRONG_USAGE = 2;

/** Reads the arguments of `npm run invoke`. After wrong ones, or --help, it prints the usage and exits. */
export function invokeOptions(args: string[]): InvokeOptions {
  const command = new Command("npm run invoke --")
    .addArgument(
      new Argument("<function>", "the function to build and run").choices(Object.keys(LOGICAL_IDS)),
    )
    .argument("[file]", "a scenario, or an event if its name ends in .json (default: an example)")
    .option("--sam", "run it through sam local invoke", false)
    .option("--s3-host <address>", "where MinIO listens; with Docker Engine on Linux, 172.17.0.1", LOOPBACK)
    .showHelpAfterError()
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : WRONG_USAGE))
    .parse(args, { from: "user" });
  const [name, file] = command.processedArgs as [FunctionName, string?];
  const { sam, s3Host } = command.opts<{ sam: boolean; s3Host: string }>();
  return {
    name,
    file: file ? typedPath(file) : DEFAULT_FILES[name],
    withSam: sam,
    s3Host: checkedS3Host(s3Host),
  };
}
