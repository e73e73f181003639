import { basename, join } from "node:path";
import type { Plugin } from "esbuild";
import { NODE_BUNDLE, QUIET_SDK } from "./bundle-options.ts";
import { build } from "./licences.ts";

/**
 * Loads these modules of Node's when they are first used. Each takes milliseconds, and printing a result needs none:
 * commander, for one, asks for `child_process` and so for all of `net`.
 */
const onFirstUse: Plugin = {
  name: "on-first-use",
  setup({ onResolve, onLoad }) {
    const namespace = "on-first-use";
    onResolve({ filter: /^node:(child_process|fs\/promises)$/, namespace: "file" }, ({ path }) => ({
      path,
      namespace,
    }));
    // The proxy is the prototype, because an import keeps a module's prototype but copies its own properties.
    onLoad({ filter: /./, namespace }, ({ path }) => ({
      contents: `module.exports = Object.create(
        new Proxy({}, { get: (_, name) => (name === "__esModule" ? false : require("${path}")[name]) }),
      );`,
    }));
  },
};

/**
 * Resolving is timed in milliseconds, and Node spends nearly one on each module that it loads. So the command is one
 * file with all that resolving needs, in CommonJS, which spares it the start of Node's loader for ES modules. The other
 * commands are bundled apart, each loaded when it is called. They get their own copy of what both use, so no class may
 * be tested with `instanceof` across that line.
 */
export async function bundleCommand(): Promise<void> {
  const apart: Record<string, string> = {
    "arena-worker": "src/arena/worker.ts",
    "tournament-worker": "src/arena/tournament/worker.ts",
    "work-thread": "src/cli/serve/work-thread.ts",
    "module-host": "src/arena/module-host.ts",
    "folder-worker": "src/uploads/folder-worker.ts",
  };
  const setApart: Plugin = {
    name: "set-apart",
    setup({ onResolve }) {
      onResolve(
        { filter: /\/(serve|submit|bucket|link|play|solo|arena|tournament|replay|club|generate|check)\.ts$/ },
        ({ path, resolveDir }) => {
          const name = basename(path, ".ts");
          apart[name] = join(resolveDir, path);
          return { path: `./${name}.mjs`, external: true };
        },
      );
    },
  };
  const options = { ...NODE_BUNDLE, define: QUIET_SDK, outdir: "dist/cli" };
  await build({
    ...options,
    entryPoints: ["src/cli/battleship.ts"],
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    banner: {},
    logOverride: { "empty-import-meta": "error" },
    minifyWhitespace: true,
    plugins: [setApart, onFirstUse],
  });
  // tinypool starts its threads from this file, which it looks for beside its own code.
  await build({
    ...options,
    entryPoints: { "entry/worker": "node_modules/tinypool/dist/entry/worker.js" },
    outExtension: {},
  });
  await build({ ...options, entryPoints: apart, splitting: true });
}
