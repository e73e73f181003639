// The process that `npm run dev` starts after each edit: `battleship serve` on a free port, which it tells its parent.
import { Writable } from "node:stream";
import { Command } from "commander";
import { type FolderFlags, withFolderFlags } from "../../src/cli/serve/folder-flags.ts";
import { type HttpFlags, withHttpFlags } from "../../src/cli/serve/http-flags.ts";
import { serve } from "../../src/cli/serve/serve.ts";
import { reasonFor } from "../../src/system/errors.ts";

// The parent disconnects to stop this process, and does so too by dying.
const controller = new AbortController();
for (const event of ["disconnect", "SIGINT", "SIGTERM"]) process.on(event, () => controller.abort());
if (!process.connected) controller.abort();
process.channel?.unref();

// The first thing that `serve` prints is its greeting, with an address that only the parent should use.
let hasGreeted = false;
const stdout = new Writable({
  write(text, _encoding, done) {
    if (hasGreeted) process.stdout.write(text);
    else if (process.connected) process.send?.(Number(/http:\S+:(\d+)/.exec(String(text))?.[1]));
    hasGreeted = true;
    done();
  },
});

const flags = withFolderFlags(withHttpFlags(new Command())).parse().opts<HttpFlags & FolderFlags>();
const { stdin, stderr, env } = process;
try {
  await serve(flags, { stdin, stdout, stderr, env, interruption: () => controller.signal });
} catch (error) {
  console.error(reasonFor(error));
  process.exitCode = 1;
}
