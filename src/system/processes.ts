import { readFileSync } from "node:fs";
import { hasCode } from "./files.ts";

export function isRunning(processId: number): boolean {
  try {
    process.kill(processId, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
  return !isZombie(processId);
}

/** A zombie process still accepts signals until its parent reaps it. Only Linux shows whether a process is one. */
function isZombie(processId: number): boolean {
  try {
    return /^State:\s+Z/m.test(readFileSync(`/proc/${processId}/status`, "utf8"));
  } catch {
    return false;
  }
}
