import { join, resolve, sep } from "node:path";
import { type BuildOptions, type BuildResult, build } from "esbuild";
import { NODE_BUNDLE } from "../bundle-options.ts";
import { BROWSER_BUNDLE, bundlePage, type Page } from "../bundle-page.ts";
import { exporting, generatedModule } from "../local-tool.ts";
import { currentVectorLoop, VECTOR_LOOP_SOURCE } from "../vector-loop.ts";

/** The server is handed its page as it starts, so that an edit to the page does not rebuild the server. */
const HANDED_PAGE = `import { json } from "node:stream/consumers";
export default await json(process.stdin);`;

const vectorLoop = generatedModule("vector-loop", async () => exporting(await currentVectorLoop()));

interface Built {
  readonly options: string;
  readonly inputs: readonly string[];
  readonly result: BuildResult;
}

/** The page and the server, unminified and with source maps. Each part is built again only if an edit touches it. */
export class DevBuild {
  readonly #outdir: string;
  readonly #parts = new Map<string, Built>();
  #edits = 0;

  constructor(folder: string) {
    // `builtFile` looks for the threads' scripts in a folder of this name.
    this.#outdir = join(folder, "dist/cli");
  }

  async update(changed: readonly string[]): Promise<{ page: Page; serverScript: string }> {
    for (const path of changed) this.#forget(resolve(path));
    const page = bundlePage({
      bundle: (entry, options) => this.#bundleForPage(entry, options),
      gzipLevel: 1,
    });
    const server = this.#bundleServer();
    await Promise.allSettled([page, server]);
    return { page: await page, serverScript: await server };
  }

  /** Drops the parts that were made from this file, or from anything in this folder. */
  #forget(path: string): void {
    this.#edits++;
    for (const [name, { inputs }] of this.#parts) {
      if (inputs.some((input) => input === path || input.startsWith(path + sep))) this.#parts.delete(name);
    }
  }

  async #bundleForPage(entry: string, options?: BuildOptions): Promise<string> {
    const { outputFiles } = await this.#build(entry, {
      ...BROWSER_BUNDLE,
      entryPoints: [entry],
      sourcemap: "inline",
      plugins: [vectorLoop],
      ...options,
    });
    return outputFiles?.[0]?.text ?? "";
  }

  async #bundleServer(): Promise<string> {
    await this.#build("server", {
      ...NODE_BUNDLE,
      entryPoints: {
        server: "infra/dev/server.ts",
        "work-thread": "src/cli/serve/work-thread.ts",
        "folder-worker": "src/uploads/folder-worker.ts",
      },
      outdir: this.#outdir,
      // It starts its threads from a file beside its own code.
      external: ["tinypool"],
      minifySyntax: false,
      sourcemap: true,
      sourcesContent: false,
      plugins: [vectorLoop, generatedModule("page", async () => HANDED_PAGE)],
    });
    return join(this.#outdir, "server.mjs");
  }

  async #build(name: string, options: BuildOptions): Promise<BuildResult> {
    const earlier = this.#parts.get(name);
    if (earlier?.options === JSON.stringify(options)) return earlier.result;
    const editsAtStart = this.#edits;
    const result = await build({ ...options, metafile: true });
    const inputs = [VECTOR_LOOP_SOURCE, ...Object.keys(result.metafile.inputs)].map((path) => resolve(path));
    // When one part of the page fails, the others build on, and an edit may overtake them.
    if (editsAtStart === this.#edits)
      this.#parts.set(name, { options: JSON.stringify(options), inputs, result });
    return result;
  }
}
