import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { runTool } from "./run-tool.ts";

export const VECTOR_LOOP_SOURCE = "src/scenario/reader/fast-paths/vector-loop.as.ts";
export const BUILT_VECTOR_LOOP = "dist/generated/vector-loop.wasm";
const LOCAL_VECTOR_LOOP = ".local/vector-loop.wasm";

/** Compiles the reader's WebAssembly into a file, and gives its bytes. */
export async function compileVectorLoop(binary: string): Promise<number[]> {
  const options = ["-O3", "--runtime", "stub", "--noAssert", "--enable", "simd", "--outFile", binary];
  runTool("assemblyscript/bin/asc.js", VECTOR_LOOP_SOURCE, ...options);
  return [...(await readFile(binary))];
}

/** Compiling takes seconds, so the local tools use an earlier binary while it is newer than the source. */
export async function currentVectorLoop(): Promise<number[]> {
  const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const binary = [BUILT_VECTOR_LOOP, LOCAL_VECTOR_LOOP].find(
    (path) => changedAt(path) > changedAt(VECTOR_LOOP_SOURCE),
  );
  return binary ? [...(await readFile(binary))] : compileVectorLoop(LOCAL_VECTOR_LOOP);
}
