import { execFileSync } from "node:child_process";

/** Runs a package's script, given by its path in node_modules. */
export function runTool(script: string, ...args: string[]): void {
  execFileSync(process.execPath, [`node_modules/${script}`, ...args], { stdio: "inherit" });
}
