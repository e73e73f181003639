import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { reasonFor } from "../system/errors.ts";
import { printable } from "../text/printable.ts";
import { adviceOnQuotes } from "./arguments.ts";
import { defineBucket } from "./bucket/commands.ts";
import { defineClub } from "./club/commands.ts";
import { defineArena, definePlay, defineSolo } from "./game-commands.ts";
import { defineCheck, defineGenerate } from "./kata/commands.ts";
import { EXIT, type ExitStatus, type ProcessIo } from "./process-io.ts";
import { withFolderFlags } from "./serve/folder-flags.ts";
import { withHttpFlags } from "./serve/http-flags.ts";
import { defineLink, defineSubmit } from "./stack-commands.ts";
import { defineReplay, defineTournament } from "./tournament/commands.ts";

const EXAMPLES = `
Examples:
  battleship fleet.txt            write results-TIMESTAMP.txt
  battleship fleet.txt --stdout   print the result
  battleship fleets --out marks   answer for every file in a folder
  battleship submit fleet.txt     resolve it on your deployed stack
  battleship bucket status        see what became of each upload there
  battleship link                 print the way into your deployed stack
  battleship serve                watch a folder, and serve the page and the API
  battleship play                 play against a bot
  battleship check -- ./solution  try a solution of the kata

Exit status: 0 done, 1 a scenario was refused, 2 wrong usage or an unreadable file.`;

/** Runs the command line. Each command's code loads only when it is called, to keep the start quick. */
export async function run(args: readonly string[], io: ProcessIo): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.done;
  const program = new Command("battleship")
    .description(manifest.description)
    .usage("FILE... [options] | COMMAND [options]")
    .version(manifest.version)
    .addHelpText("after", EXAMPLES)
    .showHelpAfterError(`${adviceOnQuotes(args)}See battleship --help.`)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text.split("\n").map(printable).join("\n")),
    });

  program
    .command("resolve", { isDefault: args.length > 0 })
    .description("resolve scenario files (the default command)")
    .argument("<file...>", "scenario files or folders; - is standard input")
    .option("--out <dir>", "the folder for results-TIMESTAMP.txt (default: the current one)")
    .option("--batch", "answer for each input in OUT/NAME/, refusals too; a folder implies it")
    .option("--stdout", "print the result, and write a file only with --out")
    .option("--json", "likewise, as a line of JSON for each input, refused or not")
    .option("--svg <path>", "also draw the ocean into this file")
    .action(async (files, options) => {
      status = await (await import("./resolve.ts")).resolve(files, options, io);
    });

  withFolderFlags(withHttpFlags(program.command("serve")))
    .description("watch a folder for scenarios and serve the web page and the API, without AWS")
    .action(async (options) => {
      status = await (await import("./serve/serve.ts")).serve(options, io);
    });

  defineSubmit(program).action(async (files, options) => {
    status = await (await import("./submit.ts")).submit(files, options, io);
  });
  const bucket = defineBucket(program);
  for (const name of ["status", "fetch", "rerun"] as const) {
    bucket[name].action(async (prefix, options) => {
      status = await (await import("./bucket/bucket.ts"))[name](prefix, options, io);
    });
  }
  defineLink(program).action(async (options) => {
    status = await (await import("./link.ts")).link(options, io);
  });
  definePlay(program).action(async (words, options) => {
    status = await (await import("./play/play.ts")).play(words, options, io);
  });
  defineSolo(program).action(async (words, options) => {
    status = await (await import("./solo/solo.ts")).solo(words, options, io);
  });
  defineArena(program).action(async (options) => {
    status = await (await import("./arena.ts")).arena(options, io);
  });
  defineTournament(program).action(async (options) => {
    status = await (await import("./tournament/tournament.ts")).tournament(options, io);
  });
  defineReplay(program).action(async (file, options) => {
    status = await (await import("./tournament/replay.ts")).replay(file, options, io);
  });
  const club = defineClub(program);
  for (const name of ["create", "enter", "show", "exportClub"] as const) {
    club[name].action(async (argument, options) => {
      status = await (await import("./club/club.ts"))[name](argument, options, io);
    });
  }
  defineGenerate(program).action(async (options) => {
    status = await (await import("./kata/generate.ts")).generate(options, io);
  });
  defineCheck(program).action(async (command, options) => {
    status = await (await import("./kata/check.ts")).check(command, options, io);
  });

  try {
    await program.parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    io.stderr.write(`battleship: ${reasonFor(error)}\n`);
    return EXIT.usage;
  }
}
