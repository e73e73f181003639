import { execFileSync } from "node:child_process";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import { bundleCommand } from "./bundle-command.ts";
import { LAMBDA_BUNDLE, NODE_BUNDLE, QUIET_SDK } from "./bundle-options.ts";
import { bundlePage } from "./bundle-page.ts";
import { build, writeLicences } from "./licences.ts";

function runTool(script: string, ...args: string[]): void {
  execFileSync(process.execPath, [`node_modules/${script}`, ...args], { stdio: "inherit" });
}

async function compileVectorLoop(): Promise<number[]> {
  const binary = "dist/generated/vector-loop.wasm";
  const options = ["-O3", "--runtime", "stub", "--noAssert", "--enable", "simd", "--outFile", binary];
  runTool("assemblyscript/bin/asc.js", "src/scenario/reader/fast-paths/vector-loop.as.ts", ...options);
  return [...(await readFile(binary))];
}

/** Writes a value where the source can import it as `#generated/NAME`. */
async function generate(name: string, value: unknown): Promise<void> {
  await mkdir("dist/generated", { recursive: true });
  await writeFile(`dist/generated/${name}.js`, `export default ${JSON.stringify(value)};\n`);
}

/** `ws` needs Node's `require`, which the rest of the library does without. So it gets a file of its own. */
const wsApart: Plugin = {
  name: "ws-apart",
  setup: ({ onResolve }) => onResolve({ filter: /^ws$/ }, () => ({ path: "./ws.mjs", external: true })),
};

await rm("dist", { recursive: true, force: true });

await generate("vector-loop", await compileVectorLoop());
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
