import { join } from "node:path";
import { build } from "esbuild";
import { LAMBDA_BUNDLE } from "../bundle-options.ts";
import { bundlePage, forRelease } from "../bundle-page.ts";
import { exporting, generatedModule } from "../local-tool.ts";
import type { FunctionName } from "../template.ts";
import { currentVectorLoop } from "../vector-loop.ts";

/** Where the bundle lies in a build folder. The template's CodeUri leads there from a copy of it in that folder. */
export function bundleIn(folder: string, name: FunctionName): string {
  return join(folder, "dist", name, "index.mjs");
}

/** Bundles a function as the build does, and adds a source map. */
export async function buildFunction(name: FunctionName, folder: string): Promise<void> {
  const vectorLoop = generatedModule("vector-loop", async () => exporting(await currentVectorLoop()));
  await build({
    ...LAMBDA_BUNDLE,
    entryPoints: [`src/lambda/${name}.ts`],
    outfile: bundleIn(folder, name),
    sourcemap: true,
    sourcesContent: false,
    plugins: [
      vectorLoop,
      generatedModule("page", async () => exporting(await bundlePage(forRelease([vectorLoop])))),
    ],
  });
}
