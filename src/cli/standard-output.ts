import { fstatSync, writeFileSync } from "node:fs";
import { Writable } from "node:stream";
import { reasonFor } from "../system/errors.ts";
import { EXIT, type Output } from "./process-io.ts";

const STDOUT = 1;

/** The process's standard output. A write that fails ends the process, with the reason. */
export function standardOutput(): Output {
  const output = fstatSync(STDOUT).isFile() ? wholeWrites() : process.stdout;
  return output.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no error.
    if (error.code === "EPIPE") process.exit();
    standardError().write(`battleship: cannot write to standard output: ${reasonFor(error)}\n`);
    process.exit(EXIT.usage);
  });
}

/**
 * If standard error cannot be written, there is nowhere to report that. The work goes on, and the exit status tells how
 * it went.
 */
export function standardError(): Output {
  return process.stderr.on("error", () => {});
}

/** Node's own stream for a file reports success when the disk fills halfway through a write. */
function wholeWrites(): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, done): void {
      try {
        writeFileSync(STDOUT, chunk);
      } catch (error) {
        done(error as Error);
        return;
      }
      done();
    },
  });
}
