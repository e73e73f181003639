// Preloaded into a process to report its peak memory in KiB. On Linux, maxRSS would include the parent's.
import { readFileSync, writeSync } from "node:fs";

process.on("exit", () => {
  const peak =
    process.platform === "linux"
      ? readFileSync("/proc/self/status", "utf8").match(/VmHWM:\s*(\d+)/)[1]
      : process.resourceUsage().maxRSS;
  writeSync(3, String(peak));
});
