import { type Command, Option } from "commander";
import { SCENARIO_LIMITS } from "../../scenario/limits.ts";
import { integerBetween, seconds, sizeUpTo } from "../arguments.ts";

export function defineGenerate(program: Command): Command {
  return program
    .command("generate")
    .description("print a random scenario, or write the kata's test cases")
    .option("--ships <number>", "(default: 5)", integerBetween(0, SCENARIO_LIMITS.ships))
    .option("--shots <number>", "(default: 8 for each ship)", integerBetween(0, Number.MAX_SAFE_INTEGER))
    .option(
      "--size <cells>",
      "10, or 12x8 (default: 10, or more for a large fleet)",
      sizeUpTo(SCENARIO_LIMITS.coordinate + 1),
    )
    .addOption(
      new Option("--suite <dir>", "write the named cases, as NAME.txt and NAME.expected").conflicts([
        "ships",
        "shots",
        "size",
      ]),
    )
    .option("--seed <text>", "the same seed gives the same");
}

export function defineCheck(program: Command): Command {
  return program
    .command("check")
    .description("run anyone's solution of the kata against the test cases")
    .usage("[options] [-- COMMAND...]")
    .argument(
      "[command...]",
      "it is run once for each case, with the scenario's path as its last argument (default: each submission's own program)",
    )
    .option("--in <path...>", "the submissions: folders, ZIPs or source files (default: the current folder)")
    .option("--cases <dir>", "add each NAME.txt in it as a case")
    .option("--build <command>", "run this once in each submission's copy first, in the shell")
    .option("--require-file", "add a case that only a well-named results file passes")
    .option("--feedback <dir>", "write each report to DIR/NAME.txt")
    .option("--junit <file>", "write the marks as JUnit XML")
    .option("--timeout <seconds>", "for each case", seconds, 5)
    .option("--strict", "also count the cases that the exercise leaves open")
    .option("--seed <text>", "the same seed gives the same cases")
    .addOption(new Option("--json", "print one line of JSON for each submission").conflicts("csv"))
    .option("--csv", "print a table for a spreadsheet");
}
