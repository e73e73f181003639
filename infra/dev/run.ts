// npm run dev: serves the page and the API from the source, and shows each edit.
import { aborted } from "node:util";
import { Command } from "commander";
import { integerBetween } from "../../src/cli/arguments.ts";
import { describeError, runLocalTool, typedPath, withBuildFolder } from "../local-tool.ts";
import { DevBuild } from "./dev-build.ts";
import { startReloader } from "./reloader.ts";
import { RestartingServer } from "./restarting-server.ts";
import { watchSources } from "./watch-sources.ts";

const { port, data } = new Command("npm run dev --")
  .option("--port <number>", "0 takes any free port", integerBetween(0, 65_535), 3000)
  // Half-written code should not be let loose on the games that `npm start` keeps.
  .option("--data <dir>", "holds the input, output and games folders", typedPath, ".local/data")
  .parse()
  .opts<{ port: number; data: string }>();

await runLocalTool((interruption) => withBuildFolder((folder) => develop(folder, interruption)));

async function develop(folder: string, interruption: AbortSignal): Promise<void> {
  const interrupted = aborted(interruption, process);
  const server = new RestartingServer(data);
  const url = await server.listen(port);
  const reloader = await startReloader();
  const build = new DevBuild(folder);

  async function show(changed: readonly string[]): Promise<void> {
    const start = performance.now();
    try {
      const { page, serverScript } = await build.update(changed);
      await server.restart(serverScript, reloader.addTo(page));
      reloader.announce(page);
      console.log(`Ready in ${Math.round(performance.now() - start)} ms`);
    } catch (error) {
      if (!interruption.aborted) console.error(`${describeError(error)} Waiting for the next edit.`);
    }
  }

  console.log(`Play at ${url}\nIts data is in ${data}\nEdits in src show by themselves. Ctrl-C stops it.`);
  const watcher = watchSources("src", show);
  await interrupted;
  await watcher.stop();
  await Promise.all([server.close(), reloader.stop()]);
}
