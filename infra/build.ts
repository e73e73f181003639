import { mkdir, rm, writeFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import { bundleCommand } from "./bundle-command.ts";
import { LAMBDA_BUNDLE, NODE_BUNDLE, QUIET_SDK } from "./bundle-options.ts";
import { bundlePage } from "./bundle-page.ts";
import { build, writeLicences } from "./licences.ts";
import { exporting } from "./local-tool.ts";
import { runTool } from "./run-tool.ts";
import { BUILT_VECTOR_LOOP, compileVectorLoop } from "./vector-loop.ts";

/** Writes a value where the source can import it as `#generated/NAME`. */
async function generate(name: string, value: unknown): Promise<void> {
  await mkdir("dist/generated", { recursive: true });
  await writeFile(`dist/generated/${name}.js`, exporting(value));
}

/** `ws` needs Node's `require`, which the rest of the library does without. So it gets a file of its own. */
const wsApart: Plugin = {
  name: "ws-apart",
  setup: ({ onResolve }) => onResolve({ filter: /^ws$/ }, () => ({ path: "./ws.mjs", external: true })),
};

await rm("dist", { recursive: true, force: true });

await generate("vector-loop", await compileVectorLoop(BUILT_VECTOR_LOOP));
await generate("page", await bundlePage());

// Every library is bundled into what uses it, so the package has no dependencies to install.
await Promise.all([
  build({
    ...LAMBDA_BUNDLE,
    entryPoints: {
      "on-upload/index": "src/lambda/on-upload.ts",
      "http/index": "src/lambda/http.ts",
      "socket/index": "src/lambda/socket.ts",
    },
    outdir: "dist",
  }),
  bundleCommand(),
  build({ ...NODE_BUNDLE, entryPoints: { ws: "ws" }, outdir: "dist/lib" }),
  build({
    entryPoints: ["src/index.ts"],
    outdir: "dist/lib",
    bundle: true,
    splitting: true,
    minifySyntax: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: NODE_BUNDLE.mainFields,
    define: QUIET_SDK,
    plugins: [wsApart],
    // Under their bare names, a user's bundler could take these for the npm packages.
    alias: { buffer: "node:buffer", events: "node:events", stream: "node:stream" },
  }),
]);

await writeLicences("dist/third-party-licences.txt");

runTool("typescript/bin/tsc", "--project", "infra/tsconfig.library.json");
// No public type leads here, and these declarations name the SDK, which users do not install.
for (const folder of ["storage", "submit/aws", "bucket/aws"])
  await rm(`dist/lib/${folder}`, { recursive: true });
