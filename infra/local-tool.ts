// What `npm run dev`, `npm run invoke` and `npm run stack` have in common.
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";
import { reasonFor } from "../src/system/errors.ts";

const CANNOT_RUN = 2;

/** Runs a tool, whose signal aborts at Ctrl-C. An error is reported in one line, without a stack trace. */
export async function runLocalTool(main: (interruption: AbortSignal) => Promise<void>): Promise<void> {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => controller.abort());
  // A reader that leaves early, as `head` does, must not end the tool before it has stopped its servers.
  process.stdout.on("error", () => controller.abort());
  try {
    await main(controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) console.error(describeError(error));
    process.exitCode = CANNOT_RUN;
  }
}

export function describeError(error: unknown): string {
  // esbuild has already printed its errors, each with its place in the source.
  const isFromEsbuild = error instanceof Error && "errors" in error && "warnings" in error;
  if (isFromEsbuild) return "The build failed.";
  return error instanceof Error && error.name === "TransformError" ? error.message : reasonFor(error);
}

/** npm runs a script in the project's root, but a path that is typed is meant from where it was typed. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

/** Lends a folder to build in. It is outside dist, so that nothing built there can be deployed or published. */
export async function withBuildFolder(work: (folder: string) => Promise<void>): Promise<void> {
  await mkdir(".local", { recursive: true });
  const folder = resolve(await mkdtemp(".local/build-"));
  try {
    await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Gives `#generated/NAME` this code, in place of what the last whole build left in dist. */
export function generatedModule(name: string, code: () => Promise<string>): Plugin {
  const namespace = `generated-${name}`;
  return {
    name: namespace,
    setup({ onResolve, onLoad }) {
      onResolve({ filter: new RegExp(`^#generated/${name}$`) }, ({ path }) => ({ path, namespace }));
      onLoad({ filter: /./, namespace }, async () => ({ contents: await code() }));
    },
  };
}

/** The code of a module whose default export is this value. */
export function exporting(value: unknown): string {
  return `export default ${JSON.stringify(value)};\n`;
}
