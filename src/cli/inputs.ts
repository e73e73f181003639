import { stat } from "node:fs/promises";
import type { Input } from "../uploads/batch-inputs.ts";

export { gatherInputs, type Input } from "../uploads/batch-inputs.ts";

/** The current folder, unless a batch's inputs lie there: a file leaves no room for a folder of its name. */
export async function defaultOut(inputs: readonly Input[]): Promise<string> {
  for (const { name } of inputs) {
    const stats = await stat(name).catch(() => undefined);
    if (stats && !stats.isDirectory()) return "results";
  }
  return ".";
}
