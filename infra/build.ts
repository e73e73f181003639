import { execFileSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { build } from "esbuild";
import { LAMBDA_BUNDLE, NODE_BUNDLE } from "./bundle-options.ts";

await rm("dist", { recursive: true, force: true });

await Promise.all([
  build({
    ...LAMBDA_BUNDLE,
    entryPoints: { "on-upload/index": "src/lambda/on-upload.ts", "http/index": "src/lambda/http.ts" },
    outdir: "dist",
  }),
  build({ ...NODE_BUNDLE, entryPoints: ["src/cli/battleship.ts"], outdir: "dist/cli", splitting: true }),
  build({
    entryPoints: ["src/index.ts"],
    outdir: "dist/lib",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
  }),
]);

execFileSync(
  process.execPath,
  ["node_modules/typescript/bin/tsc", "--project", "infra/tsconfig.library.json"],
  {
    stdio: "inherit",
  },
);
